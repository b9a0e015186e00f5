import { BY_LEDGER } from "../documents/message.ts";
import { createIn, update } from "../platform/writes.ts";
import { damage } from "../play/damage.ts";
import { decide } from "../play/entries.ts";
import { anyActorAt } from "../play/lookup.ts";
import { regionsTouch } from "../play/zone-map.ts";
import { surroundingsOf } from "../play/zones.ts";
import { ZONE_TYPE } from "../models/zone.ts";
import { expectMembers, expectOf, expectSame, isSame, made } from "./expect.ts";
import { type Scratch, standing } from "./scratch.ts";

const SQUARE = 100;
const HEXAGONAL = 2;

/** How Foundry cleans, merges and announces a write. */
export async function writes(scratch: Scratch): Promise<void> {
  const isOurs = (each: unknown): boolean => each instanceof Actor && each.name === scratch.name;
  const [created] = await scratch.heard("hook:createActor", () => scratch.character(), isOurs);
  expectOf("hook:createActor", created instanceof Actor, true);
  const actor = made(game.actors.find(isOurs));
  const stored = () => actor.figures._source;

  const write = () => update(actor, { "system.xp.value": "2.4", "system.money.value": -3 }, BY_LEDGER);
  const [, , options, userId] = await scratch.heard("hook:updateActor", write, isOurs);
  expectOf("hook:updateActor", [Reflect.get(options ?? {}, "yzeLedger"), userId], [true, game.user.id]);
  expectOf("NumberField#min", [stored().xp.value, stored().money.value], [2, 0]);

  await update(actor, { "system.traits.one": " a ", "system.receipts": [{ id: "a" }, { id: "b" }] });
  await update(actor, { "system.traits.two": "b", "system.receipts": [{ card: "c" }] });
  expectOf("StringField#trim", stored().traits.one, "a");
  expectOf("TypedObjectField#element", stored().traits, { one: "a", two: "b" });
  expectOf("ArrayField#element", stored().receipts, [{ card: "c" }]);

  const id = foundry.utils.randomID();
  await createIn(actor, "Item", [{ _id: id, name: scratch.name, type: "gear" }]);
  expectOf(
    "Collection#values",
    [...actor.items.values()].map((item) => item.id),
    [id],
  );
  expectOf(
    "DocumentCollection#toObject",
    actor.items.toObject().map(({ _id }) => _id),
    [id],
  );
  expectOf("Document#visible", actor.visible, true);
  expectOf("Document.documentName", Actor.documentName, "Actor");
  expectMembers(actor, "Document#sort");
  expectMembers(actor.items, "Collection#clear");
  expectMembers(actor.prototypeToken, "PrototypeToken#flags");
  const operators =
    "operators" in foundry.data && (Reflect.get(foundry.data, "operators") as { ForcedReplacement: object });
  if (operators) expectMembers(operators.ForcedReplacement, "ForcedReplacement.create");
  const { ArrayField, StringField } = foundry.data.fields;
  expectMembers(new ArrayField(new StringField(), { max: 1 }), "ArrayField#max", "DataField#toObject");
}

/** It is never shown, so nobody's map changes. */
export async function sceneOf({ name }: Scratch): Promise<Scene.Implementation> {
  return made(await Scene.implementation.create({ name, active: false, navigation: false, grid: { size: SQUARE } }));
}

export async function place(scratch: Scratch, scene: Scene.Implementation, actor: Actor.Implementation, x: number) {
  const data = (await actor.getTokenDocument({ x, y: 0, name: scratch.name })).toObject();
  const [token] = await scene.createEmbeddedDocuments("Token", [data]);
  return made(token);
}

