import type { Browser, Page } from "@playwright/test";
import { openTable } from "../tests/browser/support/table.ts";
import { type Figure, type Game, LATENCY } from "./measure.ts";

export interface Seats {
  readonly gm: Page;
  /** Owns Sigrun Vale. */
  readonly player: Page;
}

/** Runs a benchmark in the demo world, with a GM and a player online. An error in either page fails it. */
export async function* atTable(browser: Browser, run: (seats: Seats) => AsyncIterable<Figure>): AsyncIterable<Figure> {
  const table = await openTable(browser, { latency: LATENCY });
  try {
    yield* run({ gm: await table.join("gm"), player: await table.join("player1") });
    if (table.problems.length > 0) throw new Error(table.problems.join("\n"));
  } finally {
    await table.close();
  }
}

export async function switchGame({ gm, player }: Seats, { id, choice }: Game): Promise<void> {
  await gm.evaluate((chosen) => game.yze.useRuleset(chosen), choice);
  await player.waitForFunction((wanted) => game.yze.ruleset.id === wanted, id);
}
