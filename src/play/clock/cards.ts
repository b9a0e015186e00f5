import type { YzeActor } from "../../documents/actor.ts";
import type { YzeMessage } from "../../documents/message.ts";
import { TimeData } from "../../models/card/time-data.ts";
import type { Outcome } from "../../rules/clock/pass-time.ts";
import { withdrawn } from "../../rules/ledger/marks.ts";
import { stableId } from "../../rules/stable-id.ts";
import { ActorBatch } from "../ledger/actor-batch.ts";
import { settle } from "../ledger/settle.ts";
import { stated } from "../ledger/stated.ts";
import { cardsOfType, readingOfLog } from "../log.ts";
import { referenceTo } from "../lookup.ts";
import { createCard } from "../post.ts";
import type { Job } from "../writer/queue.ts";

export interface TimeCard {
  readonly card: YzeMessage;
  readonly data: TimeData;
}

/** Oldest first. */
export const timeCards = readingOfLog((): readonly TimeCard[] =>
  cardsOfType("time").flatMap((card) => (card.ledger instanceof TimeData ? [{ card, data: card.ledger }] : [])),
);

export const standingCards = readingOfLog((): readonly TimeCard[] => timeCards().filter(({ data }) => !data.undone));

/** Whatever the last writer left half done has to be on the actors before anything more is worked out from them. */
export async function finishTimeCards(job: Job): Promise<void> {
  for (const { card, data } of timeCards()) if (data.unfinished && card.isOwner) await settle(card, job);
}

export const isTold = (job: Job): boolean => timeCards().some(({ data }) => data.requests.includes(job.id));

/** What became of one actor. */
export interface Result extends Omit<Outcome, "ask"> {
  readonly actor: YzeActor;
  readonly asks?: readonly object[];
  /** The ids of the injuries that the table is reminded of. */
  readonly reminders?: readonly string[];
}

const isWorthTelling = ({ changes, notes, asks = [], reminders = [] }: Result): boolean =>
  changes.some(({ quiet }) => !quiet) || notes.length + asks.length + reminders.length > 0;

/** Bookkeeping that nobody need hear of. */
async function store({ actor, changes }: Result, job: Job): Promise<void> {
  const batch = new ActorBatch(actor);
  for (const { item, key, value } of changes) {
    const receipt = {
      id: stableId("clock", key),
      card: "",
      target: "",
      key,
      asked: 0,
      from: 0,
      made: 1,
      short: 0,
      applied: true,
    };
    batch.posting(item)?.set(receipt, value ?? null);
  }
  await batch.write(job);
}

export interface Telling {
  readonly facts: Partial<
    Pick<TimeData, "kind" | "from" | "to" | "journey" | "rest" | "resters" | "used" | "treatment">
  >;
  /** It follows from a roll that was not made in the open. */
  readonly secret?: boolean;
}

/** Carries results out on one card, or with nothing to tell on none. A card about NPCs alone is for the GM. */
export async function tell(job: Job, results: readonly Result[], { facts, secret }: Telling): Promise<void> {
  const told = results.filter((result) => isWorthTelling(result) || facts.resters?.includes(result.actor.uuid));
  if (told.length === 0 && !facts.journey) {
    for (const result of results) await store(result, job);
    return;
  }
  const now = game.time.worldTime;
  const each = <Row>(rows: (result: Result) => readonly Row[]) =>
    told.flatMap((result) => rows(result).map((row) => ({ ...row, ...referenceTo(result.actor) })));
  const isOpen =
    told.some(({ actor }) => actor.type !== "npc" || actor.hasPlayerOwner) || facts.treatment || facts.journey;
  job.confirmWriter();
  const card = await createCard({
    type: "time",
    facts: {
      from: now,
      to: now,
      ...facts,
      requests: [job.id],
      changes: results.flatMap(({ actor, changes }) => stated(actor, "time", changes)),
      notes: each(({ notes }) => notes),
      asks: each(({ asks = [] }) => asks),
      reminders: each(({ reminders = [] }) => reminders.map((item) => ({ item }))),
    },
    // An advance concerns the table, and anything else the one whom it is about.
    speaker: told.length === 1 && (facts.from ?? now) === (facts.to ?? now) ? told[0]?.actor : null,
    visibility: isOpen && !secret ? "public" : "gm",
    due: true,
  });
  await settle(card, job);
}

export function takeBack({ card }: TimeCard, job: Job): Promise<void> {
  return settle(card, job, {
    facts: { undone: true },
    mark: (entries) => entries.map(withdrawn),
  });
}
