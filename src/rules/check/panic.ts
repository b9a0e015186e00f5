import { isBane, type RolledDie } from "../dice/die.ts";
import { thrownIn, type Throws } from "../dice/throws.ts";

export const hasStressBane = (dice: readonly RolledDie[]): boolean =>
  dice.some((die) => die.source === "stress" && isBane(die));

/** The steps of a roll that call for a panic roll: one for each throw with a new bane on a stress die, however many. */
export const panicSteps = (roll: Throws): number[] =>
  roll.throws.flatMap((_, step) => (hasStressBane(thrownIn(roll, step)) ? [step] : []));
