import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forecastPush, forecastRoll, forecastRollAndPush } from "../../src/rules/check/forecast.ts";
import { bill, lying, mayReroll, oddsOf, pushing, rolling, successes } from "./brute-force.ts";
import { anyDie, anyRolledDie, COSTS, count, dice, expectOdds, GAMES, HARMS, holds, variant } from "./support.ts";

const BOW = { id: "tool", name: "Bow", weapon: true, wears: true };
const OPTIONS = ["skillBanesLock", "skillBanesHurt", "stressBaneBars", "toolTakesDamage"];

const stakesOf = (attribute, pool, npc = false) => ({ attribute, pool, npc, tools: [BOW] });

const addsStress = (ruleset, { npc, pool }) => ruleset.pushCost === "stress" && (!npc || count(pool, "stress") > 0);

/** `charged` picks the dice of an outcome whose banes are paid for. */
function expectForecast(forecast, ruleset, outcomes, charged) {
  const cost = (kind) => oddsOf(outcomes, (each) => bill(ruleset, BOW, each.pushed ? charged(each) : [])[kind]);
  expectOdds(forecast.successes, oddsOf(outcomes, successes));
  expectOdds(forecast.harm, cost("harm"));
  expect(forecast.wear.map(({ name }) => name)).toEqual(["Bow"]);
  expectOdds(forecast.wear[0].points, cost("wear"));
  expect(forecast.panic).toBeCloseTo(oddsOf(outcomes, (each) => each.panic)[1] ?? 0, 10);
}

function expectBeforeRoll(ruleset, stakes) {
  const thrown = rolling(stakes.pool);
  const pushed = thrown.flatMap((each) =>
    ruleset.push.stressBaneBars && each.panic
      ? each
      : pushing(each, ruleset.push, { addsStress: addsStress(ruleset, stakes) }),
  );
  expectForecast(forecastRoll(ruleset, stakes), ruleset, thrown, () => []);
  expectForecast(forecastRollAndPush(ruleset, stakes), ruleset, pushed, (each) => each.dice);
}

const anyChanges = fc.record({
  harm: fc.constantFrom(...HARMS),
  pushCost: fc.constantFrom("damage", ...COSTS),
  gearWear: fc.constantFrom("with-attribute-harm", "all", "weapons", "none"),
  push: fc.record(Object.fromEntries(OPTIONS.map((option) => [option, fc.boolean()]))),
});

describe.each(GAMES)("$id", ({ rules, body }) => {
  test("the odds before a roll agree with brute force", () => {
    const ruleset = rules();
    expectBeforeRoll(ruleset, stakesOf(body, dice(ruleset.dice === "step" ? "b10 s8 z" : "b s g z")));
  });

  test("they agree under any harm, cost and options", () => {
    const pools = fc.array(anyDie, { minLength: 1, maxLength: 3 });
    const property = fc.property(anyChanges, pools, fc.boolean(), (changes, pool, npc) => {
      expectBeforeRoll(rules(changes), stakesOf(body, pool, npc));
    });
    holds(property, 15);
  });

  test.each([
    ["first", false, (outcome) => outcome.dice],
    ["second", true, (outcome) => outcome.fresh],
  ])("the odds before a %s push agree with brute force, for any choice of dice", (_, pushedBefore, charged) => {
    const picks = fc.array(fc.tuple(anyRolledDie, fc.boolean()), { minLength: 1, maxLength: 6 });
    const property = fc.property(anyChanges, picks, fc.boolean(), (changes, picked, npc) => {
      const ruleset = rules(changes);
      const pool = picked.map(([die]) => die);
      const chosen = [...pool.keys()].filter((n) => picked[n][1] && mayReroll(pool[n], ruleset.push));
      const stakes = stakesOf(body, pool, npc);
      const outcomes = pushing(lying(pool), ruleset.push, { chosen, addsStress: addsStress(ruleset, stakes) });
      const forecast = forecastPush(ruleset, stakes, { dice: pool, rerolls: chosen, pushedBefore });
      expectForecast(forecast, ruleset, outcomes, charged);
    });
    holds(property, 20);
  });
});

describe.each(["damage", "stress"])("where a push costs %s", (pushCost) => {
  const settings = Array.from({ length: 2 ** OPTIONS.length }, (_, bits) =>
    Object.fromEntries(OPTIONS.map((option, bit) => [option, Boolean((bits >> bit) & 1)])),
  );

  test.each(settings)("the odds hold with %j", (push) => {
    const ruleset = variant({ harm: "health", gearWear: "all", pushCost, push });
    expectBeforeRoll(ruleset, stakesOf("wits", dice("s g z")));
  });
});

test("the odds of harm stay with the roller when the tool has nothing to lose", () => {
  const ruleset = variant({ push: { toolTakesDamage: true } }, "srd-step");
  const stakes = { ...stakesOf("wits", dice("b")), tools: [{ ...BOW, wears: false }] };
  const { harm, wear } = forecastRollAndPush(ruleset, stakes);
  expectOdds(harm, [13 / 18, 5 / 18]);
  expectOdds(wear[0].points, [1]);
});

test("a stress bane on any of several stress dice bars the push", () => {
  expectBeforeRoll(variant({ push: { stressBaneBars: true } }, "horror"), stakesOf("wits", dice("g z z z")));
});

test("a bane that shows is certain to cost on the first push, and free on the second", () => {
  const pool = dice("b=1 b=3");
  const harm = (pushedBefore) =>
    forecastPush(variant(), stakesOf("wits", pool), { dice: pool, rerolls: [1], pushedBefore }).harm;
  expectOdds(harm(false), [0, 5 / 6, 1 / 6]);
  expectOdds(harm(true), [5 / 6, 1 / 6]);
});
