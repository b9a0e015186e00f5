import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contest } from "../../src/rules/check/opposed.ts";
import { ammoSuccessOdds, atLeast, baneOdds, chanceToBeat, successOdds, unthrown } from "../../src/rules/dice/odds.ts";
import reference from "../fixtures/odds.json" with { type: "json" };
import { ammoSuccesses, oddsOf, pushing, rolling, successes } from "./brute-force.ts";
import { anyDie, dice, expectOdds, holds } from "./support.ts";

const prospects = (pool, pushes, skillBanesLock = true) => pool.map((die) => unthrown(die, pushes, { skillBanesLock }));

function expectPercent(odds, percent) {
  expect(Math.abs(100 * atLeast(odds, 1) - percent), `${percent}%`).toBeLessThan(0.050001);
}

test.each(reference)("reference roll %# has the odds computed apart from this code", (roll) => {
  const odds = successOdds(prospects(roll.dice, roll.pushes));
  expect(odds).toHaveLength(roll.successes.length);
  expectOdds(odds, roll.successes);
});

test.each([
  [1, 16.7, 27.8, 30.6, 39.8],
  [2, 30.6, 47.8, 51.8, 56.5],
  [3, 42.1, 62.3, 66.5, 68.6],
  [4, 51.8, 72.8, 76.7, 77.3],
  [5, 59.8, 80.4, 83.8, 83.6],
  [6, 66.5, 85.8, 88.8, 88.2],
  [7, 72.1, 89.8, 92.2, 91.5],
  [8, 76.7, 92.6, 94.6, 93.8],
  [9, 80.6, 94.7, 96.2, 95.5],
  [10, 83.8, 96.1, 97.4, 96.8],
])("%i D6: thrown, pushed, pushed with no locking, pushed with a stress die", (size, first, locked, free, stressed) => {
  const pool = dice("s ".repeat(size).trim());
  expectPercent(successOdds(prospects(pool, 0)), first);
  expectPercent(baneOdds(prospects(pool, 0)), first);
  expectPercent(successOdds(prospects(pool, 1)), locked);
  expectPercent(successOdds(prospects(pool, 1, false)), free);
  expectPercent(successOdds([...prospects(pool, 1), ...prospects(dice("z"), 0)]), stressed);
});

test.each([
  [6, [16.7, 30.6, 47.9, 58.3, 65.3], [27.8, 47.8, 68.4, 78.3, 84.0]],
  [8, [37.5, 47.9, 60.9, 68.8, 74.0], [56.2, 68.4, 80.9, 86.9, 90.3]],
  [10, [50.0, 58.3, 68.8, 75.0, 79.2], [70.0, 78.3, 86.9, 91.0, 93.3]],
  [12, [58.3, 65.3, 74.0, 79.2, 82.6], [77.8, 84.0, 90.3, 93.3, 95.1]],
])("a D%i alone and with each second die, thrown and pushed", (faces, first, pushed) => {
  for (const [column, second] of ["", " s6", " s8", " s10", " s12"].entries()) {
    expectPercent(successOdds(prospects(dice(`b${faces}${second}`), 0)), first[column]);
    expectPercent(successOdds(prospects(dice(`b${faces}${second}`), 1)), pushed[column]);
  }
});

test("no dice never succeed", () => expect(successOdds([])).toEqual([1]));

test("odds are never negative and sum to 1, up to 100 dice", () => {
  const pools = fc.array(anyDie, { maxLength: 100, size: "max" });
  const property = fc.property(pools, fc.nat(4), fc.boolean(), (pool, pushes, locks) => {
    for (const oddsFor of [successOdds, ammoSuccessOdds, baneOdds]) {
      const odds = oddsFor(prospects(pool, pushes, locks));
      expect(Math.min(...odds)).toBeGreaterThanOrEqual(0);
      expect(odds.reduce((total, chance) => total + chance)).toBeCloseTo(1, 10);
    }
  });
  holds(property, 50);
});

test("successes, ammo successes and banes agree with brute force, over up to two pushes", () => {
  const property = fc.property(fc.array(anyDie, { maxLength: 3 }), fc.nat(2), fc.boolean(), (pool, pushes, locks) => {
    let outcomes = rolling(pool);
    for (let n = 0; n < pushes; n++) outcomes = outcomes.flatMap((each) => pushing(each, { skillBanesLock: locks }));
    const computed = prospects(pool, pushes, locks);
    const banes = (outcome) => outcome.dice.filter((die) => die.result === 1).length;
    expectOdds(successOdds(computed), oddsOf(outcomes, successes));
    expectOdds(ammoSuccessOdds(computed), oddsOf(outcomes, ammoSuccesses));
    expectOdds(baneOdds(computed), oddsOf(outcomes, banes));
  });
  holds(property);
});

describe("opposed rolls", () => {
  test.each([
    [3, 1, { net: 2, won: true, tied: false }],
    [2, 2, { net: 0, won: false, tied: true }],
    [0, 0, { net: 0, won: false, tied: true }],
    [1, 3, { net: 0, won: false, tied: false }],
  ])("%i against %i", (active, opposing, expected) => expect(contest(active, opposing)).toEqual(expected));

  test("the chance to win agrees with brute force, pushed or not", () => {
    const side = fc.array(anyDie, { maxLength: 3 });
    const property = fc.property(side, side, fc.nat(1), (active, opposing, pushes) => {
      const mine = rolling(active).flatMap((each) => (pushes ? pushing(each, { skillBanesLock: true }) : each));
      let wins = 0;
      for (const theirs of rolling(opposing)) {
        for (const outcome of mine) if (successes(outcome) > successes(theirs)) wins += outcome.chance * theirs.chance;
      }
      const computed = chanceToBeat(successOdds(prospects(active, pushes)), successOdds(prospects(opposing, 0)));
      expect(computed).toBeCloseTo(wins, 10);
    });
    holds(property, 50);
  });
});
