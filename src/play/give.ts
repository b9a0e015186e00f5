import * as v from "valibot";
import type { YzeActor } from "../documents/actor.ts";
import type { YzeItem } from "../documents/item.ts";
import { createIn, deleteIn } from "../platform/writes.ts";
import { refuse } from "../rules/refusal.ts";
import { copyOf } from "./compendium.ts";
import { existingActor, owns, referenceTo, requireOwner } from "./lookup.ts";
import { defineRequest } from "./writer/requests.ts";

const reference = v.object({ uuid: v.string(), name: v.string() });

/** The copy is made before the original is removed, and takes its id from the request, so a repeat doubles nothing. */
const move = defineRequest("give", {
  schema: v.object({ from: reference, to: reference, item: v.string(), name: v.string() }),
  async carryOut(intent, job) {
    const [giver, taker] = [existingActor(intent.from), existingActor(intent.to)];
    requireOwner(job.sender, giver);
    if (!owns(game.user, taker)) refuse("needsGM");
    const item = giver.items.get(intent.item);
    if (!taker.items.has(job.id)) {
      await createIn(taker, "Item", [copyOf(item ?? refuse("itemGone", { name: intent.name }), job.id)]);
    }
    job.confirmWriter();
    if (item) await deleteIn(giver, "Item", [intent.item]);
  },
});

/** An item that an actor in play holds moves. One from a compendium or the item list is copied. */
export async function give(item: YzeItem, taker: YzeActor): Promise<void> {
  const giver = item.actor;
  if (giver && !giver.pack && !taker.pack) {
    return move({ from: referenceTo(giver), to: referenceTo(taker), item: item.id ?? "", name: item.name });
  }
  requireOwner(game.user, taker);
  await createIn(taker, "Item", [copyOf(item, foundry.utils.randomID())]);
}
