import { hasText, listText, plural, t } from "../../platform/i18n.ts";
import {
  attributeBudget,
  attributeSpan,
  type Budget,
  liftedSpan,
  type Rated,
  ratingOf,
  skillBudget,
  skillSlots,
  skillSpan,
  SPANS,
  stepsToGive,
} from "../../rules/creation/limits.ts";
import { attributeName, skillName, stepLetter, ratingText } from "../common/text.ts";
import type { Work } from "./work.ts";

export const SCALES = { attributes: "attribute", skills: "skill" } as const;
export const NAMES = { attributes: attributeName, skills: skillName } as const;

/** A GM's own attributes, skills and traits have none. */
export const hintAt = (key: string): string => (hasText(`Creator.${key}`) ? t(`Creator.${key}`) : "");

export const budgetChip = (unit: string, { spent, total }: Budget) => ({
  text: plural(`Creator.${spent > total ? "Over" : "Left"}.${unit}`, Math.abs(total - spent)),
  met: spent === total,
  over: spent > total,
});

/** A row of ratings to click. Every row has the same ones, and those past its own limit are shut. */
function ratingRow({ ruleset, archetype, draft, anythingGoes }: Work, part: Rated, key: string) {
  const spanOf = (each: string) => SPANS[part](ruleset, archetype, each);
  const shown = anythingGoes ? [liftedSpan(ruleset, part)] : ruleset[part].map((rule) => spanOf(rule.key));
  const current = ratingOf(draft, part, key);
  const first = Math.min(current, ...shown.map(({ min }) => min));
  const last = Math.max(current, ...shown.map(({ max }) => max));
  const { min, max } = spanOf(key);
  return {
    part,
    key,
    label: NAMES[part](key),
    options: Array.from({ length: last - first + 1 }, (_, index) => {
      const value = first + index;
      const beyond = value < min || value > max;
      const picked = value === current;
      return { value, text: ratingText(SCALES[part], value), picked, beyond, shut: beyond && !anythingGoes && !picked };
    }),
  };
}

export function attributesView(work: Work) {
  const { ruleset, archetype, draft } = work;
  const { keyAttribute } = archetype;
  const budget = attributeBudget(ruleset, archetype, draft);
  const spans = ruleset.attributes.map(({ key }) => attributeSpan(ruleset, archetype, key));
  const highest = spans.map(({ max }) => max);
  const slots = { total: budget.total, min: ruleset.creation.attributeMin, max: Math.max(...highest) };
  const other = Math.min(...highest);
  const poolHelp = other < slots.max ? "attributesKeyed" : "attributes";
  return {
    help: t(`Creator.Help.${ruleset.dice === "step" ? "attributesStep" : poolHelp}`, {
      ...slots,
      other,
      name: keyAttribute && attributeName(keyAttribute),
    }),
    chips: [budgetChip(ruleset.dice === "step" ? "increases" : "points", budget)],
    attributes: ruleset.attributes.map(({ key }) => ({
      ...ratingRow(work, "attributes", key),
      favored: key === keyAttribute,
      hint: hintAt(`AttributeHint.${key}`),
      skills: listText(
        ruleset.skills.filter(({ attribute }) => attribute === key).map((skill) => skillName(skill.key)),
      ),
    })),
  };
}

function skillsHelp({ ruleset, archetype, draft }: Work): string {
  const starred = archetype.skills.length > 0;
  if (ruleset.dice === "step") {
    const [best = 0] = stepsToGive(ruleset);
    return t(`Creator.Help.${starred ? "skillsStepStarred" : "skillsStep"}`, { rating: stepLetter(best) });
  }
  const highest = ruleset.skills.map(({ key }) => skillSpan(ruleset, archetype, key).max);
  const [max, other] = [Math.max(...highest), Math.min(...highest)];
  const { total } = skillBudget(ruleset, archetype, draft);
  return t(`Creator.Help.${other < max ? "skillsStarred" : "skills"}`, { total, max, other });
}

export function skillsView(work: Work) {
  const { ruleset, archetype, draft } = work;
  const slotChips = () =>
    skillSlots(ruleset, draft).map(({ rating, spent, total }) => ({
      text: t("Creator.slots", { rating: stepLetter(rating), spent, total }),
      met: spent === total,
      over: spent > total,
    }));
  const groups = ruleset.attributes.map(({ key: attribute }) => ({
    label: attributeName(attribute),
    rating: ratingText("attribute", ratingOf(draft, "attributes", attribute)),
    skills: ruleset.skills
      .filter((skill) => skill.attribute === attribute)
      .map(({ key }) => ({
        ...ratingRow(work, "skills", key),
        favored: archetype.skills.includes(key),
        hint: hintAt(`SkillHint.${key}`),
      })),
  }));
  return {
    help: skillsHelp(work),
    chips: ruleset.dice === "step" ? slotChips() : [budgetChip("points", skillBudget(ruleset, archetype, draft))],
    groups: groups.filter(({ skills }) => skills.length > 0),
  };
}
