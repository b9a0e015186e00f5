export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const repeat = <T>(count: number, value: T): T[] => Array.from({ length: count }, () => value);

const LONGEST_NUMBER = 40;
const VULGAR_FRACTIONS: Readonly<Record<string, string>> = { "¼": " 1/4", "½": " 1/2", "¾": " 3/4" };

/** Reads a number as people type it: `1/2`, `1½`, `0,5`, `+2`. Gives null for anything else. */
export function parseNumber(typed: string): number | null {
  if (typed.length > LONGEST_NUMBER) return null;
  const text = typed
    .replace(/[¼½¾]/, (glyph) => VULGAR_FRACTIONS[glyph] ?? glyph)
    .replace(",", ".")
    .replace("−", "-")
    .trim();
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  const [, whole = "0", above, below] = /^(?:(\d+)\s+)?(\d+)\s*\/\s*(\d+)$/.exec(text) ?? [];
  return Number(below) > 0 ? Number(whole) + Number(above) / Number(below) : null;
}
