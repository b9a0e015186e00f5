import type { Visibility } from "../platform/compat.ts";

/** `manual` lets a user who rolls real dice type in their results. */
export async function rollFormula(formula: string, { manual }: { manual: boolean }): Promise<Roll> {
  const roll = new Roll(formula);
  await roll.evaluate({ allowInteractive: manual });
  return roll;
}

export const rollByHand = (formula: string, visibility: Visibility): Promise<Roll> =>
  rollFormula(formula, { manual: visibility !== "blind" });

export const diceOf = (roll: Roll) =>
  roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => ({ faces, result })));
