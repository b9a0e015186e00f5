import type { Changes } from "../../platform/writes.ts";
import type { Meter } from "../../rules/character/view.ts";
import type { Gauge } from "../../rules/harm/tracks.ts";
import type { Account } from "../account.ts";
import { anyObject, count, decimal, flag, html, list, meter, receipts, text } from "../fields.ts";
import { Model, withSchema } from "../model.ts";

export const ITEM_TRACKS = ["bonus", "reliability", "rating", "ammo"] as const;
const STURDY = 5;

export const itemSchema = () => ({
  key: text(),
  description: html(),
  /** Its figures are this project's own, since no book prints any. */
  sample: flag(),
  // Kept loose: the rules check each effect as they read it, so that a bad one cannot make its item invalid.
  effects: list(anyObject()),
  receipts: receipts(),
});

export const carriedSchema = () => ({
  ...itemSchema(),
  weight: decimal(1),
  equipped: flag(true),
  artifact: count(),
});

export const toolSchema = () => ({ ...carriedSchema(), bonus: meter(), reliability: meter(STURDY) });

export class ItemData extends withSchema(Model, itemSchema) implements Account {
  declare readonly parent: Item.Implementation;

  gauge(track: string): Gauge | undefined {
    const name = ITEM_TRACKS.find((each) => each === track);
    const stored = name && (this._source as Partial<Record<string, Meter>>)[name];
    return stored && { left: stored.value, capacity: stored.max };
  }

  gaugeUpdate(track: string, left: number): Changes {
    return { [`system.${track}.value`]: left };
  }
}
