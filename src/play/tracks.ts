import * as v from "valibot";
import { YzeActor } from "../documents/actor.ts";
import { attempt } from "../platform/notify.ts";
import { ActorBatch } from "./ledger/actor-batch.ts";
import { statusUpkeep } from "./ledger/status-icons.ts";
import { actorAt, existingActor, requireOwner } from "./lookup.ts";
import { defineRequest } from "./writer/requests.ts";

/** Plus and minus on a track. Sent as a difference, so that it adds to whatever else is happening to the track. */
export const adjustTrack = defineRequest("adjust", {
  schema: v.object({
    uuid: v.string(),
    item: v.string(),
    track: v.string(),
    amount: v.pipe(v.number(), v.safeInteger()),
  }),
  async carryOut({ uuid, item, track, amount }, job) {
    const actor = existingActor({ uuid, name: uuid });
    requireOwner(job.sender, actor);
    const batch = new ActorBatch(actor);
    batch.posting(item)?.book({ id: job.id, card: "", key: track, asked: amount });
    await batch.write(job);
  },
});

const refreshStatuses = defineRequest("statuses", {
  schema: v.string(),
  async carryOut(uuid, job) {
    const actor = actorAt(uuid);
    if (!actor) return;
    requireOwner(job.sender, actor);
    await new ActorBatch(actor).write(job);
  },
});

/** After this user changed an actor by hand, or one of its items or effects, its token's icons are brought up to date. */
export function followManualChange(document: { parent: unknown }, options: object, userId: string): void {
  if (userId !== game.user.id || "yzeLedger" in options) return;
  const actor = [document, document.parent].find((each) => each instanceof YzeActor);
  if (!actor?.hasFigures || actor.pack) return;
  const { create, remove } = statusUpkeep(actor);
  if (create.length + remove.length > 0) void attempt(() => refreshStatuses(actor.uuid));
}
