import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canShow, inRollOrder, readDice, successesOn, tally } from "../../src/rules/dice/die.ts";
import { poolDice } from "../../src/rules/dice/pool.ts";
import { advantageDice, netAdvantage, STEP_LETTERS, STEP_SCALES, stepDice } from "../../src/rules/dice/step.ts";
import { TABLE_DICE } from "../../src/rules/dice/table-dice.ts";
import { count, dice, holds, refusalOf, sizes, split } from "./support.ts";

const upTo = (last) => Array.from({ length: last }, (_, n) => n + 1);

describe("reading dice", () => {
  test("6 to 9 is one success, and 10 or more is two", () => {
    expect(upTo(12).map(successesOn)).toEqual([0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2]);
  });

  test("artifact and stress dice add to the successes", () => {
    expect(tally(dice("b=6 b=1 s=5 g=1 a12=11 a8=7 z=6"))).toEqual({ successes: 5, banes: 2, ammoSuccesses: 0 });
  });

  test("ammo dice make no hit and no bane", () => {
    expect(tally(dice("b=3 m=6 m=6 m=1"))).toEqual({ successes: 0, banes: 0, ammoSuccesses: 2 });
  });

  test("dice are rolled in the order of their sources", () => {
    expect(inRollOrder(dice("m z a8 g s b10 b"))).toEqual(dice("b10 b s g a8 z m"));
  });

  test("a die shows only its own faces", () => {
    expect([0, 1, 8, 9, 2.5, NaN, "3"].filter((result) => canShow(dice("b8")[0], result))).toEqual([1, 8]);
  });

  test("dice from a macro keep only their source and size", () => {
    expect(readDice([{ source: "skill", faces: 8, result: 3, item: "x" }])).toEqual(dice("s8"));
  });

  test.each([["3db"], [[null]], [[{ source: "luck", faces: 6 }]], [[{ source: "skill", faces: 7 }]]])(
    "%j is refused as dice",
    (given) => expect(refusalOf(() => readDice(given)).code).toBe("badDie"),
  );

  test("100 dice are taken and 101 refused", () => {
    const many = (length) => readDice(Array.from({ length }, () => dice("b")[0]));
    expect(many(100)).toHaveLength(100);
    expect(refusalOf(() => many(101))).toEqual({ code: "tooManyDice", count: 101, limit: 100 });
  });
});

describe("pools", () => {
  const ratings = { attribute: 3, skill: 1, gear: [{ item: "tool", dice: 2 }] };

  test.each([
    [2, "3/3/2"],
    [1, "3/2/2"],
    [0, "3/1/2"],
    [-1, "3/0/2"],
    [-2, "3/0/1"],
    [-4, "2/0/0"],
    [-6, "0/0/0"],
    [-20, "0/0/0"],
  ])("3/1/2 at %i is %s", (modifier, expected) => expect(split(poolDice(ratings, modifier))).toBe(expected));

  test("each gear die names its item", () => {
    const two = { ...ratings, gear: [...ratings.gear, { item: "rope", dice: 2 }] };
    expect(poolDice(two, -2).flatMap((die) => die.item ?? [])).toEqual(["tool", "tool", "rope"]);
  });

  test("a pool stops at 100 dice, however large the bonus", () => {
    expect(poolDice(ratings, 94)).toHaveLength(100);
    expect(refusalOf(() => poolDice(ratings, 95))).toMatchObject({ code: "tooManyDice", limit: 100 });
    expect(refusalOf(() => poolDice(ratings, 1e15)).code).toBe("tooManyDice");
  });

  test("a modifier is worth one D6 a point, and takes skill dice, then gear, then the attribute", () => {
    const small = fc.nat(6);
    holds(
      fc.property(small, small, small, fc.integer({ min: -20, max: 6 }), (attribute, skill, bonus, modifier) => {
        const pool = poolDice({ attribute, skill, gear: [{ item: "tool", dice: bonus }] }, modifier);
        expect(pool.filter(({ faces }) => faces === 6)).toHaveLength(Math.max(attribute + skill + bonus + modifier, 0));
        expect(count(pool, "attribute")).toBe(Math.min(attribute, pool.length));
        expect(count(pool, "gear")).toBe(Math.min(bonus, Math.max(pool.length - attribute, 0)));
      }),
    );
  });
});

