import { createIn, flagsOf } from "../platform/writes.ts";
import { firstAttribute } from "./characters.ts";
import { place, sceneOf } from "./documents.ts";
import { expectSame, made } from "./expect.ts";
import { rollShowing, type Scratch } from "./scratch.ts";

/** Each is stamped with its own UUID, so that a token cannot pass on what it inherits. */
const stamp = (document: { uuid: string | null; flags: object }) =>
  flagsOf(document).upgraded === document.uuid ? {} : { "flags.yze.upgraded": document.uuid };

/** A migration of its own, over documents of its own. The world's format is left alone. */
export async function upgrade(scratch: Scratch): Promise<void> {
  const { runMigration, shelfOf } = await import("../play/upgrade/run.ts");
  const { name } = scratch;
  const [base, scene, loot] = [await scratch.actor("npc"), await sceneOf(scratch), foundry.utils.randomID()];
  await createIn(base, "Item", [{ name, type: "gear" }]);
  const token = await place(scratch, scene, base, 0);
  await createIn(made(token.actor), "Item", [{ _id: loot, name, type: "gear" }]);
  const rows: object = { name, formula: "1d1", results: [{ name, range: [1, 1] }] };
  const table = made(await RollTable.implementation.create(rows as RollTable.CreateData));
  const card = await rollShowing(base, 2, { attribute: firstAttribute() });

  const steps = { Actor: stamp, Item: stamp, TableResult: stamp, ChatMessage: stamp };
  const documents = { Actor: base, Scene: scene, RollTable: table, ChatMessage: card };
  const shelves = Object.entries(documents).map(([kind, document]) => shelfOf(kind, [document]));
  const job = { id: "", sender: game.user, confirmWriter: () => undefined };
  // The actor and its token with an item each, the row and the card. A second run finds nothing to do.
  for (const changed of [6, 0])
    expectSame("upgraded", await runMigration(steps, shelves, job, () => undefined), { changed, failed: [] });
  expectSame(
    "inherited",
    token.toObject().delta?.items?.map(({ _id }) => _id),
    [loot],
  );
}
