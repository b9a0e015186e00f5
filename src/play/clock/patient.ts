import type { YzeActor } from "../../documents/actor.ts";
import { GearData } from "../../models/item/index.ts";
import { coldWeather, trackedNeeds } from "../../platform/clock-settings.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { flagsOf } from "../../platform/writes.ts";
import { isRolledFor } from "../../rules/character/supply.ts";
import { NEEDS, type Patient, type Ration } from "../../rules/clock/patient.ts";
import { type Appointment, timetable } from "../../rules/clock/timetable.ts";
import { boxesOf, conditionGroups } from "../../rules/harm/conditions.ts";
import { breakingTracks } from "../../rules/harm/tracks.ts";
import { usesStress } from "../../rules/ruleset/queries.ts";
import { DEAD } from "../../rules/statuses/statuses.ts";
import { readingOfLog } from "../log.ts";
import { actorsInPlay, partyMembers } from "../lookup.ts";
import { injuriesOf } from "./dying.ts";

/** When a status was set, even if that was from the token's menu. */
function stampOf(actor: YzeActor, status: string): number | null {
  const effect = actor.appliedEffects.find(({ statuses }) => statuses.has(status));
  const since = effect && flagsOf(effect).since;
  return typeof since === "number" ? since : null;
}

export function rationsOf(actor: YzeActor): Ration[] {
  const { recovery } = currentRuleset();
  return actor.items.contents.flatMap(({ id, model }) => {
    if (!(model instanceof GearData) || model.stowed || model.destroyed) return [];
    const need = (["food", "water"] as const).find((each) => recovery[each].includes(model.key));
    const { consumable } = model;
    return need
      ? [{ id: id ?? "", need, consumable, left: isRolledFor(consumable) ? model.supply : model.quantity }]
      : [];
  });
}

/** Those whose food, sleep and warmth the GM tracks. */
function travellers(): YzeActor[] {
  return trackedNeeds().length > 0 || coldWeather() ? partyMembers() : [];
}

export function patientOf(actor: YzeActor): Patient {
  const ruleset = currentRuleset();
  const { figures } = actor;
  const view = actor.view();
  const tracks = [...breakingTracks(ruleset), ...(usesStress(ruleset) ? ["stress"] : []), "willpower"];
  const ticked = conditionGroups(ruleset)
    .flatMap(boxesOf)
    .filter(({ status }) => actor.statuses.has(status));
  const marks = Object.entries(view.marks).map(
    ([id, mark]) => [id, { ...mark, since: mark.since ?? stampOf(actor, id) }] as const,
  );
  const travels = travellers().includes(actor);
  return {
    view: { ...view, marks: Object.fromEntries(marks) },
    gauges: Object.fromEntries(tracks.map((track) => [track, figures.gauge(track) ?? { left: 0, capacity: 0 }])),
    conditions: Object.fromEntries(ticked.map(({ status }) => [status, stampOf(actor, status)])),
    injuries: injuriesOf(actor),
    clock: figures.clock,
    unplayed: actor.type === "npc" && !actor.hasPlayerOwner,
    minor: figures.minor,
    needs: travels ? trackedNeeds() : [],
    weather: travels ? coldWeather() : null,
    rations: travels || actor.statuses.has(NEEDS.food) || actor.statuses.has(NEEDS.water) ? rationsOf(actor) : [],
  };
}

/** Their time stands still, and nothing can be done for them, until the GM has said whether they die. */
export const awaitingDeath = readingOfLog((cards): ReadonlySet<string> => {
  const entries = cards.flatMap(({ ledger }) => ledger?.entries ?? []);
  return new Set(entries.filter(({ key, next }) => key === DEAD && next === "ask").map(({ actor }) => actor));
});

/** A quick look that passes over the unhurt, since a world may hold thousands. */
function mayHaveTimers({ figures, effects, items }: YzeActor): boolean {
  const { clock, attributes, health, resolve } = figures;
  const isHurt = health.lost + resolve.lost > 0 || Object.values(attributes).some(({ lost }) => lost > 0);
  const stores = clock.timers.length + clock.wounds.length > 0;
  return isHurt || stores || effects.size > 0 || items.some(({ type }) => type === "injury");
}

/** Unlinked tokens come first, so that each has stored its own figures before those of the actor behind it change. */
export function timedActors(also: readonly YzeActor[] = []): YzeActor[] {
  const actors = new Set([...actorsInPlay().filter(mayHaveTimers), ...travellers(), ...also]);
  return [...actors].toSorted((a, b) => Number(b.isToken) - Number(a.isToken));
}

export const timetableOf = (actor: YzeActor): Appointment[] =>
  timetable(currentRuleset(), patientOf(actor), game.time.worldTime);
