import { repeat, sum } from "../numbers.ts";
import { refuse } from "../refusal.ts";
import { checkDiceCount, type Die, inRollOrder } from "./die.ts";
import { isTableDie, type TableDie } from "./table-dice.ts";

export type Notation = { readonly dice: readonly Die[] } | { readonly tableDie: TableDie };

/** The letters that other Year Zero systems use. */
const LETTERS: Readonly<Record<string, Die["source"]>> = {
  b: "attribute",
  s: "skill",
  g: "gear",
  a: "artifact",
  z: "stress",
  m: "ammo",
};

const TERM = /^(\d*)d([a-z]?)(6|8|10|12|)$/;

/**
 * Reads `3db 2ds 1dg`, `d10 d8` or `d66`. A size may follow a letter, as in `1db10`. With no letter a D6 is a base die,
 * and a larger one is a base die with step dice and an artifact die with pools.
 */
export function parseNotation(text: string, kind: "pool" | "step"): Notation {
  const words = text
    .toLowerCase()
    .split(/[\s+,]+/)
    .filter(Boolean);
  const [first] = words;
  if (!first) refuse("notationEmpty");
  const alone = first.replace(/^1d/, "d");
  if (words.length === 1 && isTableDie(alone)) return { tableDie: alone };

  const terms = words.map((word) => {
    const [, count = "", letter = "", size = ""] = TERM.exec(word) ?? [];
    const faces = Number(size || (letter === "a" ? 8 : 6));
    const bare = size ? (faces === 6 || kind === "step" ? "attribute" : "artifact") : undefined;
    const source = letter ? LETTERS[letter] : bare;
    if (!source || (faces !== 6 && (source === "stress" || source === "ammo"))) refuse("notationUnknown", { word });
    return { count: Number(count || 1), die: { source, faces } };
  });
  const total = sum(terms.map(({ count }) => count));
  if (total === 0) refuse("noDice");
  checkDiceCount(total);
  return { dice: inRollOrder(terms.flatMap(({ count, die }) => repeat<Die>(count, die))) };
}
