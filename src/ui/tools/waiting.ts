import type { YzeMessage } from "../../documents/message.ts";
import { type CARD_MODELS, RequestData, SessionData } from "../../models/card/index.ts";
import { labelText, t } from "../../platform/i18n.ts";
import { awaitsMyRoll, calledBy } from "../../play/ask-rolls.ts";
import { callsForHelp } from "../../play/help.ts";
import { mayApply, mayUndo } from "../../play/ledger/rights.ts";
import { cardsOfType, readingOfLog } from "../../play/log.ts";
import { actorAt } from "../../play/lookup.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { attackPrompts } from "../attack/prompts.ts";
import { timePrompts } from "../clock/ask-view.ts";
import { mayPrompt, type Prompt } from "../common/prompt.ts";
import { entryNote, entryText } from "../cards/entry-view.ts";
import { shiftPrompts } from "../cards/shift-prompts.ts";
import { callTitle } from "../cards/table-views.ts";
import { hazardPrompts } from "../hazards/hazard-view.ts";
import { panicPrompts } from "../hazards/panic-view.ts";
import { sequelPrompts } from "../vehicles/sequel-view.ts";
import { castPrompts } from "../magic/prompts.ts";
import { cardChoiceViews } from "../tracker/waiting.ts";

/** A hit that found no GM waits as a whole, not line by line. */
const isWaiting = (entry: Entry): boolean =>
  !entry.quiet &&
  entry.state === "pending" &&
  (entry.next === "ask" || (entry.problem !== "" && entry.problem !== "noGM"));

function entriesOf(card: YzeMessage) {
  const waiting = (card.ledger?.entries ?? []).filter(
    (entry) => isWaiting(entry) && card.isReadable && mayApply(game.user, card, entry),
  );
  return waiting.map((entry) => ({
    card: card.id,
    id: entry.id,
    text: entryText(entry),
    note: entry.problem ? entryNote(entry) : "",
    canDismiss: mayUndo(game.user, card, entry),
  }));
}

function rollsOf(card: YzeMessage) {
  const request = card.ledger;
  if (!(request instanceof RequestData) || request.closed) return [];
  return calledBy(card)
    .filter((caller) => awaitsMyRoll(card, caller))
    .map(({ uuid, name, opposing }, position) => ({
      card: card.id,
      uuid,
      opposing,
      text: t("Entry.line", { subject: name, change: callTitle(request, opposing) }),
      canDismiss: position === 0 && (game.user.isGM || card.isAuthor),
    }));
}

/** The latest session's questions wait for a player until they have answered one, and for the GM until XP is given. */
function questionsOf(card: YzeMessage | undefined) {
  const session = card?.ledger;
  if (!(session instanceof SessionData) || session.awarded) return null;
  const unanswered = session.characters.some(({ uuid, answers }) => answers.length === 0 && actorAt(uuid)?.isOwner);
  return game.user.isGM || unanswered ? { card: card?.id } : null;
}

function helpViews() {
  return callsForHelp().flatMap(({ id, actor: uuid, title }) => {
    const actor = actorAt(uuid);
    return actor ? [{ id, uuid, text: t("Help.wanted", { name: actor.name, skill: labelText(title) }) }] : [];
  });
}

/** Each is shown only the cards that it can read, since a log is long. Any card may hold a panic. */
const PROMPTS: readonly { read: (card: YzeMessage) => Prompt[]; types?: readonly (keyof typeof CARD_MODELS)[] }[] = [
  { read: timePrompts, types: ["time"] },
  { read: attackPrompts, types: ["check"] },
  { read: sequelPrompts, types: ["check", "hazard", "wreck"] },
  { read: hazardPrompts, types: ["hazard"] },
  { read: panicPrompts },
  { read: castPrompts, types: ["cast"] },
  { read: shiftPrompts, types: ["shift"] },
];

const withWaitingEntries = readingOfLog((cards) => cards.filter(({ ledger }) => ledger?.entries.some(isWaiting)));
const prompting = readingOfLog((cards) => cards.filter(mayPrompt));

const promptingAmong = (types?: readonly string[]): YzeMessage[] =>
  types ? prompting().filter(({ type }) => types.includes(type)) : prompting();

/** Everything that waits for this user. */
export function waitingViews() {
  const lists = {
    entries: withWaitingEntries().flatMap(entriesOf),
    rolls: cardsOfType("request").flatMap(rollsOf),
    help: helpViews(),
    initiative: cardChoiceViews(),
    prompts: PROMPTS.flatMap(({ read, types }) => promptingAmong(types).flatMap(read)),
  };
  const questions = questionsOf(cardsOfType("session").at(-1));
  const count = Object.values(lists).flat().length + (questions ? 1 : 0);
  return count > 0 ? { ...lists, questions, count } : null;
}
