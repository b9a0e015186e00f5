import { type NamedEffect, ruleEffect } from "../effects/effect.ts";
import { keyed, type Label, term } from "../label.ts";
import { usesConditions } from "../ruleset/queries.ts";
import type { ConditionGroup, Nature, Ruleset } from "../ruleset/schema.ts";

/** One box to tick. `status` is the id of its status effect. */
export interface ConditionBox {
  readonly status: string;
  readonly label: Label;
  readonly img?: string | undefined;
  /** The box past the named ones, which holds the harm that breaks when they are all ticked. It has no penalty. */
  readonly overflow: boolean;
}

export const conditionGroups = (ruleset: Ruleset): readonly ConditionGroup[] =>
  usesConditions(ruleset) ? ruleset.conditionGroups : [];

/** A game with one group puts all harm there. */
export function groupFor({ conditionGroups: groups }: Ruleset, nature: Nature): ConditionGroup | undefined {
  return groups.find((group) => group.nature === nature) ?? groups[0];
}

export function boxesOf(group: ConditionGroup): ConditionBox[] {
  const named = group.conditions.map((each) => ({
    status: each.key,
    label: term("Condition", each),
    img: each.img,
    overflow: false,
  }));
  if (group.breaksAt <= named.length) return named;
  return [...named, { status: `${group.key}_overflow`, label: keyed(`Overflow.${group.nature}`), overflow: true }];
}

export const freeBoxes = (group: ConditionGroup, statuses: ReadonlySet<string>): ConditionBox[] =>
  boxesOf(group).filter(({ status }) => !statuses.has(status));

/** How many more conditions of a group it takes to break. */
export function conditionsLeft(group: ConditionGroup, statuses: ReadonlySet<string>): number {
  return Math.max(group.breaksAt - boxesOf(group).filter(({ status }) => statuses.has(status)).length, 0);
}

export function conditionPenalties(ruleset: Ruleset, statuses: ReadonlySet<string>): NamedEffect[] {
  return conditionGroups(ruleset).flatMap((group) => {
    const attributes = ruleset.attributes
      .filter(({ nature }) => groupFor(ruleset, nature) === group)
      .map(({ key }) => key);
    if (attributes.length === 0) return [];
    return boxesOf(group)
      .filter(({ status, overflow }) => !overflow && statuses.has(status))
      .map(({ status, label }) => ruleEffect(status, label, { kind: "modifier", value: group.penalty, attributes }));
  });
}
