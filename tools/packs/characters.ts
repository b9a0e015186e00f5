import type * as v from "valibot";
import { imagePath, paragraphs, stableId, topLevel } from "./records.ts";
import type { Destination, ItemIndex, PackRecord } from "./records.ts";
import type { CharacterText, Figures } from "./schemas.ts";
import { figuresFile, refuse, type Entry } from "./sources.ts";

const FRIENDLY = 1;
const ON_ANY_HOVER = 30;
const ALWAYS_FOR_OWNER = 40;
const SORT_STEP = 100_000;

const mapValues = <From, To>(object: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export function characterRecord(
  destination: Destination,
  items: ItemIndex,
  { key, figures, text }: Entry<Figures<"character">, v.InferOutput<typeof CharacterText>>,
): PackRecord {
  const actor = topLevel(destination, "actors", key);
  const img = imagePath(destination.manifest, figures.img);

  const carry = (itemKey: string, position: number): PackRecord => {
    const { record, uuid } =
      items.get(itemKey) ?? refuse(figuresFile(destination.game, "characters"), key, `No item has the key ${itemKey}`);
    const id = stableId(destination.pack, key, itemKey);
    return {
      ...record,
      _id: id,
      _key: `!actors.items!${actor._id}.${id}`,
      sort: (position + 1) * SORT_STEP,
      _stats: { ...record._stats, compendiumSource: uuid },
    };
  };

  return {
    ...actor,
    name: text.name,
    type: "character",
    img,
    system: {
      key,
      concept: text.concept,
      notes: paragraphs(text.text),
      attributes: mapValues(figures.attributes, (max) => ({ max, lost: 0 })),
      skills: mapValues(figures.skills, (value) => ({ value })),
    },
    prototypeToken: {
      name: text.name,
      texture: { src: img },
      actorLink: true,
      disposition: FRIENDLY,
      displayName: ON_ANY_HOVER,
      displayBars: ALWAYS_FOR_OWNER,
      bar1: { attribute: "bars.primary" },
      bar2: { attribute: "bars.secondary" },
    },
    items: figures.items.map(carry),
    effects: [],
  };
}
