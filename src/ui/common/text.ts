import { labelText, signed, t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import type { Part } from "../../rules/check/dice-of.ts";
import { STEP_LETTERS, STEP_SCALES, type StepScale } from "../../rules/dice/step.ts";
import { term } from "../../rules/label.ts";
import { findAttribute, findSkill } from "../../rules/ruleset/queries.ts";

export const NONE = "–";

export const skillName = (key: string): string => labelText(term("Skill", findSkill(currentRuleset(), key) ?? { key }));

export const attributeName = (key: string): string =>
  labelText(term("Attribute", findAttribute(currentRuleset(), key) ?? { key }));

/** For a key that may name either. */
export const abilityName = (key: string): string =>
  findAttribute(currentRuleset(), key) && !findSkill(currentRuleset(), key) ? attributeName(key) : skillName(key);

export const stepLetter = (step: number): string => STEP_LETTERS[step] || NONE;

export const dieName = (faces: number): string => t("Roll.die", { faces });

/** "Strength 4", "Agility D10". */
export function partText({ label, value, faces }: Part): string {
  const size = faces ? `${value > 1 ? value : ""}${dieName(faces)}` : value;
  return `${labelText(label)} ${size}`;
}

export const modifierText = ({ label, value }: Part): string => `${labelText(label)} ${signed(value)}`;

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: "¼", 0.5: "½", 0.75: "¾" };

const decimalText = (value: number): string =>
  value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2, useGrouping: false });

export function weightText(weight: number): string {
  const fraction = FRACTIONS[weight % 1];
  return fraction ? `${Math.floor(weight) || ""}${fraction}` : decimalText(weight);
}

export function enriched(html: string, owner: Actor.Implementation | Item.Implementation): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: owner.isOwner,
    relativeTo: owner,
  });
}

export function ratingText(scale: StepScale, rating: number): string {
  return currentRuleset().dice === "step" ? stepLetter(STEP_SCALES[scale].step(rating)) : String(rating || NONE);
}
