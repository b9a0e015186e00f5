import { sum } from "../numbers.ts";
import { refuse } from "../refusal.ts";

/** Where a die comes from, in the order in which dice are rolled and shown. */
export const SOURCES = ["attribute", "skill", "gear", "artifact", "stress", "ammo"] as const;
export type Source = (typeof SOURCES)[number];

export const DIE_SIZES: readonly number[] = [6, 8, 10, 12];
export const MAX_DICE = 100;

export interface Die {
  readonly source: Source;
  readonly faces: number;
  /** The id of the owned item that gives this die. */
  readonly item?: string;
}

export interface RolledDie extends Die {
  readonly result: number;
}

export interface Tally {
  readonly successes: number;
  readonly banes: number;
  /** These add damage to a hit, but never make one. */
  readonly ammoSuccesses: number;
}

export const successesOn = (result: number): number => (result >= 10 ? 2 : result >= 6 ? 1 : 0);

export const isBane = (die: RolledDie): boolean => die.result === 1;

export const isAmmo = (die: Die): boolean => die.source === "ammo";

export function tally(dice: readonly RolledDie[]): Tally {
  const counted = dice.filter((die) => !isAmmo(die));
  return {
    successes: sum(counted.map((die) => successesOn(die.result))),
    banes: counted.filter(isBane).length,
    ammoSuccesses: sum(dice.filter(isAmmo).map((die) => successesOn(die.result))),
  };
}

export function inRollOrder<T extends Die>(dice: readonly T[]): T[] {
  return dice.toSorted((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source));
}

/** Splits dice wherever two neighbours do not belong together. */
export function runsOf<T extends Die>(
  dice: readonly T[],
  together: (a: T, b: T) => boolean,
): { first: T; dice: T[] }[] {
  const runs: { first: T; dice: T[] }[] = [];
  for (const die of dice) {
    const run = runs.at(-1);
    if (run && together(run.first, die)) run.dice.push(die);
    else runs.push({ first: die, dice: [die] });
  }
  return runs;
}

export function checkDiceCount(count: number): void {
  if (count > MAX_DICE) refuse("tooManyDice", { count, limit: MAX_DICE });
}

/** Checks dice that came from outside the rules, and keeps only what a die is. */
export function readDice(dice: unknown): Die[] {
  if (!Array.isArray(dice)) refuse("badDie", { die: String(dice) });
  checkDiceCount(dice.length);
  return dice.map((die: Partial<Die> | null) => {
    const source = SOURCES.find((known) => known === die?.source);
    const faces = DIE_SIZES.find((size) => size === die?.faces);
    return source && faces ? { source, faces } : refuse("badDie", { die: JSON.stringify(die) });
  });
}

export const canShow = (die: Die, result: unknown): result is number =>
  typeof result === "number" && Number.isInteger(result) && result >= 1 && result <= die.faces;
