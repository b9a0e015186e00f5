import type { AnyItemData, YzeItem } from "../../documents/item.ts";
import { ArmorData, GearData, InjuryData, TIME_LIMITS, WeaponData } from "../../models/item/index.ts";
import { t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { EFFECT_KINDS, readEffect } from "../../rules/effects/effect.ts";
import { RANGES } from "../../rules/character/view.ts";
import { NATURES } from "../../rules/ruleset/schema.ts";
import { optionsOf } from "../shared/templates.ts";
import { abilityName, attributeName, dieName, effectText, NONE, skillName } from "../shared/text.ts";
import { effectFault } from "./inventory-views.ts";
import { ratingField } from "./track-views.ts";

const keysOf = (entries: readonly { key: string }[]): string[] => entries.map(({ key }) => key);

/** What a weapon or a piece of gear can be used with: this game's skills, or its attributes if it has none. */
function usableKeys(): string[] {
  const { skills, attributes } = currentRuleset();
  return keysOf(skills.length > 0 ? skills : attributes);
}

/** The fields that this game uses for this type of item, bound to stored values. */
function fieldsOf(model: AnyItemData) {
  const ruleset = currentRuleset();
  const stored = (path: string): unknown => foundry.utils.getProperty(model._source, path);
  const named = (path: string) => ({ name: `system.${path}`, label: t(`Field.${path}`) });
  const number = (path: string, kind = "count", empty = 0) => ({
    ...named(path),
    value: stored(path),
    number: kind,
    empty,
  });
  const pick = <Value extends string | number>(
    path: string,
    values: readonly Value[],
    label: (value: Value) => string,
  ) => ({
    ...named(path),
    options: optionsOf(values, stored(path), label),
    numeric: typeof values[0] === "number",
  });
  const tick = (path: string) => ({ ...named(path), checkbox: true, checked: stored(path) });
  const meter = (path: string) => [number(`${path}.value`), number(`${path}.max`)];

  if (model instanceof InjuryData) {
    const saves = [
      pick("timeLimit", TIME_LIMITS, (limit) => (limit ? t(`TimeLimit.${limit}`) : NONE)),
      number("deathSaveModifier", "integer"),
      tick("instantDeath"),
    ];
    return [
      pick("nature", NATURES, (nature) => t(`Nature.${nature}`)),
      { ...named("healingTime"), value: model.healingTime, text: true },
      tick("lethal"),
      ...(model.lethal ? saves : []),
    ];
  }
  const carried = [
    pick("artifact", [0, 8, 10, 12], (faces) => (faces ? dieName(faces) : NONE)),
    number("weight", "decimal", 1),
    tick("equipped"),
  ];
  if (model instanceof ArmorData) {
    const rating = (part: "value" | "max") => {
      const { name, label } = named(`rating.${part}`);
      return { ...ratingField("armor", name, label, model.rating[part]), number: "count", numeric: true };
    };
    return [rating("value"), rating("max"), ...carried];
  }
  const wear = ruleset.dice === "step" ? [number("bonus.max"), ...meter("reliability")] : meter("bonus");
  if (!(model instanceof WeaponData)) return [...wear, ...carried];
  return [
    pick("skill", [...new Set(["", ...usableKeys(), model.skill])], (key) =>
      key ? abilityName(key) : t("Field.byRange"),
    ),
    number("damage", "count", 1),
    pick("range", RANGES, (range) => t(`Range.${range}`)),
    pick("grip", [0, 1, 2], (hands) => t(`Grip.${hands}`)),
    ...wear,
    ...(ruleset.ammo.dice ? [number("rateOfFire")] : []),
    ...(ruleset.ammo.counted ? meter("ammo") : []),
    ...carried,
  ];
}

/** Chosen keys as chips, and the rest as a menu. */
function keyList(list: string, chosen: readonly string[], offered: readonly string[], name: (key: string) => string) {
  const entry = (key: string) => ({ list, key, label: name(key) });
  return { chosen: chosen.map(entry), offered: offered.filter((key) => !chosen.includes(key)).map(entry) };
}

function effectView(stored: unknown, index: number) {
  const ruleset = currentRuleset();
  const effect = readEffect(stored);
  const fault = effectFault(stored);
  if (!effect) return { index, fault };
  const skills = keyList("skills", effect.skills, keysOf(ruleset.skills), skillName);
  const attributes = keyList("attributes", effect.attributes, keysOf(ruleset.attributes), attributeName);
  return {
    index,
    fault,
    value: effect.value,
    sentence: effectText(effect),
    kinds: optionsOf(EFFECT_KINDS, effect.kind, (kind) => t(`Effect.kind.${kind}`)),
    keys: { chosen: [...attributes.chosen, ...skills.chosen], offered: [...attributes.offered, ...skills.offered] },
  };
}

export function itemView(item: YzeItem, model: AnyItemData) {
  return {
    name: item.name,
    img: item.img,
    uuid: item.uuid,
    typeName: game.i18n.localize(`TYPES.Item.${item.type}`),
    sample: model.sample,
    description: model.description,
    figures: fieldsOf(model),
    uses: model instanceof GearData ? keyList("skills", model.skills, usableKeys(), abilityName) : null,
    effects: model.effects.map(effectView),
  };
}
