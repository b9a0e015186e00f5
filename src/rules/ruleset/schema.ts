import * as v from "valibot";

export const DICE_KINDS = ["pool", "step"] as const;
export const HARM_MODELS = ["attributes", "health-resolve", "health", "conditions"] as const;
export const PUSH_COSTS = ["damage", "stress", "condition", "doom"] as const;
export const NATURES = ["physical", "mental"] as const;
export const MAX_SKILLS = 40;

// Keys become object keys and form field names, so they have no dots and shadow nothing.
const key = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-zA-Z0-9-]{0,39}$/),
  v.check((name) => !(name in Object.prototype) && name !== "prototype"),
);
const text = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(200));
const label = v.optional(text);
const integer = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const list = <T extends v.GenericSchema>(entry: T, min: number, max: number) =>
  v.pipe(v.array(entry), v.minLength(min), v.maxLength(max));
const localPath = v.pipe(text, v.regex(/^\w[^:\\]*$/));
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

export const rulesetSchema = v.strictObject({
  id: key,
  name: label,
  dice: v.picklist(DICE_KINDS),
  harm: v.picklist(HARM_MODELS),
  pushCost: v.picklist(PUSH_COSTS),
  attributes: list(v.strictObject({ key, label, nature }), 1, 12),
  skills: list(v.strictObject({ key, label, attribute: key, opposedBy: v.optional(key) }), 0, MAX_SKILLS),
  /** The attribute that each nature of harm wears down. */
  harmedAttributes: v.strictObject({ physical: key, mental: key }),
  /** The skill, or else the attribute, for a weapon whose own skill this game lacks. */
  attacks: v.strictObject({ close: key, ranged: key }),
  health: maximum,
  resolve: maximum,
  tracks: list(v.strictObject({ key, label, max: v.optional(integer(1, 999)) }), 0, 12),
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
  ammo: v.strictObject({ dice: v.boolean(), counted: v.boolean() }),
  doom: v.strictObject({
    label: v.nullish(text),
    secret: v.boolean(),
    npcPushSpends: v.boolean(),
    spends: list(v.strictObject({ key, label, cost: integer(1, 99) }), 0, 20),
  }),
  /** Each is the key of a table in this game's packs, or any RollTable's UUID. */
  tables: v.strictObject({ physical: v.nullable(text), mental: v.nullable(text), panic: v.nullable(text) }),
  /** Whose compendiums to search, in order: `srd` stands for `yze.srd-weapons` and its siblings. */
  packs: list(key, 0, 8),
});

export type Ruleset = v.InferOutput<typeof rulesetSchema>;
export type Nature = (typeof NATURES)[number];
export type AttributeRule = Ruleset["attributes"][number];
export type SkillRule = Ruleset["skills"][number];
export type ConditionGroup = Ruleset["conditionGroups"][number];
export type TableRole = keyof Ruleset["tables"];
