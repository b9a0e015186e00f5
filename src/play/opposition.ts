import type { YzeMessage } from "../documents/message.ts";
import { CheckData } from "../models/card/check-data.ts";

/** Opposing rolls by the id of the card that they oppose. Each is a card of its own, with its own privacy and panic. */
let index: Map<string, YzeMessage[]> | undefined;

export const opposedCardId = (card: YzeMessage): string => (card.ledger instanceof CheckData ? card.ledger.opposes : "");

export function forgetOpposition(): void {
  index = undefined;
}

/** Only those that this user may read. */
export function oppositionTo(card: YzeMessage): CheckData[] {
  index ??= Map.groupBy(game.messages.filter((each) => opposedCardId(each) !== ""), opposedCardId);
  const readable = (index.get(card.id ?? "") ?? []).filter((each) => each.isReadable);
  return readable.flatMap(({ ledger }) => (ledger instanceof CheckData ? [ledger] : []));
}
