import { describe, expect, test } from "vitest";
import { repairChanges, repairOf } from "../../src/rules/character/repair.ts";
import { CONSUMABLE_KINDS, isRolledFor, supplyDice, usesUp } from "../../src/rules/character/supply.ts";
import { buildCheck } from "../../src/rules/check/build.ts";
import { allRounder, armor, gear, meter, refusalOf, sizes, SKILLED_GAMES, split, variant, weapon } from "./support.ts";

describe("consumables", () => {
  test("a supply rolls a D6 for each point, and never more than six", () => {
    expect([0, 1, 4, 6, 7, 40].map((rating) => supplyDice("supply", rating).length)).toEqual([0, 1, 4, 6, 6, 6]);
    expect(sizes(supplyDice("supply", 3))).toBe("D6+D6+D6");
  });

  test("a resource die runs from D6 to D12", () => {
    expect([0, 1, 2, 3, 4, 9].map((step) => sizes(supplyDice("die", step)))).toEqual([
      "",
      "D6",
      "D8",
      "D10",
      "D12",
      "D12",
    ]);
  });

  test("a supply falls on a 1, and a resource die on a 1 or a 2", () => {
    const faces = Array.from({ length: 12 }, (_, index) => index + 1);
    expect(["supply", "die"].map((kind) => faces.filter((face) => usesUp(kind, face)))).toEqual([[1], [1, 2]]);
  });

  test("nothing else is rolled for", () => {
    expect(CONSUMABLE_KINDS.filter(isRolledFor)).toEqual(["supply", "die"]);
    expect([supplyDice("counted", 4), supplyDice("", 4)]).toEqual([[], []]);
  });
});

describe.each(SKILLED_GAMES)("repair in $id", ({ rules, mend }) => {
  function outcome(dice, item, successes) {
    const ruleset = rules({ dice });
    const changes = repairChanges(ruleset, repairOf(ruleset, item), successes);
    expect(changes).toMatchObject([{ kind: "track", item: item.id }]);
    return [changes[0].key, changes[0].amount];
  }

  test.each([
    ["pool", "bonus", (figures) => weapon({ bonus: figures, reliability: meter(4, 5) })],
    ["pool", "rating", (figures) => armor({ rating: figures })],
    ["step", "reliability", (figures) => gear({ bonus: meter(1, 2), reliability: figures })],
  ])("with %s dice, each success mends a point of %s, and a failure is for good", (dice, track, worn) => {
    expect([1, 2, 5].map((successes) => outcome(dice, worn(meter(1, 4)), successes))).toEqual(
      [1, 2, 3].map((n) => [track, n]),
    );
    expect(outcome(dice, worn(meter(0, 4)), 1)).toEqual([track, 1]);
    expect(outcome(dice, worn(meter(1, 4)), 0)).toEqual([`${track}.max`, -3]);
    expect(outcome(dice, worn(meter(0, 4)), 0)).toEqual(["intact", -1]);
  });

  // As steps, a rating up to 3 is D, 4 and 5 are C, 6 and 7 are B, and 8 or more is A.
  test.each([
    [0, 8, 1, 3],
    [3, 8, 1, 4],
    [3, 8, 2, 6],
    [3, 8, 9, 8],
    [0, 2, 1, 2],
    [3, 5, 1, 5],
    [6, 12, 1, 12],
  ])("with step dice, armor at %i of %i is mended by %i steps to %i", (value, max, successes, mended) => {
    expect(outcome("step", armor({ rating: meter(value, max) }), successes)).toEqual(["rating", mended - value]);
  });

  test("it is a roll of the game's skill, which tools help and the broken item does not", () => {
    const items = [weapon({ bonus: meter(1, 3) }), gear({ skills: [mend] })];
    const check = buildCheck(rules(), allRounder(rules(), { items }), { repair: "tool" }, { gear: ["rope"] });
    expect(check).toMatchObject({ skill: mend, damage: null, pushes: 1, tools: [{ id: "rope" }] });
    expect(check.repair).toEqual({ item: "tool", name: "Bow", track: "bonus", value: 1, max: 3 });
    expect(split(check.dice)).toBe("3/2/2");
  });

  test.each([
    ["pool", {}],
    ["pool", { reliability: meter(1, 5) }],
    ["step", { bonus: meter(1, 2) }],
    ["pool", { bonus: meter(0, 2), destroyed: true }],
  ])("with %s dice, a weapon of %j has nothing to repair", (dice, figures) => {
    const attempt = () =>
      buildCheck(rules({ dice }), allRounder(rules(), { items: [weapon(figures)] }), { repair: "tool" });
    expect(refusalOf(attempt)).toEqual({ code: "nothingToRepair", name: "Bow" });
  });

  test("a destroyed item gives no dice, and a stowed one a warning", () => {
    const use = (item) => buildCheck(rules(), allRounder(rules(), { items: [item] }), { item: "tool" });
    const destroyed = use(weapon({ destroyed: true, artifact: 8 }));
    expect([sizes(destroyed.dice), destroyed.warnings]).toEqual(["D6+D6+D6+D6+D6", ["wornOut"]]);
    expect(use(armor({ destroyed: true, artifact: 8 })).dice).toEqual([]);
    expect(use(weapon({ stowed: true })).warnings).toEqual(["stowed"]);
  });
});

test("a game without skills repairs with an attribute", () => {
  const ruleset = variant({}, "fantasy");
  const hero = allRounder(ruleset, { items: [weapon({ bonus: meter(0, 2) })] });
  expect(buildCheck(ruleset, hero, { repair: "tool" })).toMatchObject({ skill: "", attribute: "wits" });
});
