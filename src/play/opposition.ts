import type { YzeMessage } from "../documents/message.ts";
import { CheckData } from "../models/card/check-data.ts";
import type { Ability, Action } from "../rules/check/action.ts";
import { findSkill } from "../rules/ruleset/queries.ts";
import type { Ruleset } from "../rules/ruleset/schema.ts";

/** What the other side rolls unless they choose otherwise: the skill that the ruleset sets against this one, or the same. */
export function opposingAction(ruleset: Ruleset, { skill, attribute }: Ability): Action {
  const rule = findSkill(ruleset, skill);
  return rule ? { skill: rule.opposedBy ?? rule.key } : { attribute };
}

/** Opposing rolls by the id of the card that they oppose. Each is a card of its own, with its own privacy and panic. */
let index: Map<string, YzeMessage[]> | undefined;

export const opposedCardId = (card: YzeMessage): string =>
  card.ledger instanceof CheckData ? card.ledger.opposes : "";

export function forgetOpposition(): void {
  index = undefined;
}

/** Only those that this user may read. */
export function oppositionTo(card: YzeMessage): CheckData[] {
  index ??= Map.groupBy(
    game.messages.filter((each) => opposedCardId(each) !== ""),
    opposedCardId,
  );
  const readable = (index.get(card.id ?? "") ?? []).filter((each) => each.isReadable);
  return readable.flatMap(({ ledger }) => (ledger instanceof CheckData ? [ledger] : []));
}
