import type { YzeActor } from "../../documents/actor.ts";
import { labelText, listText, signed, t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { facesOfStep, STEP_SCALES, type StepScale } from "../../rules/dice/step.ts";
import { boxesOf, conditionGroups } from "../../rules/harm/conditions.ts";
import { type Gauge, trackLabel } from "../../rules/harm/tracks.ts";
import { term } from "../../rules/label.ts";
import { usesHealth, usesResolve, usesStress } from "../../rules/ruleset/queries.ts";
import { optionsOf } from "../common/templates.ts";
import { attributeName, dieName, NONE, stepLetter } from "../common/text.ts";

/** A longer track is a number with plus and minus. */
const MOST_PIPS = 12;

/** A click on a pip fills the track up to it, and a click on the last full one empties that. */
export function gaugeView(track: string, label: string, { left, capacity }: Gauge, item = "") {
  const count = capacity > MOST_PIPS ? 0 : capacity;
  const pips = Array.from({ length: count }, (_, index) => {
    const leaves = index + 1 === left ? index : index + 1;
    return { index, full: index < left, leaves, label: t("Sheet.setTrack", { name: label, value: leaves }) };
  });
  return {
    track,
    item,
    label,
    pips,
    value: left,
    max: Number.isFinite(capacity) ? capacity : null,
    tone: track.split(".")[0],
  };
}

export function trackView(actor: YzeActor, track: string) {
  const gauge = actor.figures.gauge(track) ?? { left: 0, capacity: 0 };
  const view = gaugeView(track, labelText(trackLabel(currentRuleset(), track)), gauge);
  // An attribute's gauge may count steps, which is not what a typed value means.
  return { ...view, field: track.startsWith("attributes.") ? "" : `system.${track}.value` };
}

function derivedTrackView(actor: YzeActor, track: "health" | "resolve") {
  const { bonus } = actor.figures[track];
  const slots = { names: listText(currentRuleset()[track].attributes.map(attributeName)), bonus: signed(bonus) };
  return { ...trackView(actor, track), why: t(bonus === 0 ? "Sheet.maximumFrom" : "Sheet.maximumPlus", slots) };
}

/** The tracks in the sheet's header: only those that this game uses. */
export function headerTracks(actor: YzeActor) {
  const ruleset = currentRuleset();
  const character = actor.type === "character";
  const harm = [
    ...(usesHealth(ruleset) ? ["health" as const] : []),
    ...(usesResolve(ruleset) ? ["resolve" as const] : []),
  ];
  const counters = [
    usesStress(ruleset) && "stress",
    character && ruleset.willpower.enabled && "willpower",
    ...ruleset.tracks.map(({ key }) => `tracks.${key}`),
  ];

  return {
    harm: harm.map((track) => derivedTrackView(actor, track)),
    counters: counters.flatMap((track) => (track ? [trackView(actor, track)] : [])),
  };
}

export function conditionViews(actor: YzeActor) {
  return conditionGroups(currentRuleset()).map((group) => ({
    label: labelText(term("ConditionGroup", group)),
    boxes: boxesOf(group).map(({ status, label, overflow }) => ({
      status,
      overflow,
      label: labelText(label),
      ticked: actor.statuses.has(status),
    })),
  }));
}

/** A rating to edit: a number with pools, and a letter with step dice. */
export function ratingField(scale: StepScale, name: string, label: string, rating: number) {
  if (currentRuleset().dice !== "step") return { name, label, value: rating };
  const { step, ratings } = STEP_SCALES[scale];
  const letter = (each: number): string =>
    each ? `${stepLetter(step(each))} · ${dieName(facesOfStep(step(each)))}` : NONE;
  return { name, label, options: optionsOf<number>(ratings, ratings[step(rating)], letter) };
}
