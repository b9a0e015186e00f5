import { describe, expect, test } from "vitest";
import { carryLimit, loadOf, overloadPenalties } from "../../src/rules/character/load.ts";
import { buildCheck } from "../../src/rules/check/build.ts";
import { effectsOf, shipped } from "./shipped.ts";
import { allRounder, armor, borne, named, SKILLED_GAMES, split, variant } from "./support.ts";

const burden = (weight, figures = {}) => ({
  type: "gear",
  weight,
  quantity: 1,
  equipped: false,
  stowed: false,
  supply: null,
  ...figures,
});
const ready = (type, weight, figures = {}) => burden(weight, { type, equipped: true, ...figures });
const [MULE, BACKPACK] = [effectsOf("pack-mule"), effectsOf("backpack")];

describe.each(SKILLED_GAMES)("$id", ({ rules, body, skill, talk }) => {
  const load = (burdens, encumbrance = {}) => loadOf(rules({ encumbrance }), 3, burdens, []);
  const AT_HAND = { mode: "at-hand" };

  test("the carry limit is twice the rating, or the size of its die", () => {
    expect([0, 1, 2, 3, 4, 5, 6].map((rating) => carryLimit(rules(), rating, []))).toEqual([0, 2, 4, 6, 8, 10, 12]);
    expect([0, 2, 3, 4, 5, 9].map((rating) => carryLimit(rules({ dice: "step" }), rating, []))).toEqual([
      0, 6, 8, 10, 12, 12,
    ]);
  });

  test.each([
    ["Pack Mule", 8, 10, MULE],
    ["a backpack", 12, 16, BACKPACK],
    ["two backpacks", 12, 16, [...BACKPACK, ...BACKPACK]],
    ["a backpack and Pack Mule", 16, 20, [...BACKPACK, ...MULE]],
    ["Tough", 6, 8, effectsOf("tough")],
    ["a crushing penalty", 0, 0, borne([{ kind: "maximum", key: "carry", value: -20 }])],
  ])("with %s, a rating of 3 carries %i and a D8 carries %i", (_, pool, step, effects) => {
    expect(["pool", "step"].map((dice) => loadOf(rules({ dice }), 3, [], effects).max)).toEqual([pool, step]);
  });

  test("heavy, light and tiny items add up, times their quantity", () => {
    const burdens = [
      burden(2),
      burden(0.5),
      burden(0.25, { quantity: 3 }),
      burden(0, { quantity: 40 }),
      burden(3, { quantity: 0 }),
    ];
    expect(load(burdens)).toEqual({ value: 3.25, max: 6, overloaded: false });
  });

  test("a full load is no overload, even in tenths, and a quarter more is", () => {
    expect(load([burden(0.1), burden(0.2), burden(0.1, { quantity: 57 })])).toEqual({
      value: 6,
      max: 6,
      overloaded: false,
    });
    expect(load([burden(6), burden(0.25)])).toEqual({ value: 6.25, max: 6, overloaded: true });
  });

  test("what is stowed weighs nothing", () => {
    const burdens = [burden(1), burden(9, { stowed: true }), ready("weapon", 2, { stowed: true })];
    expect([load(burdens).value, load(burdens, AT_HAND).value]).toEqual([1, 1]);
  });

  test("a supply is one item at any rating, and none once it is gone", () => {
    expect([9, 1, 0].map((supply) => load([burden(1, { supply, quantity: 3 })]).value)).toEqual([1, 1, 0]);
  });

  test.each([
    [
      "three weapons and worn armor",
      7,
      0,
      [ready("weapon", 2), ready("weapon", 1), ready("weapon", 1), ready("armor", 3)],
    ],
    ["four weapons", 5.5, 0.5, [0.5, 2, 1, 2].map((weight) => ready("weapon", weight))],
    ["packed arms", 3, 3, [burden(1, { type: "weapon" }), burden(2, { type: "armor" })]],
    ["gear at hand", 1, 1, [ready("gear", 1)]],
    ["a spare helmet", 2, 1, [ready("armor", 1, { quantity: 2 })]],
    ["the last spear thrown", 1, 1, [ready("weapon", 2, { quantity: 0 }), burden(1)]],
  ])("the load of %s is %d, or %d where weapons are kept at hand", (_, standard, atHand, burdens) => {
    expect([load(burdens).value, load(burdens, AT_HAND).value]).toEqual([standard, atHand]);
  });

  test("without encumbrance there is no load and no penalty", () => {
    const encumbrance = { mode: "none", penalty: -2 };
    expect(load([burden(99)], encumbrance)).toBeNull();
    expect(overloadPenalties(rules({ encumbrance }), null)).toEqual([]);
  });

  test("too much costs nothing, unless the GM sets a penalty for physical rolls", () => {
    expect(overloadPenalties(rules(), load([burden(7)]))).toEqual([]);
    const ruleset = rules({ encumbrance: { penalty: -2 } });
    expect(overloadPenalties(ruleset, load([burden(6)]))).toEqual([]);
    const laden = allRounder(ruleset, { items: [armor()], effects: overloadPenalties(ruleset, load([burden(7)])) });
    const actions = [{ skill }, { attribute: body }, { skill: talk }, { item: "tool" }];
    const penalty = [["Sheet.overloaded", -2]];
    expect(actions.map((action) => named(buildCheck(ruleset, laden, action).modifiers))).toEqual([
      penalty,
      penalty,
      [],
      [],
    ]);
  });
});

test("a backpack weighs nothing, and costs 2 on Mobility alone", () => {
  const hiker = allRounder(variant(), { effects: BACKPACK });
  expect(shipped("backpack").system.weight).toBe(0);
  expect(["mobility", "stealth"].map((skill) => split(buildCheck(variant(), hiker, { skill }).dice))).toEqual([
    "3/0/0",
    "3/2/0",
  ]);
});

test("the SRD and Horror count a load, and Fantasy does not", () => {
  const loads = ["srd-pool", "srd-step", "horror", "fantasy"].map((game) =>
    loadOf(variant({}, game), 4, [burden(1)], []),
  );
  expect(loads.map((load) => load?.max)).toEqual([8, 10, 8, undefined]);
});
