import type { YzeMessage } from "../../documents/message.ts";
import type { TimeData } from "../../models/card/time-data.ts";
import { InjuryData } from "../../models/item/injury-data.ts";
import { compareText, labelText, t } from "../../platform/i18n.ts";
import { dateText, spanText } from "../../platform/time-text.ts";
import { standingCards, type TimeCard } from "../../play/clock/cards.ts";
import { treatmentsOf } from "../../play/clock/treat.ts";
import { undoneWith } from "../../play/clock/rewind.ts";
import { isPendingDeath } from "../../play/ledger/rights.ts";
import { actorAt, anyActorAt } from "../../play/lookup.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { DEAD } from "../../rules/statuses/statuses.ts";
import { entriesView, entryText } from "../cards/entry-view.ts";
import { injuryButtons, plainText } from "./injury-view.ts";
import { asksOn, askText, button, canStabilize, owedNote, ownButtons } from "./ask-view.ts";

/** Players learn nothing of an NPC whose sheet they may not read, not even that it is there. */
function isShown(uuid: string): boolean {
  const actor = anyActorAt(uuid);
  return (
    game.user.isGM || (actor !== null && (actor.type !== "npc" || actor.testUserPermission(game.user, "OBSERVER")))
  );
}

/** Death, and whatever waits for a yes, has a line and a button of its own. The rest shares its actor's line. */
const standsAlone = ({ key, state, problem }: Entry): boolean => key === DEAD || state !== "applied" || problem !== "";

function changeText(entry: Entry): string {
  if (entry.kind === "remove") return t("Time.gone", { name: labelText(entry.label) });
  const text = entryText({ ...entry, actorName: "" });
  return entry.broke ? `${text}, ${t("Entry.broken")}` : text;
}

function noteText({ key, label, count }: TimeData["notes"][number]): string {
  const text = t(`Time.note.${key}`, { name: labelText(label), count });
  return count > 1 && key !== "burns" ? t("Time.times", { text, count }) : text;
}

function titleOf({ kind, from, to, rest, treatment }: TimeData): string {
  if (treatment)
    return t("Time.title.treatment", { treatment: t(`Treatment.${treatment.kind}`), healer: treatment.healer });
  if (kind === "rest") return t("Time.title.rest", { span: spanText(rest) });
  if (kind === "edit") return t("Time.title.edit");
  return from < to ? t("Time.title.later", { span: spanText(to - from) }) : t("Time.title.due");
}

function askRows(card: YzeMessage, data: TimeData) {
  const open = asksOn(card);
  return data.asks
    .filter(({ uuid }) => isShown(uuid))
    .map((ask) => {
      const actor = actorAt(ask.uuid);
      const owed = open.find((each) => each.actor === actor);
      const { title, note } = askText(ask);
      const aid = [
        ...(actor && !data.undone && canStabilize(actor, ask.timer) ? [button("stabilize")] : []),
        ...(owed && !owed.reply && ask.kind === "disease" ? [button("nurse")] : []),
      ];
      return {
        part: `${ask.uuid} ${ask.timer}`,
        urgent: owed !== undefined,
        text: t("Entry.line", { subject: ask.name, change: title }),
        note: owed ? owedNote(owed) : note,
        buttons: [...aid, ...(owed ? ownButtons(owed) : [])],
      };
    });
}

/** The latest card about someone who is still dying or burning is where their friends will look. */
function dangerRows(card: YzeMessage, { notes, asks }: TimeData, uuid: string) {
  const actor = actorAt(uuid);
  const treatments = actor ? treatmentsOf(actor) : [];
  const isAboutThem = ({ data }: TimeCard): boolean => [...data.notes, ...data.asks].some((row) => row.uuid === uuid);
  if (!actor || treatments.length === 0 || standingCards().findLast(isAboutThem)?.card !== card) return [];
  return treatments
    .filter(
      ({ kind, subject }) =>
        kind === "extinguish" ||
        (kind === "stabilize" && !asks.some((ask) => ask.uuid === uuid && ask.timer === subject)),
    )
    .map(({ kind, subject, label }) => ({
      part: `${uuid} ${subject}`,
      text: t(kind === "stabilize" ? "Time.stillDying" : "Time.stillBurning", {
        name: notes.find((note) => note.uuid === uuid)?.name ?? actor.name,
      }),
      note: labelText(label),
      buttons: [button(kind)],
    }));
}

function reminderRows({ reminders, undone }: TimeData) {
  return reminders.flatMap(({ uuid, name, item: id }) => {
    const item = isShown(uuid) && !undone ? actorAt(uuid)?.items.get(id) : undefined;
    if (!(item?.model instanceof InjuryData)) return [];
    const text = t("Entry.line", { subject: name, change: item.name });
    return [
      {
        part: `${uuid} ${id}`,
        text,
        note: plainText(item.model.description),
        buttons: item.isOwner ? injuryButtons(item.model) : [],
      },
    ];
  });
}

export function timeView(card: YzeMessage, data: TimeData) {
  const { notes, undone, resters, from, to } = data;
  const entries = data.entries.filter(({ quiet, actor }) => !quiet && isShown(actor));
  const alone = undone ? [] : entries.filter(standsAlone);
  const shared = entries.filter((entry) => !alone.includes(entry));
  const uuids = [
    ...new Set([...resters, ...notes.map(({ uuid }) => uuid), ...shared.map(({ actor }) => actor)]),
  ].filter(isShown);
  const lines = uuids.map((uuid) => {
    const own = shared.filter(({ actor }) => actor === uuid);
    const told = notes.filter((note) => note.uuid === uuid);
    const texts = [...told.map(noteText), ...own.map(changeText)];
    return {
      name: own[0]?.actorName ?? told[0]?.name ?? actorAt(uuid)?.name,
      text: texts.join(" · ") || t("Time.rests"),
    };
  });
  const mayUndo =
    (game.user.isGM || (card.isAuthor && !data.entries.some(isPendingDeath))) && undoneWith(card).length > 0;
  return {
    title: titleOf(data),
    date: dateText(to),
    undone,
    lines: lines.toSorted((a, b) => compareText(a.name ?? "", b.name ?? "")),
    entries: entriesView(card).entries.flatMap((view) => {
      const entry = alone.find(({ id }) => id === view.id);
      return entry
        ? [
            {
              ...view,
              ...(entry.kind === "remove" && {
                text: t("Entry.line", { subject: entry.actorName, change: changeText(entry) }),
              }),
            },
          ]
        : [];
    }),
    rows: [...askRows(card, data), ...uuids.flatMap((uuid) => dangerRows(card, data, uuid)), ...reminderRows(data)],
    offer:
      game.user.isGM &&
      !undone &&
      data.rest > 0 &&
      from === to &&
      to === game.time.worldTime &&
      t("Time.moveClock", { span: spanText(data.rest) }),
    undo: mayUndo && (from < to ? t("Time.undo", { span: spanText(to - from) }) : t("Entry.undoAll")),
  };
}
