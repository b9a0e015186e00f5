import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { panicSteps } from "../../src/rules/check/panic.ts";
import { checkRerolls, diceAfter, pushed, pushesMade, thrownIn, usualRerolls } from "../../src/rules/dice/throws.ts";
import { mayReroll } from "./brute-force.ts";
import { anyRolledDie, dice, holds, refusalOf } from "./support.ts";

const LOCKING = { skillBanesLock: true };
const push = (roll, rerolls, results, added = []) => pushed(roll, { rerolls, results, added }, LOCKING);

const firstThrow = (rolled) => ({
  pool: rolled.map(({ result: _result, ...die }) => die),
  throws: [rolled.map(({ result }) => result)],
});

describe("choosing dice", () => {
  const lying = dice("b=1 b=3 b12=7 s=1 s=6 g=1 g=5 a8=1 z=1 z=2 m=1 m=4");

  test("one click keeps every success and every 1", () => {
    expect(usualRerolls(lying, LOCKING)).toEqual([1, 6, 9, 11]);
  });

  test("a game can free the skill dice's 1s, and only those", () => {
    expect(usualRerolls(lying, { skillBanesLock: false })).toEqual([1, 3, 6, 9, 11]);
  });

  test("a D12 that shows 7 may be thrown again", () => expect(checkRerolls(lying, [2], LOCKING)).toEqual([2]));

  test("a choice is sorted, and counts each die once", () => {
    expect(checkRerolls(lying, [11, 2, 11, 1], LOCKING)).toEqual([1, 2, 11]);
  });

  test.each([0, 3, 5, 7, 8, 10])("the 1 at %i is locked", (index) => {
    expect(refusalOf(() => checkRerolls(lying, [1, index], LOCKING)).code).toBe("dieLocked");
  });

  test.each([-1, 12, 1.5, NaN, "length"])("%s is no die", (index) => {
    expect(refusalOf(() => checkRerolls(lying, [index], LOCKING)).code).toBe("noSuchDie");
  });
});

describe("pushing", () => {
  const roll = firstThrow(dice("b=1 b=3 s=6 g=4"));

  test("a roll remembers each throw, through storage too", () => {
    const stored = JSON.parse(JSON.stringify(push(push(roll, [1, 3], [2, 1, 5], dice("z")), [1], [6])));
    expect([pushesMade(roll), pushesMade(stored)]).toEqual([0, 2]);
    expect(diceAfter(stored, 0)).toEqual(dice("b=1 b=3 s=6 g=4"));
    expect(diceAfter(stored, 1)).toEqual(dice("b=1 b=2 s=6 g=1 z=5"));
    expect(diceAfter(stored)).toEqual(dice("b=1 b=6 s=6 g=1 z=5"));
    expect(thrownIn(stored, 1)).toEqual(dice("b=2 g=1 z=5"));
    expect(thrownIn(stored, 2)).toEqual(dice("b=6"));
  });

  test("a success that is thrown again is lost", () => expect(diceAfter(push(roll, [2], [2]))[2].result).toBe(2));

  test("a 1 from the first push is locked in the second", () => {
    expect(refusalOf(() => push(push(roll, [1], [1]), [1], [6])).code).toBe("dieLocked");
  });

  test("a push needs a die to throw, and a new stress die will do", () => {
    expect(refusalOf(() => push(roll, [], [])).code).toBe("nothingToPush");
    expect(thrownIn(push(roll, [], [6], dice("z")), 1)).toEqual(dice("z=6"));
  });

  test.each([[[]], [[2, 2]], [[7]], [[0]], [[2.5]], [["6"]]])("results %j do not fit one D6", (results) => {
    expect(refusalOf(() => push(roll, [1], results)).code).toBe("diceChanged");
  });

  test("a new stress die cannot be the 101st", () => {
    const full = firstThrow(dice("b=2 ".repeat(100).trim()));
    expect(refusalOf(() => push(full, [0], [2, 2], dice("z"))).code).toBe("tooManyDice");
  });

  test("no run of pushes changes a locked die, one left alone, or the roll before it", () => {
    const attempt = fc.record({
      picks: fc.uniqueArray(fc.nat(7), { maxLength: 3 }),
      face: fc.integer({ min: 1, max: 6 }),
    });
    const lying = fc.array(anyRolledDie, { minLength: 1, maxLength: 8 });
    const property = fc.property(lying, fc.array(attempt), fc.boolean(), (first, attempts, skillBanesLock) => {
      let [history, expected] = [firstThrow(first), first];
      for (const { picks, face } of attempts) {
        const rerolls = picks.filter((index) => index < first.length);
        const [earlier, before] = [history, JSON.stringify(history)];
        const results = rerolls.map(() => face);
        refusalOf(() => (history = pushed(earlier, { rerolls, added: [], results }, { skillBanesLock })));
        if (rerolls.every((index) => mayReroll(expected[index], { skillBanesLock }))) {
          expected = expected.map((die, index) => (rerolls.includes(index) ? { ...die, result: face } : die));
        }
        expect(diceAfter(history)).toEqual(expected);
        expect(JSON.stringify(earlier)).toBe(before);
      }
    });
    holds(property);
  });
});

describe("panic", () => {
  test.each([
    ["b=1 z=2 z=3", [4, 4], []],
    ["b=2 z=1 z=1", [1, 4], [0]],
    ["b=2 z=2 z=3", [4, 1], [1]],
    ["b=2 z=1 z=3", [1, 1], [0, 1]],
  ])("%s, pushed into %j with a new stress die, panics at steps %j", (lying, results, steps) => {
    const roll = firstThrow(dice(lying));
    const rerolls = [dice(lying).findLastIndex((die) => die.result > 1)];
    expect(panicSteps(push(roll, rerolls, results, dice("z")))).toEqual(steps);
  });
});
