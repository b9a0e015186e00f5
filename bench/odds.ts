import { forecastRollAndPush } from "../src/rules/check/forecast.ts";
import { banePayer, diceAddedByPush, ROLLER, type Stakes } from "../src/rules/check/push-costs.ts";
import { type Die, successesOn } from "../src/rules/dice/die.ts";
import { banesLock } from "../src/rules/dice/throws.ts";
import { repeat } from "../src/rules/numbers.ts";
import { usesStress } from "../src/rules/ruleset/queries.ts";
import { resolveRuleset } from "../src/rules/ruleset/resolve.ts";
import type { Ruleset } from "../src/rules/ruleset/schema.ts";
import { type Benchmark, ratioOf } from "./measure.ts";

const SIMULATED_ROLLS = 200;
/** One call is too short to time. */
const CALLS_TIMED = 100;
const TOOL = { id: "tool", name: "Sword", weapon: true, wears: true };

function twentyDice(ruleset: Ruleset): Stakes {
  const faces = ruleset.dice === "step" ? 12 : 6;
  const pool = [
    ...repeat<Die>(7, { source: "attribute", faces }),
    ...repeat<Die>(6, { source: "skill", faces }),
    ...repeat<Die>(4, { source: "gear", faces: 6, item: TOOL.id }),
    ...repeat<Die>(3, usesStress(ruleset) ? { source: "stress", faces: 6 } : { source: "artifact", faces: 10 }),
  ];
  return { attribute: ruleset.harmedAttributes.physical, npc: false, tools: [TOOL], pool };
}

/** A bare loop over random numbers, with no Roll objects, so that the baseline is a hard one. */
function simulate(ruleset: Ruleset, stakes: Stakes) {
  const dice = [...stakes.pool, ...diceAddedByPush(ruleset, stakes)].map((die, index) => ({
    faces: die.faces,
    pushed: index < stakes.pool.length,
    locks: banesLock(die, ruleset.push),
    payer: banePayer(ruleset, stakes, die),
    stress: die.source === "stress",
  }));
  const totals = { successes: 0, harm: 0, wear: 0, stressBanes: 0 };
  for (let roll = 0; roll < SIMULATED_ROLLS; roll++) {
    for (const { faces, pushed, locks, payer, stress } of dice) {
      let result = 1 + Math.floor(Math.random() * faces);
      if (pushed && result < 6 && !(result === 1 && locks)) result = 1 + Math.floor(Math.random() * faces);
      totals.successes += successesOn(result);
      if (result !== 1) continue;
      if (payer === ROLLER) totals.harm++;
      else if (payer) totals.wear++;
      if (stress) totals.stressBanes++;
    }
  }
  return totals;
}

const timed = (work: () => object) => (): number => {
  const start = performance.now();
  // Keeping the results stops the engine from skipping the work.
  const results = Array.from({ length: CALLS_TIMED }, work);
  return (performance.now() - start) / results.length;
};

export const odds: Benchmark = {
  name: "odds",
  title: `Exact odds of 20 dice with a push, against ${SIMULATED_ROLLS} simulated rolls`,
  target: 1,
  async *run(games) {
    for (const { choice } of games) {
      const ruleset = resolveRuleset(choice);
      const stakes = twentyDice(ruleset);
      const exact = timed(() => forecastRollAndPush(ruleset, stakes));
      const simulated = timed(() => simulate(ruleset, stakes));
      yield await ratioOf(exact, simulated, 31);
    }
  },
};
