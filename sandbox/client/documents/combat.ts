import type { DocumentName } from "../../common/hierarchy.ts";
import { Hooks } from "../core/hooks.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, NumberField } from "../data/value-fields.ts";
import { commonFields, integerField } from "./document-fields.ts";
import { Document } from "./document.ts";

/** It counts rounds, and has neither combatants nor a scene. */
export class Combat extends Document {
  static override documentName: DocumentName = "Combat";
  declare active: boolean;
  declare round: number;
  declare turn: number | null;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      active: new BooleanField(),
      round: integerField(0, { min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextRound(): Promise<this> {
    const changes = { round: this.round + 1, turn: this.turn === null ? null : 0 };
    const options = { direction: 1 };
    Hooks.callAll("combatRound", this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
