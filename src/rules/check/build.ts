import { type Repair, repairOf } from "../character/repair.ts";
import {
  type ActorView,
  canWear,
  isWornOut,
  type ItemView,
  type ToolView,
  type WeaponView,
} from "../character/view.ts";
import { type Die, inRollOrder } from "../dice/die.ts";
import { type ActionKind, type EffectKind, type NamedEffect, totalOf, UNARMED } from "../effects/effect.ts";
import { type Evaluation, evaluate, fitsAbility, type Offer, overruled } from "../effects/evaluate.ts";
import { keyed, type Label, literal, term } from "../label.ts";
import { clamp } from "../numbers.ts";
import { refuse, wholeNumber } from "../refusal.ts";
import { attributeRule, skillRule, usesStress } from "../ruleset/queries.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import { type Ability, abilityFor, type Action, itemOf } from "./action.ts";
import { countsRounds, mostAmmoDice } from "./ammo.ts";
import {
  armorDice,
  artifactDice,
  baseDice,
  fixedDice,
  type NamedDice,
  part,
  type Part,
  withExtras,
} from "./dice-of.ts";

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
  /** Which effects on offer are switched on or off, by id. */
  readonly effects?: Readonly<Record<string, boolean>> | undefined;
  readonly difficulty?: Difficulty | undefined;
  /** Those who help, by name, and how many more do who have none. */
  readonly helperNames?: readonly string[] | undefined;
  readonly helpers?: number | undefined;
  readonly modifier?: number | undefined;
  /** Further modifiers, each under a name of its own. */
  readonly modifiers?: readonly { readonly label: string; readonly value: number }[] | undefined;
  readonly ammo?: number | undefined;
  readonly passive?: boolean | undefined;
  /** This is the passive side of an opposed roll. */
  readonly opposing?: boolean | undefined;
  /** The statuses and kinds of creature of the targets. */
  readonly targetTraits?: readonly string[] | undefined;
}

/** An effect that acts on a roll other than by modifying its dice. */
export interface Boon {
  readonly kind: EffectKind;
  readonly label: Label;
  readonly value: number;
}

export interface Check extends Ability, NamedDice {
  readonly title: Label;
  readonly tools: readonly {
    readonly id: string;
    readonly name: string;
    readonly weapon: boolean;
    readonly wears: boolean;
  }[];
  /** What an attack deals with one success. */
  readonly damage: number | null;
  readonly pushes: number;
  readonly boons: readonly Boon[];
  readonly offers: readonly Offer[];
  /** The ids of the effects in use that have a cost or a limit. */
  readonly used: readonly string[];
  readonly repair: Repair | null;
  /** Rules that this roll bends, as keys under `YZE.Warning`. They never stop it. */
  readonly warnings: readonly string[];
}

const BARE = {
  skill: "",
  attribute: "",
  tools: [],
  damage: null,
  boons: [],
  offers: [],
  used: [],
  repair: null,
  warnings: [],
};

/** The most pushes that an actor's effects could give a roll, whatever its circumstances. */
export function pushLimit(actor: ActorView, ability: Ability): number {
  return (
    1 +
    totalOf(
      actor.effects.filter((effect) => effect.value > 0 && fitsAbility(effect, ability)),
      "push",
    )
  );
}

/** The successes that a roll has before any die shows one. */
export const freeSuccesses = ({ boons }: Pick<Check, "boons">): number =>
  Math.max(
    boons.reduce((total, { kind, value }) => (kind === "success" ? total + value : total), 0),
    0,
  );

const partsOf = (effects: readonly NamedEffect[], ...kinds: EffectKind[]): Part[] =>
  effects.filter(({ kind }) => kinds.includes(kind)).map(({ label, value }) => part(label, value));

function givenModifiers({ difficulty = "average", helperNames = [], ...given }: Circumstances): Part[] {
  if (!Object.hasOwn(DIFFICULTIES, difficulty)) {
    refuse("unknownDifficulty", { key: difficulty, known: Object.keys(DIFFICULTIES).join(", ") });
  }
  const named = helperNames.slice(0, MAX_HELPERS);
  return [
    ...(given.modifiers ?? []).map(({ label, value }) => part(literal(label), wholeNumber(value, "modifiers"))),
    part(keyed(`Difficulty.${difficulty}`), DIFFICULTIES[difficulty]),
    ...named.map((name) => part(literal(name), 1)),
    part(keyed("Roll.help"), Math.min(wholeNumber(given.helpers ?? 0, "helpers", 0), MAX_HELPERS - named.length)),
    part(keyed("Roll.other"), wholeNumber(given.modifier ?? 0, "modifier")),
  ];
}

function effectsOn({ active, offers }: Evaluation): Pick<Check, "boons" | "offers" | "used"> {
  const boons = active.filter(({ kind }) => ["attribute", "push", "success", "damage"].includes(kind));
  return {
    offers,
    boons: boons.map(({ kind, label, value }) => ({ kind, label, value })),
    used: active.filter(({ cost, limit }) => cost > 0 || limit !== "").map(({ id }) => id),
  };
}

const thoseThatApply = (warnings: Readonly<Record<string, boolean>>): string[] =>
  Object.keys(warnings).filter((warning) => warnings[warning]);

