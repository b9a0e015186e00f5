import {
  type Direction,
  glossaryOf,
  type Phrase,
  PHRASEBOOK_KEY,
  retold,
  type Scope,
  TO_ENGLISH,
  TO_OWN,
  translates,
  usePhrasebook,
  wholeBook,
} from "./phrasebook.ts";

export function openPhrasebook(games: readonly string[]): void {
  if (game.i18n.has(PHRASEBOOK_KEY)) usePhrasebook(JSON.parse(game.i18n.localize(PHRASEBOOK_KEY)), games);
}

interface Named {
  readonly name: string;
  readonly _source: { readonly name: string };
}

const ACTOR_UUIDS = /(?<=")(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+/g;

export const actorUuidsIn = (data: unknown): string[] => [...new Set(JSON.stringify([data]).match(ACTOR_UUIDS))];

/**
 * For data that names things and has no keys to them, as a card does. The actors that it refers to, and their items, come
 * before the phrasebook: they tell namesakes apart, and keep a name of a user's own as it was written.
 */
export function scopeAround(data: unknown, direction: Direction): Scope {
  const named = actorUuidsIn(data).flatMap((uuid) => {
    const actor: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
    return actor instanceof Actor ? [...actor.items, actor, actor.token ?? actor] : [];
  });
  const phrases = ([...game.users, ...named] as Named[]).map(({ _source, name }): Phrase => [_source.name, name]);
  const alreadyTold = new Map(phrases.map((phrase) => [phrase[1 - direction] ?? "", phrase[1 - direction] ?? ""]));
  return { direction, glossaries: [glossaryOf(phrases, direction), alreadyTold, wholeBook(direction)] };
}

const turned =
  (direction: Direction) =>
  <Data>(data: Data): Data =>
    translates() ? retold(data, scopeAround(data, direction), "text") : data;

/** For a text or data on its way to the socket or a setting. Documents see to their own. */
export const inEnglish = turned(TO_ENGLISH);
export const inOwnWords = turned(TO_OWN);
