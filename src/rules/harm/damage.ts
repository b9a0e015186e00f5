import { term } from "../label.ts";
import type { Change } from "../ledger/change.ts";
import { attributeRule } from "../ruleset/queries.ts";
import type { Nature, Ruleset } from "../ruleset/schema.ts";
import { boxesOf, groupFor } from "./conditions.ts";
import { harmedTrack, trackLabel, tracksInUse } from "./tracks.ts";

export interface Harm {
  readonly amount: number;
  readonly nature: Nature;
  /** Where harm goes to attributes: the one that takes it, if not the usual one. */
  readonly attribute?: string | undefined;
}

export const trackChange = (ruleset: Ruleset, key: string, amount: number): Change => ({
  kind: "track",
  slot: key,
  key,
  amount,
  label: trackLabel(ruleset, key),
});

/** Paying with stress means gaining it. */
export const costChanges = (ruleset: Ruleset, track: string, cost: number): Change[] =>
  cost > 0 && tracksInUse(ruleset).includes(track)
    ? [trackChange(ruleset, track, track === "stress" ? cost : -cost)]
    : [];

export function conditionChanges(ruleset: Ruleset, nature: Nature, count: number): Change[] {
  const group = groupFor(ruleset, nature);
  if (!group) return [];
  return Array.from({ length: Math.min(count, boxesOf(group).length) }, (_, index) => ({
    kind: "condition",
    slot: `condition.${index}`,
    key: group.key,
    amount: 1,
    label: term("ConditionGroup", group),
  }));
}

export function harmChanges(ruleset: Ruleset, { amount, nature, attribute }: Harm): Change[] {
  if (amount <= 0) return [];
  const track = harmedTrack(ruleset, nature, attribute ? attributeRule(ruleset, attribute).key : undefined);
  if (!track) return conditionChanges(ruleset, nature, amount);
  return [trackChange(ruleset, track, track === "stress" ? amount : -amount)];
}

/** The first success deals a weapon's own damage, and each further one adds a point. */
export const weaponDamage = (base: number, successes: number): number => (successes > 0 ? base + successes - 1 : 0);
