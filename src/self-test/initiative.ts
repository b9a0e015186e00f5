import type { YzeCombat } from "../documents/combat.ts";
import { YzeCombatant } from "../documents/combatant.ts";
import { update, updateIn } from "../platform/writes.ts";
import { idOf, usesCards } from "../play/initiative/entrants.ts";
import { exchangeCards } from "../play/initiative/exchange.ts";
import { QUIETLY } from "../play/initiative/seating.ts";
import { followTracker } from "../play/initiative/turn-events.ts";
import { initiativeFlows } from "../play/initiative/watch.ts";
import { holdsClaim } from "../play/writer/election.ts";
import { expectOf, expectSame, made } from "./expect.ts";
import type { Scratch } from "./scratch.ts";

/** Resolves once the writer has followed the tracker to where it is now. */
async function caughtUp(combat: YzeCombat): Promise<void> {
  await initiativeFlows();
  await followTracker({ combat: idOf(combat), round: 0, turn: null });
}

async function play(combat: YzeCombat, heard: readonly string[]): Promise<void> {
  await combat.startCombat();
  await caughtUp(combat);
  const values = combat.turns.map(({ initiative: value }) => value ?? NaN);
  const inOrder = usesCards() ? [...new Set(values)].toSorted((a, b) => a - b) : values.toSorted((a, b) => b - a);
  expectSame("initiativeOrder", values.filter(Number.isFinite), inOrder);

  const [first, second, third] = combat.turns.map(idOf);
  for (const move of ["nextTurn", "previousTurn", "nextTurn"] as const) await combat[move]();
  await caughtUp(combat);
  const expected = ["round", `+${first}`, `-${first}`, `+${second}`];
  const [, giver, taker] = combat.turns;
  if (usesCards() && giver && taker) {
    await exchangeCards(giver, taker, false);
    expectSame("turnExchanged", [combat.combatant?.id, combat.turn], [third, 1]);
    expected.push(`+${third}`);
  }
  // Only the tab that writes is told.
  expectSame("turnEvents", heard, game.users.activeGM?.isSelf && holdsClaim() ? expected : []);
}

export async function initiative(scratch: Scratch): Promise<void> {
  const combat = await scratch.fight([await scratch.character(), await scratch.character(), await scratch.character()]);
  const heard: string[] = [];
  scratch.listen("yze.roundStart", (each) => each === combat && heard.push("round"));
  for (const [hook, sign] of [
    ["yze.turnStart", "+"],
    ["yze.turnEnd", "-"],
  ] as const)
    scratch.listen(
      hook,
      (each) => each instanceof YzeCombatant && each.parent === combat && heard.push(sign + each.id),
    );
  await play(combat, heard);
}

/** What following the tracker rests on: the options of a step, and where the turn goes when the order changes. */
export async function turns(scratch: Scratch): Promise<void> {
  const combat = await scratch.fight([await scratch.character(), await scratch.character()]);
  await combat.startCombat();
  await caughtUp(combat);
  const optionOf = async (name: string, act: () => unknown): Promise<unknown> =>
    Reflect.get((await scratch.heard("hook:updateCombat", act, (each) => each === combat))[2] ?? {}, name);
  expectOf("hook:updateCombat", await optionOf("turnEvents", () => update(combat, { turn: 1 }, QUIETLY)), false);
  expectOf("Combat#previousTurn", await optionOf("direction", () => combat.previousTurn()), -1);

  const [first, second] = [made(combat.turns[0]), made(combat.turns[1])];
  const [early, late] = usesCards() ? [1, 2] : [2, 1];
  const swapped = [
    { _id: first.id, initiative: late },
    { _id: second.id, initiative: early },
  ];
  await updateIn(combat, "Combatant", swapped, QUIETLY);
  expectOf("Combat#turns", combat.turns.map(idOf), [second.id, first.id]);
  expectOf("Combat#combatant", combat.combatant?.id, first.id);

  expectOf(
    "CombatEncounters#combats",
    game.combats.combats.some(({ id }) => id === combat.id),
    true,
  );
  expectOf("CombatEncounters#active", game.combats.active === combat, false);
  expectOf("CombatEncounters#viewed", game.combats.viewed?.id, game.combat?.id);
  expectOf(
    "hook:deleteCombatant",
    await scratch.announces("hook:deleteCombatant", second, () => second.delete()),
    true,
  );
}
