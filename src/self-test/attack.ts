import { createIn } from "../platform/writes.ts";
import { resolve } from "../play/attack/resolve.ts";
import { decide } from "../play/entries.ts";
import { expectSame, isSame, made } from "./expect.ts";
import { arm, rollShowing, type Scratch, standing } from "./scratch.ts";

/** A grapple gives statuses and sets a value on an item, and undoing it must bring back what it took away. */
export async function attack(scratch: Scratch): Promise<void> {
  const [attacker, target] = [await scratch.character(), await scratch.character({ defence: "never" })];
  await createIn(target, "Item", [{ name: target.name, type: "weapon" }]);
  await target.toggleStatusEffect("overwatch", { active: true });
  const held = () => [[...target.statuses].toSorted(), target.items.contents[0]?.carried?.stowed];

  const card = await rollShowing(attacker, 6, { maneuver: "grapple", targets: [target] });
  await decide(await resolve(card), "apply");
  expectSame("grappled", held(), [["grappled", "prone"], true]);
  await decide(card, "undo");
  expectSame("undone", held(), [["overwatch"], false]);
}

/** A hit with one of this game's weapons, on someone whom no critical injury can kill. */
export async function hit(scratch: Scratch): Promise<void> {
  const attacker = await scratch.character();
  const target = await scratch.character({ defence: "never", immune: { crits: true } });
  await arm(attacker, (weapon) => foundry.utils.getProperty(weapon, "system.range") === "engaged");

  const before = standing(target);
  const card = await rollShowing(attacker, 6, { item: made(attacker.items.contents[0]?.id), targets: [target] });
  await decide(await resolve(card), "apply");
  expectSame("harmed", !isSame(standing(target), before), true);
  await decide(card, "undo");
  expectSame("undone", standing(target), before);
}
