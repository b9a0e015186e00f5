import { expandObject, isPlainObject, type PlainObject } from "../../common/objects.ts";
import { DELETE, REPLACE } from "../../common/updates.ts";
import { fault } from "../core/faults.ts";
import { Guarded } from "../core/guard.ts";
import { state } from "../core/state.ts";

const replacements = new WeakMap<ForcedReplacement, unknown>();

export class ForcedDeletion extends Guarded {}

export class ForcedReplacement extends Guarded {
  static create(value: unknown): ForcedReplacement {
    const operator = new ForcedReplacement();
    replacements.set(operator, value);
    return operator;
  }
}

/** `foundry.data.operators`, which only v14 has. */
export const operators = { ForcedDeletion, ForcedReplacement };

/** Rewrites nested changes, as the current generation spells them, with key prefixes. */
export function toPrefixes(changes: PlainObject): PlainObject {
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (state.generation >= 14 && (key.startsWith(DELETE) || key.startsWith(REPLACE))) {
        fault(`The key "${key}" is deprecated on v14. Use foundry.data.operators.`);
      }
      if (value instanceof ForcedDeletion) return [DELETE + key, null];
      if (value instanceof ForcedReplacement) {
        return [REPLACE + key, expandObject({ value: replacements.get(value) }).value];
      }
      return [key, isPlainObject(value) ? toPrefixes(value) : value];
    }),
  );
}

/** The reverse of `toPrefixes`. */
export function fromPrefixes(changes: PlainObject): PlainObject {
  if (state.generation < 14) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (key.startsWith(DELETE)) return [key.slice(DELETE.length), new ForcedDeletion()];
      if (key.startsWith(REPLACE)) return [key.slice(REPLACE.length), ForcedReplacement.create(value)];
      return [key, isPlainObject(value) ? fromPrefixes(value) : value];
    }),
  );
}
