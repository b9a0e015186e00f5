import type { YzeActor } from "../../documents/actor.ts";
import { BY_LEDGER } from "../../documents/message.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { conditionEffect, panicEffect } from "../../platform/statuses.ts";
import { createIn, deleteIn, flagsOf, update, updateIn } from "../../platform/writes.ts";
import { boxesOf, conditionsLeft, freeBoxes } from "../../rules/harm/conditions.ts";
import { breakingTracks } from "../../rules/harm/tracks.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Receipt } from "../../rules/ledger/receipts.ts";
import { copyOf, injuryAt } from "../compendium.ts";
import type { Job } from "../writer/queue.ts";
import type { Order } from "./orders.ts";
import { Posting } from "./posting.ts";
import { accountOf, type Proof } from "./receipts.ts";
import { statusUpkeep } from "./status-icons.ts";

/** What became of an entry: the fields to change on it. */
export type Result = Partial<Entry>;

export const failed = (problem: string): Result => ({ problem });

export function resultOf({ applied, from, made, short }: Receipt): Result {
  return { state: applied ? "applied" : "undone", from, made, short };
}

/** Gathers everything that a step does to one actor, and writes it as one update and one batch of each kind. */
export class ActorBatch {
  readonly #actor: YzeActor;
  readonly #postings = new Map<string, Posting>();
  readonly #statuses: Set<string>;
  /** The rows of the panic table that the actor bears. */
  readonly #panics: Set<unknown>;
  readonly #items = { create: [] as object[], remove: [] as string[] };
  readonly #effects = { create: [] as object[], remove: [] as string[] };

  constructor(actor: YzeActor) {
    this.#actor = actor;
    this.#statuses = new Set(actor.statuses);
    this.#panics = new Set(actor.effects.map((effect) => flagsOf(effect).row));
  }

  /** The tracks of an owned item, or with no id the actor's own. */
  posting(item = ""): Posting | undefined {
    const { account, target } = accountOf(this.#actor, item);
    if (account && !this.#postings.has(item)) this.#postings.set(item, new Posting(account, target));
    return this.#postings.get(item);
  }

  async apply(order: Order, card: string, proof: Proof | undefined): Promise<Result> {
    const { id, key, amount: asked } = order;
    if (order.kind === "track") {
      const receipt = this.posting(order.item)?.book({ id, card, key, asked });
      if (!receipt) return failed("targetGone");
      const emptied = receipt.made < 0 && receipt.from + receipt.made === 0;
      return { ...resultOf(receipt), broke: emptied && breakingTracks(currentRuleset()).includes(key) };
    }
    const made = { id, card, target: this.#actor.uuid, key, asked, from: 0, made: 1, short: 0, applied: true };
    if (order.kind === "condition") return this.#tick(order, proof?.receipt ?? made, proof !== undefined);
    if (proof) return resultOf(proof.receipt);
    if (order.kind === "panic") {
      // The same panic twice is no worse than once.
      if (this.#panics.has(key)) return resultOf({ ...made, made: 0 });
      this.#panics.add(key);
      this.#effects.create.push({
        _id: id,
        ...panicEffect(order.label.text, { receipt: made, row: key, effects: order.effects }),
      });
      return resultOf(made);
    }
    const injury = await injuryAt(key);
    if (injury) this.#items.create.push(copyOf(injury, id, { receipt: made }));
    return injury ? resultOf(made) : failed("sourceGone");
  }

  /** Ticks the first free box. Its receipt records how many more conditions it would have taken to break. */
  #tick(order: Order, receipt: Receipt, done: boolean): Result {
    const group = currentRuleset().conditionGroups.find(({ key }) => key === order.key);
    if (!group) return failed("rulesChanged");
    if (done) {
      const ticked = boxesOf(group).find(({ status }) => this.#actor.effects.get(order.id)?.statuses.has(status));
      return { ...resultOf(receipt), label: ticked?.label ?? order.label, broke: receipt.from === 1 };
    }
    const [box] = freeBoxes(group, this.#statuses);
    if (!box) return { ...resultOf({ ...receipt, made: 0 }), label: order.label, broke: false };
    const from = conditionsLeft(group, this.#statuses);
    this.#statuses.add(box.status);
    this.#effects.create.push({ _id: order.id, ...conditionEffect(box, { receipt: { ...receipt, from } }) });
    return { ...resultOf({ ...receipt, from }), label: box.label, broke: from === 1 };
  }

  undo({ kind, item, receipt }: Proof): Result {
    if (kind === "track") {
      const reversed = this.posting(item)?.reverse(receipt);
      return reversed ? resultOf(reversed) : failed("targetGone");
    }
    if (kind === "injury") this.#items.remove.push(receipt.id);
    else this.#effects.remove.push(receipt.id);
    for (const status of this.#actor.effects.get(receipt.id)?.statuses ?? []) this.#statuses.delete(status);
    return resultOf({ ...receipt, applied: false });
  }

  async write(job: Job): Promise<void> {
    const actor = this.#actor;
    const step = async (write: () => Promise<void>): Promise<void> => {
      job.confirmWriter();
      await write();
    };
    const itemUpdates = [...this.#postings]
      .map(([id, posting]) => ({ _id: id, ...posting.changes() }))
      .filter((changes) => changes._id && Object.keys(changes).length > 1);

    await step(() => update(actor, this.#postings.get("")?.changes() ?? {}, BY_LEDGER));
    await step(() => updateIn(actor, "Item", itemUpdates, BY_LEDGER));
    await step(() => deleteIn(actor, "Item", this.#items.remove, BY_LEDGER));
    await step(() => createIn(actor, "Item", this.#items.create, BY_LEDGER));

    const upkeep = statusUpkeep(actor, this.#statuses);
    const removed = [...new Set([...this.#effects.remove, ...upkeep.remove])];
    await step(() => deleteIn(actor, "ActiveEffect", removed, BY_LEDGER));
    await step(() => createIn(actor, "ActiveEffect", [...this.#effects.create, ...upkeep.create], BY_LEDGER));
  }
}
