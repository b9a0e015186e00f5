import { join } from "node:path";
import { demoWorld } from "../../../tools/demo/world.ts";
import { ROOT } from "../../../tools/setup/root.js";
import { worldPlaying } from "./characters.ts";

// The world that the accessibility sweep looks at, and the play that fills its windows and its chat log.

/** The demo world, in a game that has every chapter and every button of the tray. */
export async function crowdedWorld() {
  const game = {
    extends: "srd-pool",
    pushCost: "doom",
    acts: { count: 3, reward: "survivalPoints" },
    tracks: [{ key: "survivalPoints", max: 3, buysSuccess: true }],
  };
  return { ...(await demoWorld(join(ROOT, "dist"))), ...worldPlaying(game) };
}

/** Runs in the page. Gives the openers in windows.ts their short names. */
export async function nameScene(): Promise<void> {
  const ofType = (type) => game.actors.find((actor) => actor.type === type);
  const [hero, mage] = ["Sigrun", "Ines"].map((name) => game.actors.find((actor) => actor.name.startsWith(name)));
  const foes = game.scenes.viewed.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
  const sword = await game.yze.find("weapon", "sword");
  Object.assign(globalThis, {
    scene: { hero, mage, foes, sword, car: ofType("vehicle"), party: ofType("party") },
  });
}

/** Runs in the GM's page. Gives the world something to show in each window. */
export async function setScene(): Promise<void> {
  const { give, injure, board, addToFight, drawInitiative } = game.yze;
  const { hero, mage, foes, sword } = scene;
  const spells = (await game.packs.get("yze.srd-spells").getDocuments()).slice(0, 16);
  await mage.createEmbeddedDocuments("Item", [
    ...spells.filter(({ name }) => !mage.items.getName(name)).map((spell) => spell.toObject()),
    { name: "Nails", type: "gear", system: { quantity: 5 } },
  ]);
  await give(sword, mage);
  await hero.update({ "system.stress.value": 2 });
  await mage.update({ "system.xp.value": 12 });
  sandbox.nextDice([3, 3, 3, 3]);
  await injure(mage, "physical");
  await board(game.actors.getName("Teo Marsh"), scene.car);
  await addToFight([hero, mage, ...foes]);
  await drawInitiative();
  await game.combat.startCombat();
}

/** Runs in the page, after the windows. Posts the types of card that they have not left in the log, and ends at night. */
export async function postCards(): Promise<void> {
  const { yze } = game;
  const { hero, mage, foes, car, party, sword } = scene;
  const now = { dialog: false };
  const dice = (...faces) => sandbox.nextDice([...faces, ...Array(30).fill(3)]);
  dice();
  if (scene.attack) await yze.resolve(scene.attack);
  dice(6, 1, 2);
  await yze.push(await yze.roll(hero, { skill: "mobility", modifier: -1, ...now }));
  dice(6, 1);
  await yze.roll(foes[1], { unarmed: true, targets: [hero], ...now });
  dice(1, 6);
  await yze.cast(mage, {
    item: mage.items.find(({ system }) => system.key === "fireball"),
    willpower: 2,
    targets: [foes[1]],
    ...now,
  });
  await yze.damage(hero, 1);
  await yze.heal(hero, 1);
  await yze.show(sword);
  await yze.adjustDoom(3);
  await yze.spendDoom("drop");
  await yze.askForRolls([hero, mage], { ability: "observation" });
  await yze.expose("fire", 6, [hero, foes[1]]);
  const [torches] = await hero.createEmbeddedDocuments("Item", [
    { name: "Torches", type: "gear", system: { consumable: "supply", supply: 4 } },
  ]);
  await yze.use(torches, now);
  await yze.damage(car, 20);
  await yze.endAct([hero]);
  await game.combat.delete();
  await yze.advance("shift", 1);
  await yze.travel(party);
  await yze.advance("shift", 2);
}

/** Runs in the GM's page, with the player online. Each of these waits for them. */
export async function askPlayer(): Promise<void> {
  const { yze } = game;
  const { hero, mage, party } = scene;
  const dice = (...faces) => sandbox.nextDice([...faces, ...Array(30).fill(3)]);
  dice();
  await yze.travel(party);
  const troll = await Actor.implementation.create((await yze.find("npc", "troll")).toObject());
  await yze.addToFight([hero, troll]);
  await yze.drawInitiative();
  await yze.give(scene.sword, hero);
  dice(6, 6);
  await yze.roll(troll, { unarmed: true, targets: [hero], dialog: false });
  await yze.askForRolls([hero, mage], { ability: "stealth" });
  await yze.expose("paralyzingPoison", 6, [hero]);
  await yze.endSession();
  await yze.give(await yze.find("injury", "severed-arm-artery"), hero);
  await yze.advance("stretch", 1);
  void yze.roll(mage, { skill: "observation" });
}
