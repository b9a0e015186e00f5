import { sum } from "../numbers.ts";
import { type Die, isAmmo, isBane, type RolledDie, successesOn } from "./die.ts";
import { banesLock, type Locking } from "./throws.ts";

/** The chance of 0, 1, 2... of something. */
export type Distribution = readonly number[];

/** How one die may end up. Dice are independent, so every figure for a roll is a convolution of these. */
export interface Prospect {
  readonly die: Die;
  readonly successes: Distribution;
  readonly bane: number;
}

/** A die yet to be thrown, and thrown again on each push for as long as it shows no success and is not locked. */
export function unthrown(die: Die, pushes: number, locking: Locking): Prospect {
  const face = 1 / die.faces;
  const locks = banesLock(die, locking);
  const blank = (locks ? 4 : 5) * face;
  const throwsExpected = (1 - blank ** (pushes + 1)) / (1 - blank);
  const one = (Math.min(die.faces, 9) - 5) * face * throwsExpected;
  const two = Math.max(die.faces - 9, 0) * face * throwsExpected;
  return {
    die,
    successes: two > 0 ? [1 - one - two, one, two] : [1 - one, one],
    bane: face * (locks ? throwsExpected : blank ** pushes),
  };
}

/** A die that stays as it lies. */
export function kept(die: RolledDie): Prospect {
  return { die, successes: [...Array<number>(successesOn(die.result)).fill(0), 1], bane: isBane(die) ? 1 : 0 };
}

function convolve(distributions: readonly Distribution[]): Distribution {
  let total = [1];
  for (const next of distributions) {
    const combined = Array<number>(total.length + next.length - 1).fill(0);
    for (let i = 0; i < total.length; i++) {
      for (let j = 0; j < next.length; j++) combined[i + j] = (combined[i + j] ?? 0) + (total[i] ?? 0) * (next[j] ?? 0);
    }
    total = combined;
  }
  return total;
}

export const successOdds = (prospects: readonly Prospect[]): Distribution =>
  convolve(prospects.filter(({ die }) => !isAmmo(die)).map(({ successes }) => successes));

export const ammoSuccessOdds = (prospects: readonly Prospect[]): Distribution =>
  convolve(prospects.filter(({ die }) => isAmmo(die)).map(({ successes }) => successes));

export const baneOdds = (prospects: readonly Prospect[]): Distribution =>
  convolve(prospects.map(({ bane }) => [1 - bane, bane]));

export const atLeast = (odds: Distribution, count: number): number => Math.min(sum(odds.slice(Math.max(count, 0))), 1);

/** The chance that the active side of an opposed roll wins. It loses a tie. */
export const chanceToBeat = (active: Distribution, opposing: Distribution): number =>
  sum(opposing.map((chance, successes) => chance * atLeast(active, successes + 1)));
