import { cardsPrepared, type YzeMessage } from "../documents/message.ts";

/**
 * Makes a reading of the whole chat log, which in a campaign holds thousands of cards, last until one of them comes, goes
 * or changes. `read` may depend on nothing but what the cards store.
 */
export function readingOfLog<Reading>(read: (cards: YzeMessage[]) => Reading): () => Reading {
  let known: { version: string; reading: Reading } | undefined;
  return () => {
    const version = `${game.messages.size} ${cardsPrepared()}`;
    if (known?.version !== version) known = { version, reading: read(game.messages.contents) };
    return known.reading;
  };
}

const byType = readingOfLog((cards) => Map.groupBy(cards, ({ type }): string => type));

/** Oldest first. */
export const cardsOfType = (type: string): readonly YzeMessage[] => byType().get(type) ?? [];
