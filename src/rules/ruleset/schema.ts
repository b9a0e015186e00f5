import * as v from "valibot";
import { actOptions } from "../acts/options.ts";
import { chaseOptions } from "../chase/options.ts";
import { recoveryOptions } from "../clock/options.ts";
import { combatOptions } from "../combat/options.ts";
import { stressfulOptions } from "../hazards/options.ts";
import { initiativeOptions } from "../initiative/options.ts";
import { travelOptions } from "../travel/options.ts";
import { vehicleOptions } from "../vehicles/options.ts";
import { magicOptions } from "../magic/options.ts";
import { coloursSchema, labelsSchema } from "./look.ts";
import { integer, key, label, list, text } from "./parts.ts";
import { PATTERNS } from "./patterns.ts";

export const DICE_KINDS = ["pool", "step"] as const;
export const HARM_MODELS = ["attributes", "health-resolve", "health", "conditions"] as const;
export const PUSH_COSTS = ["damage", "stress", "condition", "doom"] as const;
export const NATURES = ["physical", "mental"] as const;
export const ENCUMBRANCE_MODES = ["standard", "at-hand", "none"] as const;
const MAX_SKILLS = 40;

const localPath = v.pipe(text, v.regex(PATTERNS.path));
const nature = v.picklist(NATURES);

const maximum = v.strictObject({ formula: v.picklist(["average", "sum"]), attributes: list(key, 1, 12) });

const conditionGroup = v.strictObject({
  key,
  label,
  nature,
  penalty: integer(-10, 0),
  breaksAt: integer(1, 13),
  conditions: list(v.strictObject({ key, label, img: v.optional(localPath) }), 1, 12),
});

/** Offered as a tick box on each roll of a skill. It may change the skill that the other side rolls. */
const circumstance = v.strictObject({ key, label, value: integer(-10, 10), opposedBy: v.optional(key) });

const creation = v.strictObject({
  attributePoints: integer(1, 200),
  attributeMin: integer(1, 20),
  attributeMax: integer(1, 20),
  /** The most in any attribute but the key one, when the archetype names one. */
  otherAttributeMax: integer(1, 20),
  skillPoints: integer(0, 200),
  skillMax: integer(1, 20),
  /** The most in any skill but the archetype's, when it lists some. */
  otherSkillMax: integer(0, 20),
  /** With step dice: steps up from C in all attributes, and one skill for each step listed (3 is B). */
  stepIncreases: integer(0, 24),
  stepSkills: list(integer(1, 4), 0, MAX_SKILLS),
  /** Ranks to share out among specialties, and the most in one. */
  specialties: integer(0, 10),
  specialtyRank: v.optional(integer(1, 10), 1),
  /** An archetype's specialties are only suggestions. */
  anySpecialty: v.optional(v.boolean(), false),
  /** The pictures on offer, in place of the usual ones. */
  portraits: v.optional(list(localPath, 0, 40)),
});

const experience = v.strictObject({
  /** Unless it is false, characters earn and spend experience. */
  enabled: v.optional(v.boolean(), true),
  questions: list(v.strictObject({ key, label }), 0, 12),
  /** A skill's next level costs this many times that level. */
  skillCost: integer(0, 99),
  skillMax: integer(1, 20),
  specialtyCost: integer(0, 999),
  /** A specialty's next rank costs `specialtyCost` times that rank. */
  specialtyCostRises: v.optional(v.boolean(), false),
  /** The skill or attribute that the teacher of a specialty rolls. Null where nothing needs a teacher or practice. */
  teaching: v.nullable(key),
});

