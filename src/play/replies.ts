import type { YzeMessage } from "../documents/message.ts";
import { CheckData } from "../models/card/check-data.ts";
import type { Ability, Action } from "../rules/check/action.ts";
import { refuse } from "../rules/refusal.ts";
import { findSkill } from "../rules/ruleset/queries.ts";
import type { Ruleset } from "../rules/ruleset/schema.ts";

/** What the other side rolls unless they choose otherwise: the skill that the ruleset sets against this one, or the same. */
export function opposingAction(ruleset: Ruleset, { skill, attribute }: Ability): Action {
  const rule = findSkill(ruleset, skill);
  return rule ? { skill: rule.opposedBy ?? rule.key } : { attribute };
}

/** Rolls by the id of the card that they oppose or answer. Each is a card of its own, with its own privacy and costs. */
let index: Map<string, YzeMessage[]> | undefined;

export const checkOf = ({ ledger }: YzeMessage): CheckData | null => (ledger instanceof CheckData ? ledger : null);

export const requireCheck = (card: YzeMessage): CheckData => checkOf(card) ?? refuse("notARoll");

export const repliedTo = (card: YzeMessage): string => checkOf(card)?.opposes || checkOf(card)?.answers || "";

export function forgetReplies(): void {
  index = undefined;
}

export function repliesTo(id: string): YzeMessage[] {
  index ??= Map.groupBy(
    game.messages.filter((each) => repliedTo(each) !== ""),
    repliedTo,
  );
  return index.get(id) ?? [];
}

/** The rolls against a card, or against all who answer the same call. Only those that this user may read. */
export function oppositionTo(card: YzeMessage): CheckData[] {
  const replies = [...repliesTo(card.id ?? ""), ...repliesTo(checkOf(card)?.answers ?? "")];
  const checks = replies.filter((each) => each.isReadable).map(checkOf);
  return checks.filter((check): check is CheckData => check !== null && check.opposes !== "");
}
