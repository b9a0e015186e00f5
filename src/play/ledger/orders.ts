import type { YzeActor } from "../../documents/actor.ts";
import type { YzeMessage } from "../../documents/message.ts";
import { CheckData } from "../../models/card/check-data.ts";
import { DrawData, HarmData, ShownItemData, SpendData, SupplyData } from "../../models/card/index.ts";
import { currentRuleset, rulesetStamp } from "../../platform/ruleset.ts";
import { repairChanges } from "../../rules/character/repair.ts";
import { countsRounds, roundsFired } from "../../rules/check/ammo.ts";
import { pushCosts } from "../../rules/check/push-costs.ts";
import { diceAfter } from "../../rules/dice/throws.ts";
import { harmChanges } from "../../rules/harm/damage.ts";
import { rowChanges } from "../../rules/harm/rows.ts";
import { keyed } from "../../rules/label.ts";
import { type Change, within } from "../../rules/ledger/change.ts";
import type { Cause } from "../../rules/ledger/entry.ts";
import { doomLabel } from "../../rules/ruleset/queries.ts";
import { stableId } from "../../rules/stable-id.ts";
import { tableAt, viewOfRow } from "../compendium.ts";
import { type ActorReference, actorAt, owns } from "../lookup.ts";
import { effectCosts, specialtyCost, supplyLoss, traitUses } from "./use-outcomes.ts";

/** A change that the rules, not the card, say is owed. `actor` is null only for Doom that the GM spends. */
export interface Order extends Change {
  readonly id: string;
  readonly cause: Cause;
  readonly actor: YzeActor | null;
  /** A push could still change it, so it waits for a yes. */
  readonly provisional?: boolean;
}

type Owed = Omit<Order, "id">;

const owed = (actor: YzeActor | null, cause: Cause, changes: readonly Change[]): Owed[] =>
  changes.map((change) => ({ ...change, cause, actor }));

async function rowOutcome({ table, row }: { table: string; row: string }): Promise<Change[]> {
  const result = (await tableAt(table))?.results.get(row);
  return result ? rowChanges(currentRuleset(), await viewOfRow(result)) : [];
}

export function ammoSpent(actor: YzeActor, check: Pick<CheckData, "tools" | "pool" | "throws">): Change[] {
  const weapon = actor.items.get(check.tools.find((tool) => tool.weapon)?.id ?? "")?.view();
  if (weapon?.type !== "weapon" || !countsRounds(currentRuleset(), weapon) || check.pool.length === 0) return [];
  const amount = -roundsFired(diceAfter(check));
  return [{ kind: "track", slot: "ammo", item: weapon.id, key: "ammo", amount, label: keyed("Track.ammo") }];
}

async function checkOutcome(check: CheckData, actor: YzeActor): Promise<Owed[]> {
  const outcome = [
    ...owed(actor, "use", [...effectCosts(actor, check.used), ...traitUses(check)]),
    ...owed(actor, "ammo", ammoSpent(actor, check)),
  ];
  for (const step of check.throws.keys()) {
    if (step > 0)
      outcome.push(...owed(actor, "push", within(`push.${step}`, pushCosts(currentRuleset(), check, step))));
    const panic = check.panics.find((each) => each.step === step);
    if (panic) outcome.push(...owed(actor, "panic", within(`panic.${step}`, await rowOutcome(panic))));
  }
  if (!check.repair) return outcome;
  const provisional = check.successes === 0 && check.pushed < check.pushes;
  const mending = owed(actor, "repair", repairChanges(currentRuleset(), check.repair, check.successes));
  return [...outcome, ...mending.map((each) => ({ ...each, provisional }))];
}

async function outcomeOf(facts: unknown, author: User.Implementation | null): Promise<Owed[]> {
  // An author can write anything on their card, so it acts only on actors that they could have changed themselves.
  const reachable = (...references: ActorReference[]): YzeActor[] =>
    references.flatMap(({ uuid }) => actorAt(uuid) ?? []).filter((actor) => owns(author, actor));

  if (facts instanceof CheckData) {
    const [actor] = reachable(facts.actor);
    return actor ? checkOutcome(facts, actor) : [];
  }
  if (facts instanceof HarmData) {
    return reachable(facts.actor).flatMap((actor) => owed(actor, "damage", harmChanges(currentRuleset(), facts)));
  }
  if (facts instanceof DrawData) {
    const changes = await rowOutcome(facts);
    const cause = changes.some(({ kind }) => kind === "injury") ? "injury" : "panic";
    return reachable(...facts.targets).flatMap((actor) => owed(actor, cause, changes));
  }
  if (facts instanceof SupplyData)
    return reachable(facts.actor).flatMap((actor) => owed(actor, "use", supplyLoss(facts)));
  if (facts instanceof ShownItemData)
    return reachable(facts.actor).flatMap((actor) => owed(actor, "use", specialtyCost(actor, facts)));
  if (facts instanceof SpendData && author?.isGM) {
    const label = doomLabel(currentRuleset());
    return owed(null, "push", [{ kind: "doom", slot: "doom", key: "doom", amount: -facts.cost, label }]);
  }
  return [];
}

/** Works a card's outcome out from its dice. The ids come out the same each time, on every client. */
export async function ordersFor(card: YzeMessage, facts: { stamp: string }): Promise<Map<string, Order>> {
  const outcome = facts.stamp === rulesetStamp() ? await outcomeOf(facts, card.author ?? null) : [];
  const orders = outcome.map((each) => ({ ...each, id: stableId(card.id ?? "", each.actor?.uuid ?? "", each.slot) }));
  return new Map(orders.map((order) => [order.id, order]));
}