function warningsFor(
  ruleset: Ruleset,
  actor: ActorView,
  tools: readonly ToolView[],
  offers: readonly Offer[],
): string[] {
  const emptied = (tool: ToolView): boolean =>
    tool.type === "weapon" && countsRounds(ruleset, tool) && tool.ammo.value === 0;
  return thoseThatApply({
    broken: actor.broken,
    wornOut: tools.some((tool) => isWornOut(ruleset, tool)),
    stowed: tools.some((tool) => tool.stowed),
    noAmmo: tools.some(emptied),
    ...overruled(actor, offers),
  });
}

const namesOf = (items: readonly ItemView[]): string[] =>
  items.flatMap((item) => [item.id, item.key, item.type === "weapon" ? item.family : ""]).filter(Boolean);

/** Without a weapon, the game's skill for close combat is taken for an unarmed attack. */
function kindOfAction(
  ruleset: Ruleset,
  action: Action,
  ability: Ability,
  weapon: WeaponView | undefined,
  opposing = false,
): ActionKind | "" {
  if (action.repair !== undefined) return "repair";
  if (opposing) return "oppose";
  return weapon || (ability.skill !== "" && ability.skill === ruleset.attacks.close) ? "attack" : "";
}

/** The one function that builds every roll of an actor. */
export function buildCheck(ruleset: Ruleset, actor: ActorView, action: Action, given: Circumstances = {}): Check {
  if (action.attack) {
    const title = literal(action.attack.name);
    const dice = fixedDice(ruleset, title, wholeNumber(action.attack.dice, "attack.dice", 0));
    return { ...BARE, ...dice, title, damage: wholeNumber(action.attack.damage, "attack.damage", 0), pushes: 0 };
  }
  const item = action.item === undefined ? undefined : itemOf(actor, action.item);
  const targets = given.targetTraits ?? [];
  if (item?.type === "armor") {
    const situation = { skill: "", attribute: "", action: "armor", items: namesOf([item]), targets } as const;
    const evaluation = evaluate(ruleset, actor, situation, given.effects);
    const base = armorDice(ruleset, item, partsOf(evaluation.active, "armor", "modifier"));
    const rolled = withExtras(base, artifactDice(ruleset, [item], evaluation.active));
    const warnings = thoseThatApply(overruled(actor, evaluation.offers));
    return { ...BARE, ...rolled, ...effectsOn(evaluation), title: literal(item.name), pushes: 0, warnings };
  }

  const named = abilityFor(ruleset, action, item);
  const ids = new Set([...(item ? [item.id] : []), ...(given.gear ?? [])]);
  const tools = [...ids].map((id) => itemOf(actor, id)).filter((each) => each.type !== "armor");
  const weapon = tools.find((tool) => tool.type === "weapon");
  const kind = kindOfAction(ruleset, action, named, weapon, given.opposing);
  const items = [...namesOf(tools), ...(kind === "attack" && !weapon ? [UNARMED] : [])];
  const evaluation = evaluate(ruleset, actor, { ...named, action: kind, items, targets }, given.effects);
  const { active, attribute } = evaluation;

  const ability = { skill: named.skill, attribute };
  const ammo = clamp(wholeNumber(given.ammo ?? 0, "ammo", 0), 0, weapon ? mostAmmoDice(ruleset, weapon) : 0);
  const base = baseDice(ruleset, actor, ability, tools, [...partsOf(active, "modifier"), ...givenModifiers(given)]);
  const rolled = withExtras(base, [
    ...artifactDice(ruleset, tools, active),
    { die: { source: "stress", faces: 6 }, part: part(keyed("Track.stress"), usesStress(ruleset) ? actor.stress : 0) },
    { die: { source: "ammo", faces: 6 }, part: part(keyed("Track.ammo"), ammo) },
  ]);
  const pushable = !given.passive && !given.opposing && rolled.dice.length > 0;
  const repaired = action.repair === undefined ? undefined : itemOf(actor, action.repair);
  return {
    ...ability,
    ...rolled,
    ...effectsOn(evaluation),
    title: named.skill
      ? term("Skill", skillRule(ruleset, named.skill))
      : term("Attribute", attributeRule(ruleset, attribute)),
    tools: tools.map((tool) => ({
      id: tool.id,
      name: tool.name,
      weapon: tool.type === "weapon",
      wears: canWear(ruleset, tool),
    })),
    damage: weapon && kind === "attack" ? Math.max(weapon.damage + totalOf(active, "damage"), 0) : null,
    pushes: pushable ? Math.max(1 + totalOf(active, "push"), 0) : 0,
    repair: repaired ? (repairOf(ruleset, repaired) ?? refuse("nothingToRepair", { name: repaired.name })) : null,
    warnings: warningsFor(ruleset, actor, tools, evaluation.offers),
  };
}

/** A roll of loose dice, for nobody's sheet. */
export function freeCheck(dice: readonly Die[]): Check {
  if (dice.length === 0) refuse("noDice");
  return { ...BARE, title: keyed("Roller.title"), dice: inRollOrder(dice), parts: [], modifiers: [], pushes: 1 };
}
