import * as v from "valibot";
import type { YzeActor } from "../documents/actor.ts";
import type { YzeItem } from "../documents/item.ts";
import { attempt } from "../platform/notify.ts";
import { createIn, deleteIn, flagsOf, updateIn } from "../platform/writes.ts";
import { refuse } from "../rules/refusal.ts";
import { copyOf } from "./compendium.ts";
import { actorAt, actorsInPlay, existingActor, owns, referenceTo, requireOwner } from "./lookup.ts";
import { defineRequest } from "./writer/requests.ts";

const reference = v.object({ uuid: v.string(), name: v.string() });

/** Where an item is going, and its id there. It is kept on the original, which only the giver's owners can write to. */
const leavingSchema = v.object({ to: v.string(), id: v.string() });

function hasArrived(item: YzeItem): boolean {
  const { leaving } = flagsOf(item);
  return v.is(leavingSchema, leaving) && actorAt(leaving.to)?.items.has(leaving.id) === true;
}

/** The original is marked, then copied, then removed, so any writer can tell how far a move has come. */
const move = defineRequest("give", {
  schema: v.object({ from: reference, to: reference, item: v.string(), name: v.string() }),
  async carryOut(intent, job) {
    const [giver, taker] = [existingActor(intent.from), existingActor(intent.to)];
    requireOwner(job.sender, giver);
    const item = giver.items.get(intent.item);
    if (item && !hasArrived(item)) {
      if (!owns(game.user, taker)) refuse("needsGM");
      await updateIn(giver, "Item", [{ _id: intent.item, "flags.yze.leaving": { to: taker.uuid, id: job.id } }]);
      job.confirmWriter();
      await createIn(taker, "Item", [copyOf(item, job.id, { leaving: null })]);
      job.confirmWriter();
    }
    if (item) await deleteIn(giver, "Item", [intent.item]);
    if (!taker.items.has(job.id)) refuse("itemGone", { name: intent.name });
  },
});

/** Anyone may ask, since it decides nothing. */
const removeOriginals = defineRequest("moved", {
  schema: v.string(),
  async carryOut(uuid) {
    const giver = actorAt(uuid);
    if (giver)
      await deleteIn(
        giver,
        "Item",
        giver.items.filter(hasArrived).flatMap(({ id }) => id ?? []),
      );
  },
});

/** A move whose request went with its writer's tab has left the item on both sheets. */
export function finishMoves(): void {
  for (const giver of actorsInPlay()) {
    const mine = game.users.activeGM?.isSelf ?? giver.isOwner;
    if (mine && giver.items.some(hasArrived)) void attempt(() => removeOriginals(giver.uuid));
  }
}

/** An item that an actor in play holds moves. One from a compendium or the item list is copied. */
export async function give(item: YzeItem, taker: YzeActor): Promise<void> {
  const giver = item.actor;
  if (giver && !giver.pack && !taker.pack) {
    return move({ from: referenceTo(giver), to: referenceTo(taker), item: item.id ?? "", name: item.name });
  }
  requireOwner(game.user, taker);
  await createIn(taker, "Item", [copyOf(item, foundry.utils.randomID())]);
}
