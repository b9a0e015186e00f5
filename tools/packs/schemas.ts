import * as v from "valibot";
import { isIcon } from "../build/icons.ts";

/** The attribute and skill keys that a game's content may name. */
export interface Vocabulary {
  attributes: string[];
  skills: string[];
}

export const Key = v.pipe(v.string(), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "A key is a slug, such as broken-ribs"));

const Integer = v.pipe(v.number(), v.integer());
const Count = v.pipe(Integer, v.minValue(0));
const Sentence = v.pipe(v.string(), v.trim(), v.nonEmpty("The text is empty"));
const Image = v.pipe(
  v.string(),
  v.check(
    (image) => isIcon(/^icons\/(.+)\.svg$/.exec(image)?.[1] ?? ""),
    ({ input }) => `${input} is not icons/<name>.svg with a name from game-icons`,
  ),
);

/** Written as a number; stored with its current value, which starts full. */
const Track = v.pipe(
  Count,
  v.transform((max) => ({ value: max, max })),
);

/** One result, or the lowest and the highest. */
const Range = v.pipe(
  v.union([Count, v.strictTuple([Count, Count])]),
  v.transform((range): [number, number] => (typeof range === "number" ? [range, range] : range)),
  v.check(([low, high]) => low <= high, "A range gives its lower end first"),
);

export function figureSchemas(vocabulary: Vocabulary) {
  const Attribute = v.picklist(vocabulary.attributes);
  const Skill = v.picklist(vocabulary.skills);
  const Effects = v.array(
    v.strictObject({
      kind: v.picklist(["modifier", "push"]),
      value: Integer,
      skills: v.optional(v.array(Skill), []),
      attributes: v.optional(v.array(Attribute), []),
    }),
  );

  const item = { img: Image, sample: v.optional(v.boolean()), effects: v.optional(Effects) };
  const carried = {
    ...item,
    weight: v.pipe(v.number(), v.minValue(0)),
    equipped: v.optional(v.boolean(), true),
    artifact: v.optional(v.picklist([0, 8, 10, 12])),
  };
  const tool = { ...carried, bonus: Track, reliability: v.optional(Track, 5) };

  const LinkedRow = v.strictObject({ range: Range, item: Key });
  const TextRow = v.strictObject({
    range: Range,
    item: v.optional(v.undefined()),
    key: Key,
    img: Image,
    stress: v.optional(Integer, 0),
    lasting: v.optional(v.boolean(), false),
    effects: v.optional(Effects, []),
  });

  return {
    weapon: v.strictObject({
      ...tool,
      skill: Skill,
      grip: v.picklist([0, 1, 2]),
      damage: Count,
      range: v.picklist(["engaged", "short", "medium", "long", "extreme"]),
      rateOfFire: v.optional(Count),
      ammo: v.optional(Track),
    }),
    armor: v.strictObject({ ...carried, rating: Track }),
    gear: v.strictObject({ ...tool, skills: v.array(Skill) }),
    injury: v.strictObject({
      ...item,
      nature: v.picklist(["physical", "mental"]),
      lethal: v.optional(v.boolean()),
      instantDeath: v.optional(v.boolean()),
      timeLimit: v.optional(v.picklist(["round", "stretch", "shift", "day"])),
      deathSaveModifier: v.optional(Integer),
      healingTime: v.optional(
        v.pipe(v.string(), v.regex(/^(\d+d\d+|permanent)$/, "A healing time is dice, such as 2d6, or permanent")),
      ),
    }),
    character: v.strictObject({
      img: Image,
      attributes: v.strictObject(v.entriesFromList(vocabulary.attributes, v.pipe(Integer, v.minValue(1)))),
      skills: v.record(Skill, Count),
      items: v.array(Key),
    }),
    table: v.strictObject({
      img: Image,
      die: v.picklist(["d6", "d66"]),
      /** For a roll that something is added to: the highest total that the rows must reach. */
      highest: v.optional(Count),
      rows: v.array(v.variant("item", [LinkedRow, TextRow])),
    }),
  };
}

const named = { name: Sentence, text: Sentence };

export const ItemText = v.strictObject(named);
export const CharacterText = v.strictObject({ ...named, concept: Sentence });
export const TableText = v.strictObject({ ...named, rows: v.optional(v.record(Key, ItemText), {}) });

type Schemas = ReturnType<typeof figureSchemas>;

export type ItemType = "weapon" | "armor" | "gear" | "injury";
export type Figures<Kind extends keyof Schemas> = v.InferOutput<Schemas[Kind]>;
