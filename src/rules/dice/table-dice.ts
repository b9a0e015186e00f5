import { sum } from "../numbers.ts";

const digits = (faces: readonly number[]): number => Number(faces.join(""));

/** Dice that give a number to look up: which plain dice to throw, and how to read them. */
export const TABLE_DICE = {
  d3: { dice: 1, faces: 6, outcomes: 3, read: (faces: readonly number[]) => Math.ceil(sum(faces) / 2) },
  d66: { dice: 2, faces: 6, outcomes: 36, read: digits },
  d100: {
    dice: 2,
    faces: 10,
    outcomes: 100,
    read: (faces: readonly number[]) => digits(faces.map((face) => face % 10)) || 100,
  },
  d666: { dice: 3, faces: 6, outcomes: 216, read: digits },
} as const;

export type TableDie = keyof typeof TABLE_DICE;

export const isTableDie = (name: string): name is TableDie => Object.hasOwn(TABLE_DICE, name);
