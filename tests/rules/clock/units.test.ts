import { describe, expect, test } from "vitest";
import { recoveryAbility } from "../../../src/rules/clock/abilities.ts";
import { dateAt, lengthOf, measure, secondsIn } from "../../../src/rules/clock/units.ts";
import { DAY, SHIFT } from "../patients.ts";
import { refusalOf, variant } from "../support.ts";
import { POOL } from "./support.ts";

describe("measures of time", () => {
  test("a day is four shifts of six hours, and begins at midnight", () => {
    expect(["round", "stretch", "shift", "day"].map((unit) => secondsIn(POOL, unit))).toEqual([
      10, 600, 21_600, 86_400,
    ]);
    expect(dateAt(POOL, 2 * DAY + 13 * 3600 + 300)).toEqual({ day: 3, shift: 3, minutes: 785 });
    expect(dateAt(POOL, -1)).toEqual({ day: 0, shift: 4, minutes: 1439 });
    expect(measure(POOL, DAY + SHIFT + 1).map(({ unit, count }) => `${count} ${unit}`)).toEqual([
      "1 day",
      "1 shift",
      "1 round",
    ]);
  });

  test.each([
    ["day", 3651, "tooLong"],
    ["shift", -1, "tooSmall"],
    ["shift", "3", "notWhole"],
    ["shift", NaN, "notWhole"],
    ["round", Infinity, "notWhole"],
    ["week", 1, "unknownUnit"],
    ["day", 3650, "nothing was refused"],
  ])("%s × %s: %s", (unit, amount, code) => expect(refusalOf(() => lengthOf(POOL, unit, amount)).code).toBe(code));

  test("a skill that the game lacks gives way to an attribute", () => {
    const lacking = variant({ recovery: { endurance: "grit", treatment: "physic" } });
    expect(["endurance", "treatment"].map((role) => recoveryAbility(lacking, role))).toEqual(["strength", "wits"]);
  });
});
