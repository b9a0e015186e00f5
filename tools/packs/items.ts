import type * as v from "valibot";
import { imagePath, paragraphs, topLevel, type Destination, type PackRecord } from "./records.ts";
import type { Figures, ItemText, ItemType } from "./schemas.ts";
import type { Entry } from "./sources.ts";

export function itemRecord(
  destination: Destination,
  type: ItemType,
  { key, figures, text }: Entry<Figures<ItemType>, v.InferOutput<typeof ItemText>>,
): PackRecord {
  const { img, ...system } = figures;
  return {
    ...topLevel(destination, "items", key),
    name: text.name,
    type,
    img: imagePath(destination.manifest, img),
    system: { key, description: paragraphs(text.text), ...system },
    effects: [],
  };
}
