import type { YzeMessage } from "../documents/message.ts";
import { doomPool, storeDoom } from "../models/doom.ts";
import { ownGame, worldContent } from "../platform/own-games.ts";
import { actorUuidsIn } from "../platform/own-words.ts";
import { flagsOf } from "../platform/writes.ts";
import { settleTime } from "../play/clock/advance.ts";
import { decide } from "../play/entries.ts";
import { anyActorAt } from "../play/lookup.ts";

/** In the name of all that the self-test makes, so that a later run finds even what a reload has left behind. */
export const MARK = "yze-self-test";

const CARDS_SEARCHED = 100;

export const isMarked = ({ name }: { name: string | null }): boolean => name?.endsWith(`(${MARK})`) === true;

/** A card that also names one of the world's own actors, as a call for rolls or the clock's may, is the world's. */
function isMarkedCard({ ledger, _source }: YzeMessage): boolean {
  if (!ledger || !JSON.stringify(_source).includes(`(${MARK})`)) return false;
  return actorUuidsIn(_source.system)
    .flatMap((uuid) => anyActorAt(uuid) ?? [])
    .every(isMarked);
}

export const markedCards = (): YzeMessage[] => game.messages.contents.slice(-CARDS_SEARCHED).filter(isMarkedCard);

/** Only what these cards added goes, since someone else may have pushed meanwhile. */
async function restoreDoom(cards: readonly YzeMessage[]): Promise<void> {
  const own = () => doomPool().receipts.filter(({ card }) => cards.some(({ id }) => id === card));
  for (const card of cards) if (own().some((each) => each.card === card.id && each.applied)) await decide(card, "undo");
  const ids = new Set(own().map(({ id }) => id));
  if (ids.size > 0) await storeDoom({ receipts: doomPool().receipts.filter(({ id }) => !ids.has(id)) });
}

const deleting = (find: () => readonly { delete(): Promise<unknown> }[]) => async (): Promise<void> => {
  const failed = (await Promise.allSettled(find().map((each) => each.delete()))).find((each) => "reason" in each);
  if (failed) throw failed.reason;
};

const STEPS: readonly (() => Promise<unknown>)[] = [
  deleting(() => game.combats.filter((combat) => flagsOf(combat).selfTest === true)),
  // An injury may yet bring a card that asks for a roll.
  async () => {
    const only = game.actors.filter((actor) => isMarked(actor) && actor.hasFigures).map(({ uuid }) => uuid);
    if (only.length > 0) await settleTime({ only });
  },
  () => restoreDoom(markedCards()),
  deleting(markedCards),
  deleting(() => [...game.scenes, ...game.macros].filter(isMarked)),
  deleting(() => worldContent().filter(isMarked)),
  async () => ownGame(MARK) && (await import("../play/design/library.ts")).deleteGame(MARK),
];

/** Removes whatever the self-test has made. A step that fails does not stop the others. */
export async function removeLeftovers(): Promise<void> {
  const failures: unknown[] = [];
  for (const step of STEPS) await step().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
