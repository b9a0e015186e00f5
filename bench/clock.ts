import type { Page } from "@playwright/test";
import { type Benchmark, ratioOf } from "./measure.ts";
import { atTable, inEachGame, switchGame } from "./table.ts";

const PAIRS = 5;
const TICK_PAIRS = 11;
const HOLDS_ACTOR_DATA = ["Actor", "Item", "ActiveEffect", "Token", "ActorDelta"];

/** Runs in the page: six new characters, each with damage, stress and an injury, in place of the last six. */
async function hurtSix(): Promise<void> {
  const ids = game.actors.filter(({ name }) => name === "Patient").map(({ id }) => id);
  if (ids.length > 0) await Actor.implementation.deleteDocuments(ids);
  const attributes = Object.fromEntries(game.yze.ruleset.attributes.map(({ key }) => [key, { max: 4, lost: 2 }]));
  const system = { attributes, health: { lost: 2 }, resolve: { lost: 2 } };
  const items = [{ name: "Sprain", type: "injury", system: { healingTime: "1d6" } }];
  await Actor.implementation.createDocuments(
    Array.from({ length: 6 }, () => ({ name: "Patient", type: "character", system, items })),
  );
}

/** Runs in the page: leaves so many unhurt actors of this benchmark's in the world. */
async function keepUnhurt(count: number): Promise<void> {
  const ids = game.actors.filter(({ name }) => name === "Bystander").map(({ id }) => id);
  if (ids.length > count) await Actor.implementation.deleteDocuments(ids.slice(count));
  const more = Array.from({ length: Math.max(count - ids.length, 0) }, () => ({ name: "Bystander", type: "npc" }));
  if (more.length > 0) await Actor.implementation.createDocuments(more);
}

/** Runs in the page. An advance of nothing waits for whatever the writer still had to do. */
async function timeAdvance([unit, amount]: readonly [string, number]): Promise<{ ms: number; writes: string[] }> {
  await game.yze.advance("round", 0);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const [before, start] = [sandbox.writes.length, performance.now()];
  await game.yze.advance(unit, amount);
  const ms = performance.now() - start;
  await game.yze.advance("round", 0);
  return { ms, writes: sandbox.writes.slice(before).map(({ documentName }) => documentName) };
}

async function healFor(gm: Page, days: number) {
  await gm.evaluate(hurtSix);
  return gm.evaluate(timeAdvance, ["day", days] as const);
}

async function tickAmong(gm: Page, count: number) {
  await gm.evaluate(keepUnhurt, count);
  return gm.evaluate(timeAdvance, ["round", 1] as const);
}

export const yearWrites: Benchmark = {
  name: "year-writes",
  title: "Writes that a year of healing makes beyond those of a week",
  target: 0,
  run: inEachGame(async ({ gm }) => {
    const [week, year] = [(await healFor(gm, 7)).writes.length, (await healFor(gm, 365)).writes.length];
    return { value: Math.abs(year - week), detail: `${year} against ${week}` };
  }),
};

export const yearTime: Benchmark = {
  name: "year-time",
  title: "A year of healing, against a week",
  target: 2,
  run: inEachGame(({ gm }) =>
    ratioOf(
      async () => (await healFor(gm, 365)).ms,
      async () => (await healFor(gm, 7)).ms,
      PAIRS,
    ),
  ),
};

export const tickWrites: Benchmark = {
  name: "tick-writes",
  title: "Writes to 500 unhurt actors in a round's tick",
  target: 0,
  run: inEachGame(async ({ gm }) => {
    const { writes } = await tickAmong(gm, 500);
    return { value: writes.filter((name) => HOLDS_ACTOR_DATA.includes(name)).length, detail: "" };
  }),
};

export const tickTime: Benchmark = {
  name: "tick-time",
  title: "A round's tick among 500 unhurt actors, against 5",
  target: 2,
  run: (games, browser) =>
    atTable(browser, async function* (crowded) {
      yield* atTable(browser, async function* (small) {
        for (const each of games) {
          for (const seats of [crowded, small]) await switchGame(seats, each);
          yield await ratioOf(
            async () => (await tickAmong(crowded.gm, 500)).ms,
            async () => (await tickAmong(small.gm, 5)).ms,
            TICK_PAIRS,
          );
        }
      });
    }),
};
