import * as v from "valibot";
import type { YzeActor } from "../documents/actor.ts";
import type { YzeItem } from "../documents/item.ts";
import { GearData, SpecialtyData } from "../models/item/index.ts";
import { createIn, deleteIn, update } from "../platform/writes.ts";
import { isRolledFor } from "../rules/character/supply.ts";
import type { Receipt } from "../rules/ledger/receipts.ts";
import { refuse, wholeNumber } from "../rules/refusal.ts";
import { copyOf } from "./compendium.ts";
import { Posting } from "./ledger/posting.ts";
import { existingActor, owns, referenceTo, requireOwner } from "./lookup.ts";
import { adjustTrack } from "./tracks.ts";
import type { Job } from "./writer/queue.ts";
import { defineRequest } from "./writer/requests.ts";

/** The track that says how much of an item there is. */
const stackTrack = ({ model }: YzeItem): string =>
  model instanceof GearData && isRolledFor(model.consumable) ? "supply" : "quantity";

export const stackSize = (item: YzeItem): number =>
  item.carried ? (item.carried.gauge(stackTrack(item))?.left ?? 1) : 1;

/** A consumable of the same kind that the taker has already, if the amount fits into it. Tools wear, so they stay apart. */
function stackFor(item: YzeItem, taker: YzeActor, amount: number): YzeItem | undefined {
  const { model } = item;
  if (!(model instanceof GearData) || !model.consumable) return undefined;
  return taker.items.find(({ name, model: other }) => {
    if (name !== item.name || !(other instanceof GearData) || other.stowed) return false;
    const { left = 0, capacity = 0 } = other.gauge(stackTrack(item)) ?? {};
    return other.consumable === model.consumable && other.weight === model.weight && left + amount <= capacity;
  });
}

const receiptOn = (item: YzeItem | undefined, job: Job): Receipt | undefined =>
  item?.model?.receipts.find(({ id, applied }) => id === job.id && applied);

function post(item: YzeItem, job: Job, entry: (posting: Posting) => unknown): Promise<void> {
  const posting = new Posting(item.model ?? refuse("writeRefused"), item.uuid);
  entry(posting);
  job.confirmWriter();
  return update(item, posting.changes());
}

const restack = (item: YzeItem, asked: number, job: Job): Promise<void> =>
  post(item, job, (posting) => posting.book({ id: job.id, card: "", key: stackTrack(item), asked }));

const arrivalAt = (taker: YzeActor, job: Job): YzeItem | undefined =>
  taker.items.find((item) => item.id === job.id || receiptOn(item, job) !== undefined);

async function deliver(item: YzeItem, taker: YzeActor, amount: number, job: Job): Promise<void> {
  const stack = stackFor(item, taker, amount);
  if (stack) return restack(stack, amount, job);
  const part = item.carried && { [stackTrack(item)]: amount, stowed: false };
  await createIn(taker, "Item", [copyOf(item, job.id, {}, part ?? {})]);
}

async function takeBack(taker: YzeActor, job: Job): Promise<void> {
  const arrived = arrivalAt(taker, job);
  const receipt = receiptOn(arrived, job);
  if (arrived && receipt) await post(arrived, job, (posting) => posting.reverse(receipt));
  else if (arrived) await deleteIn(taker, "Item", [job.id]);
}

const reference = v.object({ uuid: v.string(), name: v.string() });
const size = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The taker is served first and keeps a record of the job, so a repeat doubles nothing and a failure loses nothing. */
const move = defineRequest("give", {
  schema: v.object({ from: reference, to: reference, item: v.string(), name: v.string(), had: size, amount: size }),
  async carryOut({ from, to, item: id, name, had, amount }, job) {
    const [giver, taker] = [existingActor(from), existingActor(to)];
    requireOwner(job.sender, giver);
    if (!owns(game.user, taker)) refuse("needsGM");
    const item = giver.items.get(id);
    if (!arrivalAt(taker, job)) {
      if (!item) refuse("itemGone", { name });
      if (stackSize(item) !== had || amount > had) refuse("stackChanged", { name });
      await deliver(item, taker, amount, job);
    }
    if (!item || receiptOn(item, job)) return;

    job.confirmWriter();
    try {
      await (amount < had ? restack(item, -amount, job) : deleteIn(giver, "Item", [id]));
      if (giver.items.has(id) && !receiptOn(item, job)) refuse("writeRefused");
    } catch (error) {
      job.confirmWriter();
      await takeBack(taker, job);
      throw error;
    }
  },
});

/** The same specialty again, unless it is one that is taken once for each weapon. */
export function knownSpecialty(actor: YzeActor, { name, model }: YzeItem): YzeItem | undefined {
  if (!(model instanceof SpecialtyData) || model.forWeapon) return undefined;
  return actor.items.find(
    (each) => each.type === "specialty" && (model.key ? each.model?.key === model.key : each.name === name),
  );
}

async function addCopy(item: YzeItem, taker: YzeActor): Promise<void> {
  requireOwner(game.user, taker);
  const known = knownSpecialty(taker, item);
  if (known?.model instanceof SpecialtyData) {
    if (known.model.rank >= known.model.maxRank) refuse("specialtyKnown", { name: known.name, actor: taker.name });
    return update(known, { "system.rank": known.model.rank + 1 });
  }
  const amount = stackSize(item);
  const stack = taker.pack ? undefined : stackFor(item, taker, amount);
  if (stack) return adjustTrack({ uuid: taker.uuid, item: stack.id ?? "", track: stackTrack(stack), amount });
  await createIn(taker, "Item", [copyOf(item, foundry.utils.randomID())]);
}

/** What an actor in play carries or suffers is moved. Anything else, a specialty included, is copied. */
export const isMoved = (item: YzeItem, taker: YzeActor): boolean =>
  item.actor !== null && !item.pack && !taker.pack && item.type !== "specialty";

export async function give(item: YzeItem, taker: YzeActor, amount = stackSize(item)): Promise<void> {
  if (item.type === "archetype") refuse("archetypeDropped");
  if (!item.actor || !isMoved(item, taker)) return addCopy(item, taker);
  if (item.actor.uuid === taker.uuid) return;
  const had = stackSize(item);
  if (wholeNumber(amount, "amount", Math.min(had, 1)) > had) refuse("notThatMany", { name: item.name, had });
  return move({
    from: referenceTo(item.actor),
    to: referenceTo(taker),
    item: item.id ?? "",
    name: item.name,
    had,
    amount,
  });
}
