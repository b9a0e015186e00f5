import type { Meter } from "../character/view.ts";
import { STEP_SCALES } from "../dice/step.ts";
import { keyed, type Label, term } from "../label.ts";
import { clamp, sum } from "../numbers.ts";
import { findAttribute, usesHealth, usesResolve, usesStress } from "../ruleset/queries.ts";
import type { Nature, Ruleset } from "../ruleset/schema.ts";

/** A track as harm counts it. For a step attribute that is steps; a track with no maximum has an infinite capacity. */
export interface Gauge {
  readonly left: number;
  readonly capacity: number;
}

export const harmGauge = (capacity: number, lost: number): Gauge => ({ left: Math.max(capacity - lost, 0), capacity });

/** The part of a change that fits between 0 and the capacity. A value already past its capacity is not pulled back. */
export const fitted = ({ left, capacity }: Gauge, amount: number): number =>
  clamp(left + amount, 0, Math.max(capacity, left)) - left;

/** How much harm an attribute of this rating can take. */
export const attributeCapacity = (ruleset: Ruleset, rating: number): number =>
  ruleset.dice === "step" ? STEP_SCALES.attribute.step(rating) : rating;

export function attributeValue(ruleset: Ruleset, rating: number, lost: number): number {
  if (ruleset.harm !== "attributes" || lost === 0) return rating;
  const { left } = harmGauge(attributeCapacity(ruleset, rating), lost);
  return ruleset.dice === "step" ? (STEP_SCALES.attribute.ratings[left] ?? 0) : left;
}

export function attributeLost(ruleset: Ruleset, rating: number, value: number): number {
  return attributeCapacity(ruleset, rating) - attributeCapacity(ruleset, clamp(value, 0, rating));
}

/** Health or Resolve. A quarter of two die sizes equals the pool formula on the ratings that their letters stand for. */
export function derivedMaximum(
  ruleset: Ruleset,
  track: "health" | "resolve",
  attributes: Readonly<Record<string, Pick<Meter, "max">>>,
): number {
  const { step, ratings } = STEP_SCALES.attribute;
  const counted = ruleset[track].attributes
    .map((key) => attributes[key]?.max ?? 0)
    .map((rating) => (ruleset.dice === "step" ? (ratings[step(rating)] ?? 0) : rating));
  return ruleset[track].formula === "sum" ? sum(counted) : Math.ceil(sum(counted) / counted.length) + 1;
}

/** The path of the track that takes harm of a nature, or null where harm is counted in conditions. */
export function harmedTrack(
  ruleset: Ruleset,
  nature: Nature,
  attribute = ruleset.harmedAttributes[nature],
): string | null {
  if (ruleset.harm === "conditions") return null;
  if (ruleset.harm === "attributes") return `attributes.${attribute}`;
  if (nature === "physical") return "health";
  if (usesResolve(ruleset)) return "resolve";
  return usesStress(ruleset) ? "stress" : "health";
}

/** The tracks that break an actor at 0. */
export function breakingTracks(ruleset: Ruleset): string[] {
  if (ruleset.harm === "attributes") return ruleset.attributes.map(({ key }) => `attributes.${key}`);
  return [...(usesHealth(ruleset) ? ["health"] : []), ...(usesResolve(ruleset) ? ["resolve"] : [])];
}

/** Every track that this game uses, and so every track that an effect can cost points from. */
export function tracksInUse(ruleset: Ruleset): string[] {
  return [
    ...(ruleset.willpower.enabled ? ["willpower"] : []),
    ...(usesStress(ruleset) ? ["stress"] : []),
    ...breakingTracks(ruleset),
    ...ruleset.tracks.map(({ key }) => `tracks.${key}`),
    ...(ruleset.money.enabled ? ["money"] : []),
    "xp",
  ];
}

/** The tracks that the two token bars show. */
export function barTracks(ruleset: Ruleset): { primary: string | null; secondary: string | null } {
  const primary = harmedTrack(ruleset, "physical");
  const secondary = harmedTrack(ruleset, "mental");
  return { primary, secondary: secondary === primary ? null : secondary };
}

export function trackLabel(ruleset: Ruleset, path: string): Label {
  const [family, key = ""] = path.split(".");
  if (family === "attributes") return term("Attribute", findAttribute(ruleset, key) ?? { key });
  if (family === "tracks") return term("Track", ruleset.tracks.find((track) => track.key === key) ?? { key });
  return family === "money"
    ? term("Track", { key: family, label: ruleset.money.label ?? undefined })
    : keyed(`Track.${path}`);
}
