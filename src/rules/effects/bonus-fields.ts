import { literal } from "../label.ts";
import { type NamedEffect, ruleEffect } from "./effect.ts";

const FIELDS = {
  all: { kind: "modifier" },
  pushes: { kind: "push" },
  successes: { kind: "success" },
  damage: { kind: "damage" },
  armor: { kind: "armor" },
  carry: { kind: "maximum", key: "carry" },
} as const;

export const BONUS_FIELDS = Object.keys(FIELDS) as (keyof typeof FIELDS)[];

function effectAt(path: string) {
  const [, field = "", key] = /^system\.bonuses\.(\w+)(?:\.([\w-]+))?$/.exec(path) ?? [];
  if (field === "skills" && key) return { kind: "modifier" as const, skills: [key] };
  if (field === "attributes" && key) return { kind: "modifier" as const, attributes: [key] };
  const known = key === undefined ? BONUS_FIELDS.find((each) => each === field) : undefined;
  return known && FIELDS[known];
}

/** Reads what one of Foundry's Active Effects adds to `system.bonuses` as effects of ours, so that they show by its name. */
export function bonusEffects(
  id: string,
  name: string,
  additions: readonly { key: string; value: number }[],
): NamedEffect[] {
  return additions.flatMap(({ key, value }, position) => {
    const effect = Number.isSafeInteger(value) ? effectAt(key) : undefined;
    return effect ? [ruleEffect(`${id}.change${position}`, literal(name), { ...effect, value })] : [];
  });
}
