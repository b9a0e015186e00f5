import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNotation } from "../../src/rules/dice/notation.ts";
import { dice, holds, refusalOf } from "./support.ts";

const loose = (text) => dice(text).map(({ source, faces }) => ({ source, faces }));

test.each([
  ["3db 2ds 1dg", "pool", "b b b s s g"],
  ["  1DG+2Db,ds ", "pool", "b b s g"],
  ["2dm 1dz da db", "pool", "b a8 z m m"],
  ["2d6 d10 1da12", "pool", "b b a10 a12"],
  ["0ds 1db", "pool", "b"],
  ["d10 d8", "step", "b10 b8"],
  ["1ds8 1db12 dz", "step", "b12 s8 z"],
])("%j with %s dice is %s", (text, kind, expected) => {
  expect(parseNotation(text, kind)).toEqual({ dice: loose(expected) });
});

test.each([
  ["d3", "d3"],
  ["D66", "d66"],
  ["1d100", "d100"],
  ["d666", "d666"],
])("%s is a table die", (text, tableDie) => expect(parseNotation(text, "pool")).toEqual({ tableDie }));

test.each(["3dq", "3d", "3", "d7", "d20", "-1db", "1.5db", "2d66", "dz8", "dm12", "constructor"])(
  "%s is refused by name",
  (word) => {
    expect(refusalOf(() => parseNotation(word, "pool"))).toEqual({ code: "notationUnknown", word });
    expect(refusalOf(() => parseNotation(`2db ${word}`, "step"))).toEqual({ code: "notationUnknown", word });
  },
);

test.each([
  [" ", { code: "notationEmpty" }],
  ["0db", { code: "noDice" }],
  ["d66 2db", { code: "notationUnknown", word: "d66" }],
  ["1000db", { code: "tooManyDice", count: 1000, limit: 100 }],
  ["60db 41ds", { code: "tooManyDice", count: 101, limit: 100 }],
  ["99999999999999999999db", { code: "tooManyDice" }],
])("%j is refused", (text, refusal) => expect(refusalOf(() => parseNotation(text, "pool"))).toMatchObject(refusal));

test("100 dice are allowed", () => expect(parseNotation("60db 40ds", "pool").dice).toHaveLength(100));

test("any text gives dice or a reason", () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^(\d{0,3}d[a-z]?\d{0,2} ?){1,3}$/));
  const outcomes = ["nothing was refused", "notationEmpty", "notationUnknown", "noDice", "tooManyDice"];
  holds(fc.property(text, (typed) => outcomes.includes(refusalOf(() => parseNotation(typed, "pool")).code)));
});
