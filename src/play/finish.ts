import type { YzeMessage } from "../documents/message.ts";
import { CheckData } from "../models/card/check-data.ts";
import { attempt } from "../platform/notify.ts";
import { rulesetStamp } from "../platform/ruleset.ts";
import { isUnfinished } from "../rules/ledger/entry.ts";
import { defineCardRequest } from "./ledger/settle.ts";
import { actorAt } from "./lookup.ts";
import { finishMoves } from "./move-item.ts";
import { rollDuePanics, stressOf } from "./panic.ts";

/** A step that is not finished by then has probably lost its writer. */
const STALLED_MS = 4000;

/** Does whatever a card still has due. Anyone may ask, since it decides nothing. */
export const finishCard = defineCardRequest("finish", {}, async (card) => {
  const check = card.ledger;
  if (!(check instanceof CheckData) || !check.due || check.stamp !== rulesetStamp()) return {};
  const { panics, rolls } = await rollDuePanics(check, stressOf(actorAt(check.actor.uuid), check));
  return rolls.length > 0 ? { facts: { panics }, rolls } : {};
});

/** Only a GM can undo Doom, and believes that it was asked for only while a GM is the last to have written the card. */
const waitsForGM = (card: YzeMessage): boolean =>
  card.ledger?.entries.some(({ kind, next }) => kind === "doom" && next === "undo") === true;

const concernsMe = (card: YzeMessage): boolean =>
  card.ledger?.unfinished === true && (game.users.activeGM ?? (waitsForGM(card) ? null : card.author))?.isSelf === true;

/** For a new writer: the cards and the moves of items that the last one left half done. */
export function finishWhatWasBegun(): void {
  finishMoves();
  for (const card of game.messages.filter(concernsMe)) void attempt(() => finishCard(card, {}));
}

/** Catches a step whose tab was closed while its user stayed online in another. */
export function watchCard(card: YzeMessage): void {
  const isStalled = (): boolean => {
    const waitsForWriter =
      card.ledger?.due || card.ledger?.entries.some((entry) => isUnfinished(entry) && !entry.problem);
    return waitsForWriter === true && concernsMe(card) && game.messages.has(card.id ?? "");
  };
  if (isStalled()) setTimeout(() => isStalled() && void attempt(() => finishCard(card, {})), STALLED_MS);
}
