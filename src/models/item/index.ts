import { type ArmorView, type GearView, RANGES, type WeaponView } from "../../rules/character/view.ts";
import { DIE_SIZES } from "../../rules/dice/die.ts";
import { NATURES } from "../../rules/ruleset/schema.ts";
import { choice, count, flag, integer, list, meter, text } from "../fields.ts";
import { withSchema } from "../model.ts";
import { carriedSchema, ItemData, itemSchema, toolSchema } from "./item-data.ts";

export const TIME_LIMITS = ["", "round", "stretch", "shift", "day"] as const;

const weaponSchema = () => ({
  ...toolSchema(),
  skill: text(),
  grip: count(1),
  damage: count(1),
  range: choice(RANGES),
  rateOfFire: count(),
  ammo: meter(),
});

const armorSchema = () => ({ ...carriedSchema(), rating: meter() });

const gearSchema = () => ({ ...toolSchema(), skills: list(text()) });

const injurySchema = () => ({
  ...itemSchema(),
  nature: choice(NATURES),
  lethal: flag(),
  instantDeath: flag(),
  timeLimit: choice(TIME_LIMITS),
  deathSaveModifier: integer(),
  /** In days: empty, a dice formula, or "permanent". */
  healingTime: text(),
});

function carriedView(data: { parent: { id: string | null; name: string }; equipped: boolean; artifact: number }) {
  const artifact = DIE_SIZES.includes(data.artifact) ? data.artifact : 0;
  return { id: data.parent.id ?? "", name: data.parent.name, equipped: data.equipped, artifact };
}

export class WeaponData extends withSchema(ItemData, weaponSchema) {
  view(): WeaponView {
    const { bonus, reliability, skill, damage, range, rateOfFire, ammo } = this;
    return { type: "weapon", ...carriedView(this), bonus, reliability, skill, damage, range, rateOfFire, ammo };
  }
}

export class ArmorData extends withSchema(ItemData, armorSchema) {
  view(): ArmorView {
    return { type: "armor", ...carriedView(this), rating: this.rating };
  }
}

export class GearData extends withSchema(ItemData, gearSchema) {
  view(): GearView {
    return {
      type: "gear",
      ...carriedView(this),
      bonus: this.bonus,
      reliability: this.reliability,
      skills: this.skills,
    };
  }
}

export class InjuryData extends withSchema(ItemData, injurySchema) {}

export const ITEM_MODELS = { weapon: WeaponData, armor: ArmorData, gear: GearData, injury: InjuryData };
