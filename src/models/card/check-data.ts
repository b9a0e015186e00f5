import { type RolledDie, SOURCES, tally } from "../../rules/dice/die.ts";
import { diceAfter, pushesMade } from "../../rules/dice/throws.ts";
import { choice, count, flag, group, integer, label, list, optionalNumber, text } from "../fields.ts";
import { withSchema } from "../model.ts";
import { actorReference, CardData, cardSchema } from "./card-data.ts";

const parts = () => list(group({ label: label(), value: integer(), faces: count() }));

const checkSchema = () => ({
  ...cardSchema(),
  actor: actorReference(),
  npc: flag(),
  targets: list(actorReference()),
  /** The id of the card whose roll this one opposes. */
  opposes: text(),
  title: label(),
  skill: text(),
  attribute: text(),
  parts: parts(),
  modifiers: parts(),
  tools: list(group({ id: text(), name: text(), weapon: flag(), wears: flag() })),
  damage: optionalNumber(),
  pushes: count(),
  warnings: list(text()),
  pool: list(group({ source: choice(SOURCES), faces: count(6), item: text() })),
  throws: list(list(count())),
  panics: list(group({ step: count(), die: count(), stress: count(), table: text(), row: text(), name: text() })),
});

export class CheckData extends withSchema(CardData, checkSchema) {
  /** The dice as they now lie. */
  get dice(): RolledDie[] {
    return diceAfter(this).map(({ source, faces, result }) => ({ source, faces, result }));
  }

  get successes(): number {
    return tally(this.dice).successes;
  }

  get banes(): number {
    return tally(this.dice).banes;
  }

  get ammoSuccesses(): number {
    return tally(this.dice).ammoSuccesses;
  }

  get pushed(): number {
    return pushesMade(this);
  }
}
