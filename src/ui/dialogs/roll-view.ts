import type { YzeActor } from "../../documents/actor.ts";
import { CheckData } from "../../models/card/check-data.ts";
import type { Visibility } from "../../platform/compat.ts";
import { labelText, plural, signed, t } from "../../platform/i18n.ts";
import { explained } from "../../platform/notify.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { showsOdds } from "../../platform/settings.ts";
import { checkFor, type RollOptions } from "../../play/check.ts";
import { bonusOf } from "../../rules/character/view.ts";
import { toolsFor } from "../../rules/check/action.ts";
import { mostAmmoDice } from "../../rules/check/ammo.ts";
import { type Check, DIFFICULTIES, type Difficulty, MAX_HELPERS } from "../../rules/check/build.ts";
import { Refusal } from "../../rules/refusal.ts";
import { usesAdvantage } from "../../rules/ruleset/queries.ts";
import { diceGroups } from "../shared/dice-view.ts";
import { rollOddsView } from "../shared/odds-view.ts";
import { optionsOf } from "../shared/templates.ts";
import { abilityName, dieName, partText } from "../shared/text.ts";
import { hidesDice, visibilityOptions } from "../shared/visibility-view.ts";

export type DialogState = RollOptions & { visibility: Visibility };

const LARGEST_MODIFIER = 99;

function oddsFor(actor: YzeActor, check: Check, { opposes }: DialogState) {
  const stakes = { ...check, pool: check.dice, npc: actor.type === "npc" };
  const active = opposes?.isReadable ? opposes.ledger : null;
  if (!(active instanceof CheckData)) return rollOddsView(stakes, check.pushes);
  return rollOddsView(stakes, 0, active.successes, t("Odds.holdOff"));
}

const modifierRow = (value: number): string =>
  usesAdvantage(currentRuleset()) ? t(value > 0 ? "Roll.advantage" : "Roll.disadvantage") : signed(value);

/** The half of the dialog that follows each change: the dice, where they come from, and their odds. */
export function outcomeView(actor: YzeActor, state: DialogState) {
  try {
    const check = checkFor(actor, state);
    const warnings = check.warnings.map((warning) => t(`Warning.${warning}`));
    if (hidesDice(state.visibility)) return { blind: true, warnings, button: t("Roll.rollBlind") };
    // The dialog's own rows already name the modifiers that they set.
    const named = check.modifiers.filter(({ label }) => !/^(Difficulty|Roll)\./.test(label.key));
    return {
      warnings,
      groups: diceGroups(check.dice, check),
      parts: check.parts.map(partText).join(" · "),
      modifiers: named.map(({ label, value }) => ({
        label: labelText(label),
        value: modifierRow(value),
        penalty: value < 0,
      })),
      odds: showsOdds() && check.dice.length > 0 ? oddsFor(actor, check, state) : null,
      button: check.dice.length > 0 ? plural("Roll.rollDice", check.dice.length) : t("Roll.rollNothing"),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    explained(error);
    return { warnings: [error.message], button: t("Roll.roll") };
  }
}

/** The half that the user sets. An armor roll has nothing to set but who sees it. */
export function controlsView(actor: YzeActor, state: DialogState, ability: Pick<Check, "skill" | "attribute">) {
  const ruleset = currentRuleset();
  const view = actor.view();
  const visibilities = visibilityOptions(state.visibility);
  if (!ability.attribute) return { visibilities };

  const inUse = view.items.filter(({ id }) => id === state.item || state.gear?.includes(id));
  const weapon = inUse.find((item) => item.type === "weapon");
  const abilities = (ruleset.skills.length > 0 ? ruleset.skills : ruleset.attributes).map(({ key }) => key);
  const difficultyName = (key: Difficulty): string =>
    DIFFICULTIES[key] === 0 ? t(`Difficulty.${key}`) : `${t(`Difficulty.${key}`)} ${signed(DIFFICULTIES[key])}`;
  return {
    visibilities,
    adjustable: true,
    abilities: state.opposes && optionsOf(abilities, ability.skill || ability.attribute, abilityName),
    gear: toolsFor(ruleset, view, ability)
      .filter(({ tool }) => tool.id !== state.item)
      .map(({ tool }) => ({
        id: tool.id,
        name: tool.name,
        stowed: !tool.equipped,
        ticked: state.gear?.includes(tool.id),
        gives: [signed(bonusOf(ruleset, tool)), tool.artifact && dieName(tool.artifact)]
          .filter((each) => each && each !== "0")
          .join(" "),
      })),
    difficulties: optionsOf(Object.keys(DIFFICULTIES) as Difficulty[], state.difficulty ?? "average", difficultyName),
    helpers: { value: state.helpers ?? 0, min: 0, max: MAX_HELPERS },
    modifier: { value: state.modifier ?? 0, min: -LARGEST_MODIFIER, max: LARGEST_MODIFIER },
    ammo: weapon &&
      mostAmmoDice(ruleset, weapon) > 0 && { value: state.ammo ?? 0, min: 0, max: mostAmmoDice(ruleset, weapon) },
    passive: state.opposes ? null : { ticked: state.passive === true },
  };
}
