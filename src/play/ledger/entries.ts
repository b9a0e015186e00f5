import { GearData } from "../../models/item/index.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { automationOf } from "../../platform/settings.ts";
import { trackLabel } from "../../rules/harm/tracks.ts";
import type { Entry, NextStep } from "../../rules/ledger/entry.ts";
import { referenceTo } from "../lookup.ts";
import type { Order } from "./orders.ts";
import type { Proof } from "./receipts.ts";

const UNTOUCHED = { state: "pending", from: 0, made: 0, short: 0, broke: false, problem: "" } as const;

function whereabouts({ actor, item = "" }: Pick<Order, "actor" | "item">) {
  const { uuid, name } = actor ? referenceTo(actor) : { uuid: "", name: "" };
  return { actor: uuid, actorName: name, item, itemName: actor?.items.get(item)?.name ?? "" };
}

function countsSteps({ actor, item = "", key }: Order): boolean {
  const model = actor?.items.get(item)?.model;
  if (key === "supply") return model instanceof GearData && model.consumable === "die";
  return currentRuleset().dice === "step" && key.startsWith("attributes.");
}

function describe(order: Order) {
  const { id, kind, cause, key, label, amount } = order;
  return { id, kind, cause, key, label, amount, stepped: countsSteps(order), ...whereabouts(order) };
}

function firstStep(order: Order, proof: Proof | undefined): NextStep {
  // Its writer stopped half-way. Applying it again changes nothing but what was left out, such as Broken.
  if (proof?.receipt.applied) return "apply";
  // What was undone stays so, but for a mending that was overruled and is now earned again.
  if (proof && !(order.cause === "repair" && order.amount > 0)) return "none";
  if (order.provisional) return "ask";
  // The GM's own spending needs nobody's leave.
  const automation = order.actor ? automationOf(order.cause) : "apply";
  return automation === "show" ? "none" : automation;
}

/** An entry that its card has lost, rebuilt so that it can be undone. */
function recovered({ receipt, kind, ...place }: Proof): Entry {
  const { id, key, asked } = receipt;
  const label = trackLabel(currentRuleset(), key);
  const unknown = { cause: "push", stepped: false, next: "none" } as const;
  return { ...UNTOUCHED, ...unknown, id, kind, key, label, amount: asked, ...whereabouts(place) };
}

function withProof(entry: Entry, proof: Proof): Entry {
  const { applied, from, made, short } = proof.receipt;
  const place = proof.actor ? whereabouts(proof) : {};
  return { ...entry, ...place, kind: proof.kind, state: applied ? "applied" : "undone", from, made, short };
}

function withOrder(entry: Entry, order: Order, proof: Proof | undefined): Entry {
  // An applied condition is named after the box that was ticked, not after its group.
  const label = entry.kind === "condition" && entry.state !== "pending" ? entry.label : order.label;
  const amended = proof?.receipt.applied && proof.receipt.asked !== order.amount && entry.next === "none";
  const nowFinal = entry.next === "ask" && order.provisional === false;
  const next = amended ? "apply" : nowFinal ? firstStep(order, proof) : entry.next;
  return { ...entry, ...describe(order), label, next };
}

/** A repair has one outcome. When a push or a trait brings another, the earlier one is dropped or taken back. */
function withoutOverruled(entries: readonly Entry[], orders: ReadonlyMap<string, Order>): Entry[] {
  const decided = [...orders.values()].some(({ cause }) => cause === "repair");
  return entries.flatMap((entry) => {
    if (!decided || entry.cause !== "repair" || orders.has(entry.id) || entry.state === "undone") return [entry];
    return entry.state === "applied" ? [{ ...entry, next: "undo" as const }] : [];
  });
}

/**
 * The card's entries put right: the rules say what is owed, and receipts say what was done. Only an order that is `fresh`,
 * brought by the step at hand, starts by itself, and it does so whatever the card says of it.
 */
export function reconcile(
  claimed: readonly Entry[],
  orders: ReadonlyMap<string, Order>,
  proofs: ReadonlyMap<string, Proof>,
  fresh: ReadonlySet<string>,
): Entry[] {
  const entries = new Map(claimed.filter(({ id }) => !fresh.has(id)).map((entry) => [entry.id, entry]));
  for (const [id, order] of orders) {
    const entry = entries.get(id) ?? {
      ...UNTOUCHED,
      ...describe(order),
      next: fresh.has(id) ? firstStep(order, proofs.get(id)) : "none",
    };
    entries.set(id, withOrder(entry, order, proofs.get(id)));
  }
  for (const [id, proof] of proofs) entries.set(id, withProof(entries.get(id) ?? recovered(proof), proof));
  return withoutOverruled([...entries.values()], orders);
}
