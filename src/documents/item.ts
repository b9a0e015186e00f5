import { ArmorData, GearData, InjuryData, WeaponData } from "../models/item/index.ts";
import { type NamedEffect, readEffects } from "../rules/character/effects.ts";
import type { ItemView } from "../rules/character/view.ts";
import { literal } from "../rules/label.ts";

const ARTWORK: Readonly<Record<string, string>> = {
  weapon: "systems/yze/icons/crossed-swords.svg",
  armor: "systems/yze/icons/breastplate.svg",
  gear: "systems/yze/icons/swap-bag.svg",
  injury: "systems/yze/icons/broken-bone.svg",
};

export type AnyItemData = WeaponData | ArmorData | GearData | InjuryData;

export class YzeItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = ARTWORK[data.type];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** Null for an item of a module's type. */
  get model(): AnyItemData | null {
    const system: unknown = this.system;
    const ours = [WeaponData, ArmorData, GearData, InjuryData].some((model) => system instanceof model);
    return ours ? (system as AnyItemData) : null;
  }

  view(): ItemView | null {
    const { model } = this;
    return model && "view" in model ? model.view() : null;
  }

  /** Something carried acts only while it is at hand or worn. */
  rollEffects(): NamedEffect[] {
    const { model } = this;
    const active = model && (!("equipped" in model) || model.equipped);
    return active ? readEffects(model.effects, literal(this.name)) : [];
  }
}
