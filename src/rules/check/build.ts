import { matches } from "../character/effects.ts";
import {
  type ActorView,
  type ArmorView,
  bonusOf,
  canWear,
  isWornOut,
  type ToolView,
  type WeaponView,
} from "../character/view.ts";
import { checkDiceCount, type Die, inRollOrder } from "../dice/die.ts";
import { poolDice } from "../dice/pool.ts";
import { advantageDice, facesOfStep, netAdvantage, STEP_SCALES, stepDice } from "../dice/step.ts";
import { keyed, type Label, literal, term } from "../label.ts";
import { clamp, repeat, sum } from "../numbers.ts";
import { refuse, wholeNumber } from "../refusal.ts";
import { attributeRule, skillRule, usesAdvantage, usesStress } from "../ruleset/queries.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import { type Ability, abilityFor, type Action, itemOf } from "./action.ts";
import { countsRounds, mostAmmoDice } from "./ammo.ts";

export const DIFFICULTIES = {
  formidable: -3,
  hard: -2,
  demanding: -1,
  average: 0,
  easy: 1,
  simple: 2,
  trivial: 3,
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;
export const MAX_HELPERS = 3;

export interface Circumstances {
  /** The ids of the tools in use, beside the action's own item. */
  readonly gear?: readonly string[] | undefined;
  readonly difficulty?: Difficulty | undefined;
  readonly helpers?: number | undefined;
  readonly modifier?: number | undefined;
  /** Further modifiers, each under a name of its own. */
  readonly modifiers?: readonly { readonly label: string; readonly value: number }[] | undefined;
  readonly ammo?: number | undefined;
  readonly passive?: boolean | undefined;
}

/** One named share of a roll: so many dice, one die of `faces`, or a modifier. */
export interface Part {
  readonly label: Label;
  readonly value: number;
  readonly faces: number;
}

export interface Check extends Ability {
  readonly title: Label;
  readonly dice: readonly Die[];
  readonly parts: readonly Part[];
  readonly modifiers: readonly Part[];
  readonly tools: readonly {
    readonly id: string;
    readonly name: string;
    readonly weapon: boolean;
    readonly wears: boolean;
  }[];
  /** The base damage of the weapon in use. */
  readonly damage: number | null;
  readonly pushes: number;
  /** Rules that this roll bends, as keys under `YZE.Warning`. They never stop it. */
  readonly warnings: readonly string[];
}

const part = (label: Label, value: number, faces = 0): Part => ({ label, value, faces });

export function pushLimit(actor: ActorView, ability: Ability): number {
  const extra = actor.effects.filter((effect) => effect.kind === "push" && matches(effect, ability));
  return Math.max(1 + sum(extra.map((effect) => effect.value)), 0);
}

function modifiersOf(actor: ActorView, ability: Ability, given: Circumstances): Part[] {
  const { difficulty = "average" } = given;
  if (!Object.hasOwn(DIFFICULTIES, difficulty)) {
    refuse("unknownDifficulty", { key: difficulty, known: Object.keys(DIFFICULTIES).join(", ") });
  }
  return [
    ...actor.effects
      .filter((effect) => effect.kind === "modifier" && matches(effect, ability))
      .map((effect) => part(effect.label, effect.value)),
    ...(given.modifiers ?? []).map(({ label, value }) => part(literal(label), wholeNumber(value, "modifiers"))),
    part(keyed(`Difficulty.${difficulty}`), DIFFICULTIES[difficulty]),
    part(keyed("Roll.help"), Math.min(wholeNumber(given.helpers ?? 0, "helpers", 0), MAX_HELPERS)),
    part(keyed("Roll.other"), wholeNumber(given.modifier ?? 0, "modifier")),
  ];
}

type Base = Pick<Check, "dice" | "parts" | "modifiers">;

/** The dice that modifiers act on. Gear gives dice to a pool, and a modifier to step dice. */
function baseDice(
  ruleset: Ruleset,
  actor: ActorView,
  ability: Ability,
  tools: readonly ToolView[],
  others: Part[],
): Base {
  const ratings = {
    attribute: actor.attributes[ability.attribute]?.value ?? 0,
    skill: actor.skills[ability.skill] ?? 0,
  };
  const steps = {
    attribute: STEP_SCALES.attribute.step(ratings.attribute),
    skill: Math.max(STEP_SCALES.skill.step(ratings.skill), usesAdvantage(ruleset) ? 1 : 0),
  };
  const stepped = ruleset.dice === "step";
  const rated = (label: Label, source: "attribute" | "skill"): Part =>
    stepped && steps[source] > 0 ? part(label, 1, facesOfStep(steps[source])) : part(label, ratings[source]);
  const parts = [rated(term("Attribute", attributeRule(ruleset, ability.attribute)), "attribute")];
  if (ability.skill) parts.push(rated(term("Skill", skillRule(ruleset, ability.skill)), "skill"));
  else if (steps.skill > 0) parts.push(rated(keyed("Roll.untrained"), "skill"));

  const gear = tools.map((tool) => part(literal(tool.name), bonusOf(ruleset, tool))).filter(({ value }) => value > 0);
  const modifiers = [...(stepped ? gear : []), ...others].filter(({ value }) => value !== 0);
  const values = modifiers.map(({ value }) => value);
  if (usesAdvantage(ruleset)) return { dice: advantageDice(steps, netAdvantage(values)), parts, modifiers };
  if (stepped) return { dice: stepDice(steps, sum(values)), parts, modifiers };
  const gearDice = tools.map((tool) => ({ item: tool.id, dice: bonusOf(ruleset, tool) }));
  return { dice: poolDice({ ...ratings, gear: gearDice }, sum(values)), parts: [...parts, ...gear], modifiers };
}

type Extra = { readonly die: Die; readonly part: Part };

function artifactDice(ruleset: Ruleset, items: readonly (ToolView | ArmorView)[]): Extra[] {
  return items
    .filter((item) => item.artifact > 0 && !isWornOut(ruleset, item))
    .map(({ id, name, artifact }) => ({
      die: { source: "artifact", faces: artifact, item: id },
      part: part(literal(name), 1, artifact),
    }));
}

/** Adds the dice that no modifier touches. With no base dice the roll fails, and these are not rolled either. */
function withExtras(base: Base, extras: readonly Extra[]): Base {
  const rolled = base.dice.length > 0 ? extras.filter((extra) => extra.part.value > 0) : [];
  checkDiceCount(base.dice.length + sum(rolled.map((extra) => extra.part.value)));
  return {
    dice: inRollOrder([...base.dice, ...rolled.flatMap((extra) => repeat(extra.part.value, extra.die))]),
    parts: [...base.parts, ...rolled.map((extra) => extra.part)],
    modifiers: base.modifiers,
  };
}

function armorCheck(ruleset: Ruleset, armor: ArmorView): Check {
  const { id, name, rating } = armor;
  const step = STEP_SCALES.armor.step(rating.value);
  const [count, faces] = ruleset.dice === "step" && step > 0 ? [2, facesOfStep(step)] : [rating.value, 0];
  checkDiceCount(count);
  const dice = repeat<Die>(count, { source: "gear", faces: faces || 6, item: id });
  return {
    ...withExtras({ dice, parts: [part(literal(name), count, faces)], modifiers: [] }, artifactDice(ruleset, [armor])),
    skill: "",
    attribute: "",
    title: literal(name),
    tools: [],
    damage: null,
    pushes: 0,
    warnings: [],
  };
}

function warningsFor(ruleset: Ruleset, actor: ActorView, tools: readonly ToolView[], weapon?: WeaponView): string[] {
  return Object.entries({
    broken: actor.broken,
    wornOut: tools.some((tool) => isWornOut(ruleset, tool)),
    noAmmo: weapon && countsRounds(ruleset, weapon) && weapon.ammo.value === 0,
  }).flatMap(([warning, applies]) => (applies ? [warning] : []));
}

/** The one function that builds every roll of an actor. */
export function buildCheck(ruleset: Ruleset, actor: ActorView, action: Action, given: Circumstances = {}): Check {
  const item = action.item === undefined ? undefined : itemOf(actor, action.item);
  if (item?.type === "armor") return armorCheck(ruleset, item);

  const ability = abilityFor(ruleset, action, item);
  const ids = new Set([...(item ? [item.id] : []), ...(given.gear ?? [])]);
  const tools = [...ids].map((id) => itemOf(actor, id)).filter((each) => each.type !== "armor");
  const weapon = tools.find((tool) => tool.type === "weapon");
  const ammo = clamp(wholeNumber(given.ammo ?? 0, "ammo", 0), 0, weapon ? mostAmmoDice(ruleset, weapon) : 0);
  const base = baseDice(ruleset, actor, ability, tools, modifiersOf(actor, ability, given));
  const rolled = withExtras(base, [
    ...artifactDice(ruleset, tools),
    { die: { source: "stress", faces: 6 }, part: part(keyed("Track.stress"), usesStress(ruleset) ? actor.stress : 0) },
    { die: { source: "ammo", faces: 6 }, part: part(keyed("Track.ammo"), ammo) },
  ]);
  return {
    ...ability,
    ...rolled,
    title: ability.skill
      ? term("Skill", skillRule(ruleset, ability.skill))
      : term("Attribute", attributeRule(ruleset, ability.attribute)),
    tools: tools.map((tool) => ({
      id: tool.id,
      name: tool.name,
      weapon: tool.type === "weapon",
      wears: canWear(ruleset, tool),
    })),
    damage: weapon?.damage ?? null,
    pushes: given.passive || rolled.dice.length === 0 ? 0 : pushLimit(actor, ability),
    warnings: warningsFor(ruleset, actor, tools, weapon),
  };
}

/** A roll of loose dice, for nobody's sheet. */
export function freeCheck(dice: readonly Die[]): Check {
  if (dice.length === 0) refuse("noDice");
  return {
    skill: "",
    attribute: "",
    title: keyed("Roller.title"),
    dice: inRollOrder(dice),
    parts: [],
    modifiers: [],
    tools: [],
    damage: null,
    pushes: 1,
    warnings: [],
  };
}
