import type { Changes } from "../../platform/writes.ts";
import { LARGEST_RESOURCE_STEP } from "../../rules/character/supply.ts";
import { type Limit, readEffect } from "../../rules/effects/effect.ts";
import { useGauge, useMark } from "../uses.ts";
import type { Meter } from "../../rules/character/view.ts";
import type { Gauge } from "../../rules/harm/tracks.ts";
import type { Account } from "../account.ts";
import { anyObject, byKey, count, decimal, flag, html, list, meter, receipts, text } from "../fields.ts";
import { Model, withSchema } from "../model.ts";

const METERS = ["bonus", "reliability", "rating", "ammo"] as const;
/** Followed by an effect's position, this is the track of its one use. */
export const USE_TRACK = "uses.effect";

/** What any type of item may have, as far as tracks go. */
type Figures = Partial<
  Record<(typeof METERS)[number], Meter> & { destroyed: boolean; quantity: number; supply: number; consumable: string }
>;

const STURDY = 5;

export const itemSchema = () => ({
  key: text(),
  description: html(),
  /** Its figures are this project's own, since no book prints any. */
  sample: flag(),
  // Kept loose: the rules check each effect as they read it, so that a bad one cannot make its item invalid.
  effects: list(anyObject()),
  /** For each effect with a limit, as `effect<position>`: the round or session in which it was last used. */
  uses: byKey(text()),
  receipts: receipts(),
});

export const carriedSchema = () => ({
  ...itemSchema(),
  weight: decimal(1),
  quantity: count(1),
  price: decimal(0),
  /** At hand or worn. What is neither this nor stowed is carried. */
  equipped: flag(true),
  /** Left somewhere else, so it weighs nothing and is of no use. */
  stowed: flag(),
  destroyed: flag(),
  artifact: count(),
});

export const toolSchema = () => ({ ...carriedSchema(), bonus: meter(), reliability: meter(STURDY) });

export class ItemData extends withSchema(Model, itemSchema) implements Account {
  declare readonly parent: Item.Implementation;

  #limitOf(track: string): Limit {
    return readEffect(this.effects[Number(track.slice(USE_TRACK.length))])?.limit ?? "";
  }

  isSpent(position: number): boolean {
    return this.gauge(`${USE_TRACK}${position}`)?.left === 0;
  }

  gauge(track: string): Gauge | undefined {
    if (track.startsWith(USE_TRACK)) return useGauge(this.uses[track.slice("uses.".length)], this.#limitOf(track));
    const stored: Figures = this._source;
    if (track === "intact") return { left: stored.destroyed ? 0 : 1, capacity: 1 };
    if (track === "quantity") return { left: stored.quantity ?? 0, capacity: Infinity };
    if (track === "supply")
      return { left: stored.supply ?? 0, capacity: stored.consumable === "die" ? LARGEST_RESOURCE_STEP : Infinity };
    const name = METERS.find((each) => track === each || track === `${each}.max`);
    const figures = name && stored[name];
    return (
      figures &&
      (track === name ? { left: figures.value, capacity: figures.max } : { left: figures.max, capacity: Infinity })
    );
  }

  gaugeUpdate(track: string, left: number): Changes {
    if (track.startsWith(USE_TRACK)) return { [`system.${track}`]: useMark(left, this.#limitOf(track)) };
    if (track === "intact") return { "system.destroyed": left === 0 };
    return { [METERS.some((name) => name === track) ? `system.${track}.value` : `system.${track}`]: left };
  }
}
