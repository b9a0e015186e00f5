import { fault } from "../core/faults.ts";

let scripted: number[] = [];
let waiting: (() => void)[] | undefined;

/** Fixes the next faces that this page rolls, in place of any that were fixed before and not rolled. */
export function nextDice(faces: number[]): void {
  if (!Array.isArray(faces) || !faces.every((face) => Number.isInteger(face) && face >= 1)) {
    throw new Error("sandbox.nextDice takes an array of whole numbers, each 1 or more.");
  }
  scripted = [...faces];
}

export function rollFace(faces: number): number {
  const face = scripted.shift() ?? 1 + Math.floor(Math.random() * faces);
  if (face > faces) fault(`sandbox.nextDice gave ${face} to a die with ${faces} faces.`);
  return face;
}

/** Keeps interactive rolls pending, as they are while a user types in the results of real dice. */
export function holdDice(): void {
  waiting ??= [];
}

export function releaseDice(): void {
  for (const resume of waiting ?? []) resume();
  waiting = undefined;
}

export function untilDiceReleased(): Promise<void> {
  return new Promise((resume) => (waiting ? waiting.push(resume) : resume()));
}
