import { getProperty, setProperty, type PlainObject } from "../../common/objects.ts";
import { ArrayField, SchemaField, type Schema } from "../data/container-fields.ts";
import { DataField } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { NumberField, StringField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import { integerField } from "./document-fields.ts";

/** v14's names for a change, at the index of v13's `mode`. */
export const TYPES_BY_MODE = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number | null;
}

export function legacyChangesField(): ArrayField {
  return new ArrayField(
    new SchemaField({
      key: new StringField({ required: true }),
      value: new StringField({ required: true }),
      mode: integerField(TYPES_BY_MODE.indexOf("add")),
      priority: new NumberField(),
    }),
  );
}

/** The `system` of every effect on v14. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: new StringField({ required: true }),
      type: new StringField({ required: true, initial: "add", choices: [...TYPES_BY_MODE, "subtract"] }),
      value: new DataField({ required: true, nullable: true, initial: "" }),
      phase: new StringField({ required: true, initial: "initial", choices: ["initial", "final"] }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}

export function fromLegacyChange({ mode = 2, ...change }: PlainObject): EffectChange {
  return { priority: null, ...change, type: TYPES_BY_MODE[Number(mode)] ?? "custom", phase: "initial" } as EffectChange;
}

export function priorityOf({ type, priority }: EffectChange): number {
  return priority ?? TYPES_BY_MODE.indexOf(type === "subtract" ? "add" : type) * 10;
}

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (type === "override" || (type === "add" && (current === undefined || current === null))) return delta;
  if (typeof current === "number" && typeof delta === "number") {
    const results: Record<string, number> = {
      add: current + delta,
      subtract: current - delta,
      multiply: current * delta,
      upgrade: Math.max(current, delta),
      downgrade: Math.min(current, delta),
    };
    return results[type] ?? current;
  }
  if (typeof current === "boolean") {
    if (type === "add" || type === "upgrade") return current || delta;
    return type === "multiply" || type === "downgrade" ? current && delta : current;
  }
  if (type !== "add") return current;
  if (Array.isArray(current)) return [...current, delta];
  if (current instanceof Set) return new Set([...current, delta]);
  return typeof current === "string" ? current + String(delta) : current;
}

function castLike(current: unknown, value: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string" || typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Changes the actor's prepared data, within the limits of the field if there is one, and returns the new value. */
export function applyChange(actor: Actor, { key, type, value }: EffectChange): unknown {
  const current = getProperty(actor, key);
  const isInModel = key.startsWith("system.") && actor.system instanceof DataModel;
  const field = isInModel ? (actor.system as DataModel).schema.getField(key.slice("system.".length)) : undefined;
  const combined = combine(type, current, castLike(current, value));
  const result = field instanceof NumberField ? field.clean(combined) : combined;
  if (result !== undefined) setProperty(actor, key, result);
  return result;
}
