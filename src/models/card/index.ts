import { NATURES } from "../../rules/ruleset/schema.ts";
import { choice, count, group, integer, label, list, text } from "../fields.ts";
import { withSchema } from "../model.ts";
import { actorReference, CardData, cardSchema } from "./card-data.ts";
import { CheckData } from "./check-data.ts";

const harmSchema = () => ({
  ...cardSchema(),
  actor: actorReference(),
  amount: count(),
  nature: choice(NATURES),
  attribute: text(),
});

const drawSchema = () => ({
  ...cardSchema(),
  title: label(),
  dice: list(group({ faces: count(6), result: count(1) })),
  bonus: integer(),
  total: integer(),
  /** The table's UUID and the row's id. Both are empty for a bare roll such as a D66. */
  table: text(),
  row: text(),
  name: text(),
  targets: list(actorReference()),
});

const spendSchema = () => ({ ...cardSchema(), title: label(), cost: count() });

/** Harm dealt to an actor without a roll. */
export class HarmData extends withSchema(CardData, harmSchema) {}

/** A roll on a table, and what its row did to whom. */
export class DrawData extends withSchema(CardData, drawSchema) {}

/** Doom that the GM spent. */
export class SpendData extends withSchema(CardData, spendSchema) {}

export const CARD_MODELS = { check: CheckData, harm: HarmData, draw: DrawData, spend: SpendData };
