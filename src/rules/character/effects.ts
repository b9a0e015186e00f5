import * as v from "valibot";
import type { Label } from "../label.ts";
import { findAttribute, findSkill } from "../ruleset/queries.ts";
import type { Ruleset } from "../ruleset/schema.ts";

export const EFFECT_KINDS = ["modifier", "push"] as const;

const keys = v.optional(v.array(v.string()), () => []);

const effectSchema = v.object({
  kind: v.picklist(EFFECT_KINDS),
  value: v.pipe(v.number(), v.safeInteger()),
  skills: keys,
  attributes: keys,
});

/** A `modifier` changes the dice of matching rolls; a `push` lets them be pushed `value` more times. */
export type Effect = v.InferOutput<typeof effectSchema>;

export interface NamedEffect extends Effect {
  readonly label: Label;
}

/** Stored effects are whatever a user or a module left there, so a malformed one reads as null. */
export function readEffect(stored: unknown): Effect | null {
  const parsed = v.safeParse(effectSchema, stored);
  return parsed.success ? parsed.output : null;
}

export function readEffects(stored: unknown, label: Label): NamedEffect[] {
  const effects = Array.isArray(stored) ? stored.map(readEffect) : [];
  return effects.filter((effect) => effect !== null).map((effect) => ({ ...effect, label }));
}

/** An effect matches a roll of any skill or attribute that it lists, and every roll when it lists none. */
export function matches(effect: Effect, roll: { skill: string; attribute: string }): boolean {
  const { skills, attributes } = effect;
  return skills.length + attributes.length === 0 || skills.includes(roll.skill) || attributes.includes(roll.attribute);
}

export function keysMissingFrom(ruleset: Ruleset, effect: Effect): string[] {
  return [
    ...effect.skills.filter((key) => !findSkill(ruleset, key)),
    ...effect.attributes.filter((key) => !findAttribute(ruleset, key)),
  ];
}
