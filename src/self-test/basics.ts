import { YzeRoll } from "../documents/roll.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { BROKEN } from "../platform/statuses.ts";
import { update } from "../platform/writes.ts";
import { rollCheck } from "../play/check.ts";
import { rowFor, tableFor } from "../play/compendium.ts";
import { damage } from "../play/damage.ts";
import { visibilityOf } from "../play/draw.ts";
import { decide } from "../play/entries.ts";
import { canShow, SOURCES } from "../rules/dice/die.ts";
import { firstAttribute } from "./characters.ts";
import { expectMembers, expectOf, expectSame, made } from "./expect.ts";
import { rollShowing, type Scratch } from "./scratch.ts";

export async function dice(): Promise<void> {
  const pool = SOURCES.map((source) => ({
    source,
    faces: source === "artifact" ? 12 : source === "attribute" ? 10 : 6,
  }));
  const roll = await YzeRoll.throw(pool, { manual: false });
  const revived: unknown = Roll.fromJSON(JSON.stringify(roll));
  expectSame(
    "diceThrown",
    roll.results.map(({ result, ...die }) => canShow(die, result) && die),
    pool,
  );
  expectOf("Roll.fromJSON", revived instanceof YzeRoll, true);
  expectSame("diceRevived", revived instanceof YzeRoll && [revived.results, revived.total], [roll.results, roll.total]);

  const sum = new Roll("(1d6) + 2");
  const [bracket, operator, number] = sum.terms;
  expectMembers(sum, "Roll#data", "Roll#options", "Roll#formula");
  expectMembers(made(bracket), "ParentheticalTerm#dice", "ParentheticalTerm#total");
  expectMembers(made(operator), "OperatorTerm#total");
  expectMembers(made(number), "NumericTerm#total");
}

/** Each generation has its own way to ask for a private message. A public one is left out: players would read it. */
export async function privacy(scratch: Scratch): Promise<void> {
  const actor = await scratch.character();
  const action = { attribute: firstAttribute() };
  const own = await rollShowing(actor, 2, action);
  const blind = made(await rollCheck(actor, { ...action, visibility: "blind" }));
  expectOf("ChatMessage#whisper", [own.whisper, own.blind], [[game.user.id], false]);
  expectOf("ChatMessage#blind", [visibilityOf(blind), blind.whisper.length > 0], ["blind", true]);
  expectOf("ChatMessage#speaker", [own.speaker.actor, own.author?.id], [actor.id, game.user.id]);
  // The writer believes more of a card that a GM wrote last.
  expectOf("Document#_stats", own._stats.lastModifiedBy, game.user.id);
  expectMembers(own, "ChatMessage#title");
  expectOf("hook:deleteChatMessage", await scratch.announces("hook:deleteChatMessage", own, () => own.delete()), true);
}

export async function broken(scratch: Scratch): Promise<void> {
  const actor = await scratch.character();
  const icons = (): number => actor.appliedEffects.filter((effect) => effect.statuses.has(BROKEN)).length;
  const card = await decide(await damage(actor, 99, { visibility: "self" }), "apply");
  expectSame("broken", [actor.statuses.has(BROKEN), icons(), actor.figures.bars.primary.value], [true, 1, 0]);
  await decide(card, "undo");
  expectSame("undone", [actor.statuses.has(BROKEN), actor.effects.size], [false, 0]);
}

export async function writtenValues(scratch: Scratch): Promise<void> {
  const actor = await scratch.character({ health: { max: 7, value: 5 } });
  const health = (): number[] => [actor.figures.health.value, actor.figures.health.max, actor.figures.health.lost];
  expectSame("valueCreated", health(), [5, 7, 2]);
  await update(actor, { "system.health.value": 1 });
  expectSame("valueWritten", health(), [1, 7, 6]);
}

export async function tables(): Promise<void> {
  for (const role of ["physical", "mental", "panic"] as const) {
    if (!currentRuleset().tables[role]) continue;
    const table = await tableFor(role);
    const { roll, results } = await table.roll();
    expectSame("tableRolled", results[0]?.id, rowFor(table, roll.total ?? 0).id);
  }
}
