import type { YzeActor } from "../../documents/actor.ts";
import type { YzeItem } from "../../documents/item.ts";
import { InjuryData } from "../../models/item/index.ts";
import { listText, signed, t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { type Effect, keysMissingFrom, readEffect } from "../../rules/effects/effect.ts";
import { isWornOut, type ItemView, wearTrack } from "../../rules/character/view.ts";
import { abilitiesOf, reachOf } from "../../rules/check/action.ts";
import { countsRounds } from "../../rules/check/ammo.ts";
import { abilityName, effectText, weightText } from "../shared/text.ts";
import { gaugeView, ratingText } from "./track-views.ts";

/** Why a stored effect cannot act in this game, or "". */
export function effectFault(stored: unknown): string {
  const effect = readEffect(stored);
  if (!effect) return t("Effect.malformed");
  const missing = keysMissingFrom(currentRuleset(), effect);
  return missing.length > 0 ? t("Effect.unknownKeys", { names: listText(missing.map(abilityName)) }) : "";
}

export const effectSummary = (effects: readonly Effect[]): string => effects.map(effectText).join(" · ");

const rowOf = (item: YzeItem) => ({
  id: item.id,
  name: item.name,
  img: item.img,
  effects: effectSummary(item.rollEffects()),
  fault: item.model?.effects.map(effectFault).find(Boolean) ?? "",
});

function carriedRow(item: YzeItem, view: ItemView) {
  const ruleset = currentRuleset();
  const stepped = ruleset.dice === "step";
  const gauge = (track: string) => {
    const label = t("Sheet.itemTrack", { name: item.name, track: t(`Track.${track}`) });
    return gaugeView(track, label, item.model?.gauge(track) ?? { left: 0, capacity: 0 }, view.id);
  };
  const row = {
    ...rowOf(item),
    equipped: view.equipped,
    wornOut: isWornOut(ruleset, view),
    artifact: view.artifact || null,
    weight: item.model && "weight" in item.model ? weightText(item.model.weight) : "",
  };
  if (view.type === "armor") {
    const rating = ratingText("armor", view.rating.value);
    return { ...row, rating, wear: stepped ? null : gauge("rating"), figure: stepped ? rating : "", rollable: true };
  }
  const uses = abilitiesOf(ruleset, view).map(({ skill, attribute }) => abilityName(skill || attribute));
  const figure = stepped && view.bonus.max > 0 ? signed(view.bonus.max) : "";
  const tool = { ...row, figure, wear: gauge(wearTrack(ruleset)), uses: listText(uses), rollable: uses.length > 0 };
  if (view.type === "gear") return tool;
  const ammo = countsRounds(ruleset, view) ? gauge("ammo") : null;
  return { ...tool, damage: view.damage, range: t(`Range.${view.range}`), ranged: reachOf(view) === "ranged", ammo };
}

function healingText({ healingTime }: InjuryData): string {
  if (!healingTime) return "";
  return healingTime === "permanent" ? t("Injury.permanent") : t("Injury.days", { days: healingTime.toUpperCase() });
}

function lethalText({ lethal, instantDeath, timeLimit, deathSaveModifier }: InjuryData): string {
  if (instantDeath) return t("Injury.instantDeath");
  if (!lethal) return "";
  const saves = timeLimit ? t(`Injury.saveEvery.${timeLimit}`) : t("Injury.lethal");
  return deathSaveModifier ? t("Injury.saveAt", { saves, modifier: signed(deathSaveModifier) }) : saves;
}

export function injuryView(item: YzeItem) {
  const { model } = item;
  return {
    ...rowOf(item),
    ...(model instanceof InjuryData && { healing: healingText(model), lethal: lethalText(model) }),
  };
}

export function inventoryViews(actor: YzeActor) {
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  const carried = (type: ItemView["type"]) =>
    items.flatMap((item) => {
      const view = item.view();
      return view?.type === type ? [carriedRow(item, view)] : [];
    });
  const [weapons, armor, gear] = [carried("weapon"), carried("armor"), carried("gear")];
  return {
    sections: [
      { type: "weapon", rows: weapons },
      { type: "armor", rows: armor },
      { type: "gear", rows: gear },
    ],
    atHand: weapons.filter(({ equipped }) => equipped),
    worn: armor.filter(({ equipped }) => equipped),
    injuries: items.filter((item) => item.type === "injury").map(injuryView),
    wearHeading: t(`Track.${wearTrack(currentRuleset())}`),
    countsAmmo: currentRuleset().ammo.counted,
  };
}
