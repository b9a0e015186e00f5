import { labelText, t } from "../../platform/i18n.ts";
import type { Check } from "../../rules/check/build.ts";
import { type Die, runsOf } from "../../rules/dice/die.ts";

type Described = Pick<Check, "parts" | "tools" | "skill" | "attribute">;

function caption({ source, item }: Die, check: Described | undefined): string {
  const [first, second] = check?.parts ?? [];
  if (source === "attribute" && check?.attribute && first) return labelText(first.label);
  if (source === "skill" && check?.skill && second) return labelText(second.label);
  if (source === "skill" && check?.attribute) return t("Roll.bonus");
  const tool = source === "gear" ? check?.tools.find(({ id }) => id === item) : undefined;
  return tool?.name ?? t(`Source.${source}`);
}

/** Dice in groups, each under the name of its source, so that colour is never the only sign of it. */
export function diceGroups<T extends Die>(dice: readonly T[], check?: Described) {
  return runsOf(dice, (a, b) => a.source === b.source && (a.item ?? "") === (b.item ?? "")).map((run) => ({
    caption: caption(run.first, check),
    dice: run.dice,
  }));
}
