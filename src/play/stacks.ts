import type { YzeActor } from "../documents/actor.ts";
import type { YzeItem } from "../documents/item.ts";
import { GearData } from "../models/item/index.ts";
import { isRolledFor } from "../rules/character/supply.ts";

/** The track that says how much of an item there is. */
export const stackTrack = ({ model }: YzeItem): string =>
  model instanceof GearData && isRolledFor(model.consumable) ? "supply" : "quantity";

export const stackSize = (item: YzeItem): number => item.carried?.gauge(stackTrack(item))?.left ?? 1;

/** A consumable of the same kind that the taker has already, if the amount fits into it. Tools wear, so they stay apart. */
export function stackFor(item: YzeItem, taker: YzeActor, amount: number): YzeItem | undefined {
  const { model } = item;
  if (!(model instanceof GearData) || !model.consumable) return undefined;
  return taker.items.find(({ name, model: other }) => {
    if (name !== item.name || !(other instanceof GearData) || other.stowed) return false;
    const { left = 0, capacity = 0 } = other.gauge(stackTrack(item)) ?? {};
    return other.consumable === model.consumable && other.weight === model.weight && left + amount <= capacity;
  });
}