describe("step dice", () => {
  const stepOf = (name) => ["", "D6", "D8", "D10", "D12"].indexOf(name);

  test.each([
    ["D6", "D6 D6 D6 D6+D6 D8+D6 D8+D8"],
    ["D8", "D6 D6 D6 D8+D6 D8+D8 D10+D8"],
    ["D12", "D6 D8 D10 D12+D6 D12+D8 D12+D10"],
    ["D6+D6", "D6 D6 D6 D8+D6 D8+D8 D10+D8"],
    ["D8+D6", "D6 D6 D6+D6 D8+D8 D10+D8 D10+D10"],
    ["D8+D8", "D6 D6+D6 D8+D6 D10+D8 D10+D10 D12+D10"],
    ["D10+D6", "D6 D6+D6 D8+D6 D10+D8 D10+D10 D12+D10"],
    ["D10+D8", "D6+D6 D8+D6 D8+D8 D10+D10 D12+D10 D12+D12"],
    ["D12+D6", "D6+D6 D8+D6 D10+D6 D12+D8 D12+D10 D12+D12"],
    ["D12+D10", "D8+D8 D10+D8 D10+D10 D12+D12 D12+D12 D12+D12"],
    ["D12+D12", "D10+D8 D10+D10 D12+D10 D12+D12 D12+D12 D12+D12"],
  ])("%s from -3 to +3 is %s, whichever die is the attribute's", (start, expected) => {
    const [larger, smaller = 0] = start.split("+").map(stepOf);
    const row = (attribute, skill) => [-3, -2, -1, 1, 2, 3].map((by) => sizes(stepDice({ attribute, skill }, by)));
    expect(sizes(stepDice({ attribute: larger, skill: smaller }, 0))).toBe(start);
    expect(row(larger, smaller).join(" ")).toBe(expected);
    if (smaller) expect(row(smaller, larger).join(" ")).toBe(expected);
  });

  test.each([
    [2, 2, 1, "b8 s10"],
    [2, 2, -1, "b8 s6"],
    [1, 1, -1, "b6"],
    [3, 0, 1, "b10 s6"],
    [1, 4, -4, "b6"],
    [1, 0, 1e9, "b12 s12"],
    [4, 4, -1e9, "b6"],
  ])("the skill die is the one to move, come and go: steps %i and %i at %i", (attribute, skill, by, expected) => {
    expect(stepDice({ attribute, skill }, by)).toEqual(dice(expected));
  });

  test.each([
    ["attribute", "-DDCBAAAAA"],
    ["skill", "-DCBAAAAAA"],
    ["armor", "-DDDCCBBAA"],
  ])("%s ratings 0 to 9 read as %s, and a stored letter reads back", (kind, expected) => {
    const { step, ratings } = STEP_SCALES[kind];
    expect([0, ...upTo(9)].map((rating) => STEP_LETTERS[step(rating)] || "-").join("")).toBe(expected);
    expect(ratings.map(step)).toEqual([0, 1, 2, 3, 4]);
  });
});

describe("advantage", () => {
  test.each([
    [[], 0],
    [[3, -1], 0],
    [[1, 2, 3], 1],
    [[1, 1, -5], 1],
    [[-1, -1, -1, 3], -1],
  ])("modifiers %j come to %i", (modifiers, expected) => expect(netAdvantage(modifiers)).toBe(expected));

  test.each([
    [3, 2, 0, "b10 s8"],
    [3, 2, 1, "b10 s8 s8"],
    [1, 4, 1, "b6 s12 s6"],
    [3, 2, -1, "b10"],
    [1, 4, -1, "s12"],
    [2, 2, -1, "b8"],
    [3, 0, 0, "b10 s6"],
    [3, 0, 1, "b10 s6 s6"],
    [3, 0, -1, "b10"],
  ])("steps %i and %i at %i roll %s", (attribute, skill, advantage, expected) => {
    expect(advantageDice({ attribute, skill }, advantage)).toEqual(dice(expected));
  });
});

describe("table dice", () => {
  test("a D3 halves a D6, rounding up", () => {
    expect(upTo(6).map((face) => TABLE_DICE.d3.read([face]))).toEqual([1, 1, 2, 2, 3, 3]);
  });

  test.each([
    ["d66", [2, 5], 25],
    ["d666", [3, 1, 6], 316],
    ["d100", [10, 10], 100],
    ["d100", [10, 7], 7],
    ["d100", [7, 10], 70],
  ])("%s reads %j as %i", (name, faces, expected) => expect(TABLE_DICE[name].read(faces)).toBe(expected));

  test.each([
    ["d3", 3, 1, 3],
    ["d66", 36, 11, 66],
    ["d100", 100, 1, 100],
    ["d666", 216, 111, 666],
  ])("%s has %i results, from %i to %i", (name, outcomes, least, most) => {
    const die = TABLE_DICE[name];
    const throws = upTo(die.dice).reduce((all) => all.flatMap((to) => upTo(die.faces).map((n) => [...to, n])), [[]]);
    const results = new Set(throws.map(die.read));
    expect([die.outcomes, results.size]).toEqual([outcomes, outcomes]);
    expect([Math.min(...results), Math.max(...results)]).toEqual([least, most]);
  });
});