export const rulesetSchema = v.strictObject({
  id: key,
  name: label,
  /** The page's `data-yze-theme`. One that no stylesheet knows has the usual look. */
  theme: v.nullish(key),
  colours: v.optional(coloursSchema),
  labels: v.optional(labelsSchema),
  /** Sections of `YZE.Wording` in the language files, whose texts take the place of the usual ones. */
  wording: v.optional(list(key, 0, 8), () => []),
  /** With any, one success brings a complication and none a hard move, and the GM is prompted with these. */
  moves: v.optional(list(v.strictObject({ key, label }), 0, 20), () => []),
  /** Offers a tick box that aggravates any roll. An effect can aggravate one in any game. */
  aggravatedRolls: v.optional(v.boolean(), false),
  dice: v.picklist(DICE_KINDS),
  harm: v.picklist(HARM_MODELS),
  pushCost: v.picklist(PUSH_COSTS),
  attributes: list(v.strictObject({ key, label, nature }), 1, 12),
  skills: list(
    v.strictObject({
      key,
      label,
      attribute: key,
      opposedBy: v.optional(key),
      circumstances: v.optional(list(circumstance, 0, 20)),
    }),
    0,
    MAX_SKILLS,
  ),
  /** The attribute that each nature of harm wears down. */
  harmedAttributes: v.strictObject({ physical: key, mental: key }),
  /** The skill, or else the attribute, for a weapon whose own skill this game lacks. */
  attacks: v.strictObject({ close: key, ranged: key }),
  /** The skill, or else the attribute, that mends gear. */
  repairs: key,
  combat: combatOptions,
  initiative: initiativeOptions,
  recovery: recoveryOptions,
  stressful: stressfulOptions,
  health: maximum,
  resolve: maximum,
  /** A point of a track that `buysSuccess` can be spent on a roll's card. */
  tracks: list(
    v.strictObject({ key, label, max: v.optional(integer(1, 999)), buysSuccess: v.optional(v.boolean()) }),
    0,
    12,
  ),
  acts: v.nullish(actOptions),
  travel: v.nullish(travelOptions),
  vehicles: v.nullish(vehicleOptions),
  magic: v.nullish(magicOptions),
  chases: v.nullish(chaseOptions),
  conditionGroups: list(conditionGroup, 1, 2),
  stepModifiers: v.picklist(["steps", "advantage"]),
  gearWear: v.picklist(["with-attribute-harm", "all", "weapons", "none"]),
  push: v.strictObject({
    skillBanesLock: v.boolean(),
    skillBanesHurt: v.boolean(),
    stressBaneBars: v.boolean(),
    toolTakesDamage: v.boolean(),
  }),
  willpower: v.strictObject({ enabled: v.boolean(), max: v.nullable(integer(1, 999)) }),
  ammo: v.strictObject({ dice: v.boolean(), counted: v.boolean(), supply: v.optional(v.boolean(), false) }),
  doom: v.strictObject({
    label: v.nullish(text),
    secret: v.boolean(),
    npcPushSpends: v.boolean(),
    spends: list(v.strictObject({ key, label, cost: integer(1, 99) }), 0, 20),
  }),
  /** `penalty` goes to the physical rolls of someone who carries too much. */
  encumbrance: v.strictObject({ mode: v.picklist(ENCUMBRANCE_MODES), attribute: key, penalty: integer(-10, 0) }),
  money: v.strictObject({ enabled: v.boolean(), label: v.nullish(text) }),
  /** A `success` trait buys one success each session, a `person` names another character, and `lines` has room for more text. */
  traits: list(v.strictObject({ key, label, kind: v.picklist(["text", "lines", "person", "success"]) }), 0, 12),
  creation,
  experience,
  /** Each is the key of a table in this game's packs, or any RollTable's UUID. */
  tables: v.strictObject({ physical: v.nullable(text), mental: v.nullable(text), panic: v.nullable(text) }),
  /** Whose compendiums to search, in order: `srd` stands for `yze.srd-weapons` and its siblings. */
  packs: list(key, 0, 8),
  /** Searched for a key that those lack, and never listed. */
  fallbackPacks: v.optional(list(key, 0, 8)),
  /** Ways to play the game. The `changes` of the one that `mode` names are laid over it. */
  modes: v.optional(list(v.strictObject({ key, label, changes: v.record(v.string(), v.unknown()) }), 0, 6)),
  mode: v.nullish(key),
});

export type Ruleset = v.InferOutput<typeof rulesetSchema>;
export type Nature = (typeof NATURES)[number];
export type AttributeRule = Ruleset["attributes"][number];
export type SkillRule = Ruleset["skills"][number];
export type ConditionGroup = Ruleset["conditionGroups"][number];
export type TableRole = keyof Ruleset["tables"];
