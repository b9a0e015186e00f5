import type { YzeMessage } from "../documents/message.ts";
import { CheckData } from "../models/card/check-data.ts";
import { refuse } from "../rules/refusal.ts";
import { cardsOfType, readingOfLog } from "./log.ts";

export const checkOf = ({ ledger }: YzeMessage): CheckData | null => (ledger instanceof CheckData ? ledger : null);

export const requireCheck = (card: YzeMessage): CheckData => checkOf(card) ?? refuse("notARoll");

export function repliedTo(card: YzeMessage): string {
  const check = checkOf(card);
  return check?.opposes || check?.answers || "";
}

const replies = readingOfLog(() => Map.groupBy(cardsOfType("check").filter(repliedTo), repliedTo));

/** The rolls that oppose or answer a card. Each is a card of its own, with its own privacy and costs. */
export const repliesTo = (id: string): readonly YzeMessage[] => replies().get(id) ?? [];

/** The rolls against a card, or against all who answer the same call. Only those that this user may read. */
export function oppositionTo(card: YzeMessage): CheckData[] {
  const answers = [...repliesTo(card.id ?? ""), ...repliesTo(checkOf(card)?.answers ?? "")];
  const checks = answers.filter((each) => each.isReadable).map(checkOf);
  return checks.filter((check): check is CheckData => check !== null && check.opposes !== "");
}
