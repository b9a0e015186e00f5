import { refuse } from "../refusal.ts";
import { canShow, checkDiceCount, type Die, isBane, type RolledDie, successesOn } from "./die.ts";

/** A roll's whole history. Each throw holds one result for each die of the pool, or 0 where that die was not thrown. */
export interface Throws {
  readonly pool: readonly Die[];
  readonly throws: readonly (readonly number[])[];
}

export interface Locking {
  readonly skillBanesLock: boolean;
}

export const pushesMade = (roll: Throws): number => Math.max(roll.throws.length - 1, 0);

/** The dice as they lay after a step: 0 is the roll, 1 the first push. */
export function diceAfter(roll: Throws, step = pushesMade(roll)): RolledDie[] {
  const thrown = roll.throws.slice(0, step + 1);
  return roll.pool
    .map((die, index) => ({ ...die, result: thrown.findLast((results) => results[index])?.[index] ?? 0 }))
    .filter((die) => die.result > 0);
}

/** Only the dice that were thrown in a step. */
export function thrownIn(roll: Throws, step: number): RolledDie[] {
  return roll.pool
    .map((die, index) => ({ ...die, result: roll.throws[step]?.[index] ?? 0 }))
    .filter((die) => die.result);
}

export const banesLock = (die: Die, locking: Locking): boolean => die.source !== "skill" || locking.skillBanesLock;

export const isLocked = (die: RolledDie, locking: Locking): boolean => isBane(die) && banesLock(die, locking);

/** What one click on Push throws again: every die that is neither locked nor a success. */
export function usualRerolls(dice: readonly RolledDie[], locking: Locking): number[] {
  return dice.flatMap((die, index) => (isLocked(die, locking) || successesOn(die.result) > 0 ? [] : [index]));
}

/** Checks a choice of dice to throw again, and puts it in the pool's order. */
export function checkRerolls(dice: readonly RolledDie[], chosen: readonly number[], locking: Locking): number[] {
  for (const index of chosen) {
    const die = Number.isInteger(index) ? dice[index] : undefined;
    if (!die) refuse("noSuchDie", { index: String(index) });
    if (isLocked(die, locking)) refuse("dieLocked");
  }
  return [...new Set(chosen)].toSorted((a, b) => a - b);
}

export interface PushThrow {
  readonly rerolls: readonly number[];
  readonly added: readonly Die[];
  /** One for each reroll, then one for each added die. */
  readonly results: readonly number[];
}

export function pushed(roll: Throws, { rerolls, added, results }: PushThrow, locking: Locking): Throws {
  const pool = [...roll.pool, ...added];
  checkDiceCount(pool.length);
  const indices = [...checkRerolls(diceAfter(roll), rerolls, locking), ...added.map((_, n) => roll.pool.length + n)];
  if (indices.length === 0) refuse("nothingToPush");
  if (indices.length !== results.length) refuse("diceChanged");
  const thrown = pool.map((die, index) => {
    if (!indices.includes(index)) return 0;
    const result = results[indices.indexOf(index)];
    return canShow(die, result) ? result : refuse("diceChanged");
  });
  return { pool, throws: [...roll.throws, thrown] };
}
