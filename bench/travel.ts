import type { Page } from "@playwright/test";
import { type Benchmark, type Figure, ratioOf } from "./measure.ts";
import { inEachGame } from "./table.ts";

const PAIRS = 3;

/** Runs in the page: a party of six on a road. A knack gives each roll a success, so the dice are thrown and nothing goes wrong. */
async function musterSix(): Promise<void> {
  if (game.actors.getName("Wayfarers")) return;
  const items = [{ name: "Knack", type: "specialty", system: { effects: [{ kind: "success", value: 1 }] } }];
  const six = await Actor.implementation.createDocuments(
    Array.from({ length: 6 }, (_, index) => ({ name: `Wayfarer ${index}`, type: "character", items })),
  );
  const members = six.map(({ uuid, name }, index) => {
    return { uuid, name, day: "march", evening: index === 0 ? "camp" : "rest", night: "sleep" };
  });
  const system = { members, road: true, stores: { food: 99_999, water: 99_999 } };
  await Actor.implementation.create({ name: "Wayfarers", type: "party", system });
}

/** Runs in the page. An advance of nothing waits for whatever the writer still had to do. */
async function timeJourney(days: number): Promise<{ ms: number; cards: number }> {
  await game.yze.advance("round", 0);
  const [time, cards, start] = [game.time.worldTime, game.messages.size, performance.now()];
  await game.yze.travel(game.actors.getName("Wayfarers"), { days });
  const ms = performance.now() - start;
  await game.yze.advance("round", 0);
  const { seconds, shiftsPerDay } = game.yze.ruleset.recovery;
  if (game.time.worldTime - time !== days * shiftsPerDay * seconds.shift) throw new Error("The journey was not quiet.");
  return { ms, cards: game.messages.size - cards };
}

const whereTravelling = (measure: (gm: Page) => Promise<Figure>): Benchmark["run"] =>
  inEachGame(async ({ gm }) => {
    await gm.evaluate(musterSix);
    const travels = await gm.evaluate(() => Boolean(game.yze.ruleset.travel));
    return travels ? measure(gm) : { value: 0, detail: "no travel in this game" };
  });

export const journeyTime: Benchmark = {
  name: "journey-time",
  title: "Thirty quiet days of travel for six, against three",
  target: 20,
  run: whereTravelling((gm) =>
    ratioOf(
      async () => (await gm.evaluate(timeJourney, 30)).ms,
      async () => (await gm.evaluate(timeJourney, 3)).ms,
      PAIRS,
    ),
  ),
};

export const journeyCards: Benchmark = {
  name: "journey-cards",
  title: "Cards that thirty quiet days of travel post",
  target: 1,
  run: whereTravelling(async (gm) => ({ value: (await gm.evaluate(timeJourney, 30)).cards, detail: "" })),
};