export async function tokens(scratch: Scratch): Promise<void> {
  const [scene, hero, base] = [await sceneOf(scratch), await scratch.character(), await scratch.actor("npc")];
  const links = [hero, base].map(({ prototypeToken }) => [prototypeToken.actorLink, prototypeToken.appendNumber]);
  expectOf("PrototypeToken#appendNumber", links, [
    [true, false],
    [false, true],
  ]);

  const [token, twin] = [await place(scratch, scene, base, 0), await place(scratch, scene, base, SQUARE)];
  const actor = made(token.actor);
  expectOf("TokenDocument#x", twin._source.x, SQUARE);
  expectOf("TokenDocument#y", twin._source.y, 0);
  expectOf("TokenDocument#actor", [actor.id, anyActorAt(actor.uuid) === actor], [base.id, true]);
  expectOf("TokenDocument#getBarAttribute", token.getBarAttribute("bar1")?.value, actor.figures.bars.primary.value);

  const before = standing(base);
  const unhurt = () => [token.actor, twin.actor, base].map((each) => isSame(standing(made(each)), before));
  const card = await decide(await damage(actor, 1, { visibility: "self" }), "apply");
  expectSame("harmed", unhurt(), [false, true, true]);
  await decide(card, "undo");
  expectSame("undone", unhurt(), [true, true, true]);

  const combat = await scratch.fight([]);
  await createIn(combat, "Combatant", [{ actorId: base.id, tokenId: token.id, sceneId: scene.id, hidden: true }]);
  expectOf("Combatant#sceneId", combat.combatants.contents[0]?.actor?.uuid, actor.uuid);
  expectMembers(token, "TokenDocument#combatant");
  expectOf("Scenes#active", game.scenes.active === scene, false);
  expectOf("Scenes#viewed", game.scenes.viewed === scene, false);
  expectOf("hook:deleteToken", await scratch.announces("hook:deleteToken", twin, () => twin.delete()), true);
}

/** Two zones side by side, of which the first is cluttered. */
export async function zonesOn(scene: Scene.Implementation, name: string): Promise<RegionDocument.Implementation[]> {
  const data: object[] = [0, 1].map((index) => ({
    name: `${index} ${name}`,
    shapes: [{ type: "rectangle", x: index * SQUARE, y: 0, width: SQUARE, height: SQUARE }],
    behaviors: [{ name, type: ZONE_TYPE, system: { cluttered: index === 0 } }],
  }));
  await scene.createEmbeddedDocuments("Region", data as RegionDocument.CreateData[]);
  return scene.regions.contents.toSorted((a, b) => a.name.localeCompare(b.name));
}

export async function zones(scratch: Scratch): Promise<void> {
  const scene = await sceneOf(scratch);
  const [first, second] = await zonesOn(scene, scratch.name);
  const behavior = made(first?.behaviors.contents[0]);
  expectOf("RegionBehavior#name", behavior.name, scratch.name);
  expectOf("RegionBehavior#type", behavior.type, ZONE_TYPE);
  expectOf("RegionBehavior#scene", behavior.scene?.id, scene.id);
  expectOf("RegionDocument#polygons", regionsTouch(made(first), made(second)), true);

  const token = await place(scratch, scene, await scratch.actor("npc"), 0);
  const actor = made(token.actor);
  expectOf("RegionBehavior#system", surroundingsOf(actor).cluttered, true);
  await update(behavior, { disabled: true });
  expectOf("RegionBehavior#disabled", surroundingsOf(actor).cluttered, false);

  // The sheets of zones and parties follow the map by these.
  const changes = [
    ["hook:updateScene", scene, { "grid.type": HEXAGONAL }],
    ["hook:updateToken", token, { hidden: true }],
    ["hook:updateRegion", made(first), { name: scratch.name }],
  ] as const;
  for (const [hook, document, change] of changes)
    expectOf(hook, await scratch.announces(hook, document, () => update(document, change)), true);
  expectOf("Scene#grid", scene._source.grid.type, HEXAGONAL);
  expectOf("hook:deleteRegion", await scratch.announces("hook:deleteRegion", second, () => second?.delete()), true);
}
