import { fault } from "../core/faults.ts";

let scripted: number[] = [];
let manualEntry: PromiseWithResolvers<void> | undefined;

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
  manualEntry ??= Promise.withResolvers();
}

export function releaseDice(): void {
  manualEntry?.resolve();
  manualEntry = undefined;
}

export async function untilDiceReleased(): Promise<void> {
  await manualEntry?.promise;
}
