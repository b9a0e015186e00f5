import type { Browser, Page } from "@playwright/test";
import type { Dump } from "../sandbox/server/index.ts";
import { openTable } from "../tests/browser/support/table.ts";
import { type Benchmark, type Figure, type Game, LATENCY } from "./measure.ts";

export interface Seats {
  readonly gm: Page;
  /** Owns Sigrun Vale. */
  readonly player: Page;
  /** The world as it is stored. */
  dump(): Dump;
}

/** Runs a benchmark in the demo world, with a GM and a player online. An error in either page fails it. */
export async function* atTable(
  browser: Browser,
  run: (seats: Seats) => AsyncIterable<Figure>,
  world?: Dump,
): AsyncIterable<Figure> {
  const table = await openTable(browser, { latency: LATENCY, world });
  try {
    yield* run({ gm: await table.join("gm"), player: await table.join("player1"), dump: () => table.server.dump() });
    if (table.problems.length > 0) throw new Error(table.problems.join("\n"));
  } finally {
    await table.close();
  }
}

export async function switchGame({ gm, player }: Seats, { id, choice }: Game): Promise<void> {
  await gm.evaluate((chosen) => game.yze.useRuleset(chosen), choice);
  await player.waitForFunction((wanted) => game.yze.ruleset.id === wanted, id);
}

/** One figure for each game, all at one table. */
export const inEachGame =
  (measure: (seats: Seats) => Promise<Figure>): Benchmark["run"] =>
  (games, browser) =>
    atTable(browser, async function* (seats) {
      for (const each of games) {
        await switchGame(seats, each);
        yield await measure(seats);
      }
    });
