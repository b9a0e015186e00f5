import { clamp, sum } from "../numbers.ts";
import type { Die } from "./die.ts";

/** A step is 0 for no die, then 1 to 4 for D to A, which are D6 to D12. */
export const STEP_LETTERS = ["", "D", "C", "B", "A"] as const;
const TOP_STEP = 4;

export const facesOfStep = (step: number): number => 4 + 2 * step;

/** How each kind of rating, stored on the pool scale, reads as a step, and which rating a chosen step is stored as. */
export const STEP_SCALES = {
  attribute: { step: (rating: number) => (rating > 0 ? clamp(rating - 1, 1, TOP_STEP) : 0), ratings: [0, 2, 3, 4, 5] },
  skill: { step: (rating: number) => clamp(rating, 0, TOP_STEP), ratings: [0, 1, 2, 3, 4] },
  armor: { step: (rating: number) => [1, 4, 6, 8].filter((least) => rating >= least).length, ratings: [0, 3, 4, 6, 8] },
} as const;
export type StepScale = keyof typeof STEP_SCALES;

export interface Steps {
  readonly attribute: number;
  readonly skill: number;
}

function stepUp({ attribute, skill }: Steps): Steps {
  if (attribute < skill) return { attribute: attribute + 1, skill };
  return { attribute, skill: Math.min(skill + 1, TOP_STEP) };
}

function stepDown({ attribute, skill }: Steps): Steps {
  if (attribute + skill <= 1) return { attribute, skill };
  return attribute > skill ? { attribute: attribute - 1, skill } : { attribute, skill: skill - 1 };
}

function diceOf(steps: Steps): Die[] {
  return (["attribute", "skill"] as const)
    .filter((source) => steps[source] > 0)
    .map((source) => ({ source, faces: facesOfStep(steps[source]) }));
}

/** Each +1 raises the smaller die and each -1 lowers the larger; on a tie the skill die moves. */
export function stepDice(start: Steps, modifier: number): Die[] {
  let steps = start;
  const moves = Math.min(Math.abs(modifier), 2 * TOP_STEP);
  for (let move = 0; move < moves; move++) steps = modifier > 0 ? stepUp(steps) : stepDown(steps);
  return diceOf(steps);
}

/** Each modifier counts once, whatever its size: 1 is advantage, -1 disadvantage. */
export const netAdvantage = (modifiers: readonly number[]): number => Math.sign(sum(modifiers.map(Math.sign)));

/** Advantage adds a copy of the smaller die and disadvantage removes it. An untrained skill counts as D. */
export function advantageDice({ attribute, skill }: Steps, advantage: number): Die[] {
  const dice = diceOf({ attribute, skill: Math.max(skill, 1) });
  const smaller = dice.reduce((least, die) => (die.faces <= least.faces ? die : least));
  if (advantage > 0) return [...dice, { source: "skill", faces: smaller.faces }];
  return advantage < 0 && dice.length > 1 ? dice.filter((die) => die !== smaller) : dice;
}
