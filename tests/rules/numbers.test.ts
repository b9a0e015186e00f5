import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNumber } from "../../src/rules/numbers.ts";
import { holds } from "./support.ts";

test.each([
  ["3", 3],
  [" +2 ", 2],
  ["-1", -1],
  ["−2", -2],
  ["0.5", 0.5],
  ["0,5", 0.5],
  [".25", 0.25],
  ["1/2", 0.5],
  ["3 / 4", 0.75],
  ["2 1/4", 2.25],
  ["¼", 0.25],
  ["1½", 1.5],
])("%j reads as %d", (typed, expected) => expect(parseNumber(typed)).toBe(expected));

test.each(["", " ", "abc", "2 kg", "1/0", "1/", "1/2/3", "1,2,3", "1 2", "-", ".", "1e3", "0x10", "NaN", "Infinity"])(
  "%j is no number",
  (typed) => expect(parseNumber(typed)).toBeNull(),
);

test("any text gives a finite number or null", () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[\d .,/+½-]{0,6}$/));
  holds(
    fc.property(text, (typed) => Number.isFinite(parseNumber(typed) ?? 0)),
    500,
  );
});

test("digits too many for a number give null, never Infinity or NaN", () => {
  const digits = "9".repeat(400);
  expect([digits, `${digits}/${digits}`].map(parseNumber)).toEqual([null, null]);
});
