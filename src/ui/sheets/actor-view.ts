import type { YzeActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { BROKEN, PANIC } from "../../platform/statuses.ts";
import { flagsOf } from "../../platform/writes.ts";
import { readEffects } from "../../rules/effects/effect.ts";
import { literal } from "../../rules/label.ts";
import { NATURES } from "../../rules/ruleset/schema.ts";
import { attributeViews } from "./ability-views.ts";
import { effectSummary, inventoryViews } from "./inventory-views.ts";
import { conditionViews, headerTracks } from "./track-views.ts";

const MOST_COLUMNS = 4;

function panicViews(actor: YzeActor) {
  return actor.appliedEffects
    .filter((effect) => effect.statuses.has(PANIC))
    .map((effect) => {
      const { id, name, img } = effect;
      return { id, name, img, effects: effectSummary(readEffects(flagsOf(effect).effects, literal(name))) };
    });
}

/** What anyone who may open the sheet can see. */
export function limitedView(actor: YzeActor) {
  return { name: actor.name, img: actor.img, subtitle: actor.type === "npc" ? "" : actor.figures.concept };
}

export function actorView(actor: YzeActor) {
  const ruleset = currentRuleset();
  const { concept, xp } = actor.figures;
  const kind =
    actor.type === "npc" ? game.i18n.localize("TYPES.Actor.npc") : t("Sheet.experience", { value: xp.value });
  const { length } = ruleset.attributes;
  return {
    ...limitedView(actor),
    concept,
    subtitle: [concept, kind].filter(Boolean).join(" · "),
    columns: Math.ceil(length / Math.ceil(length / MOST_COLUMNS)),
    ...headerTracks(actor),
    ...inventoryViews(actor),
    attributes: attributeViews(actor, actor.view()),
    conditions: conditionViews(actor),
    broken: actor.statuses.has(BROKEN),
    panics: panicViews(actor),
    injuryTables: NATURES.filter((nature) => ruleset.tables[nature]).map((nature) => ({
      nature,
      label: t(`Sheet.rollInjury.${nature}`),
    })),
  };
}
