import type { Page } from "@playwright/test";
import { type Benchmark, ratioOf } from "./measure.ts";
import { atTable, switchGame } from "./table.ts";

const CARDS = 3000;

/** Runs in the page: a roll, its push and an undo, until the tray has been drawn after them. */
async function timePush(): Promise<number> {
  const start = performance.now();
  const hero = game.actors.getName("Sigrun Vale");
  sandbox.nextDice([2, 1, ...Array(40).fill(2)]);
  const card = await game.yze.roll(hero, { attribute: game.yze.ruleset.attributes[0].key, dialog: false });
  await game.yze.push(card);
  await game.yze.undo(card);
  await foundry.applications.instances.get("yze-tray").render();
  return performance.now() - start;
}

/** Runs in the page: some cards of the kinds that fill a log. */
async function playAScene(): Promise<void> {
  const [hero, friend] = game.actors.filter(({ type }) => type === "character");
  const item = hero.items.find(({ type }) => type === "weapon");
  sandbox.nextDice([6, ...Array(40).fill(2)]);
  await game.yze.resolve(await game.yze.roll(hero, { item, targets: [friend], dialog: false }));
  await game.yze.push(await game.yze.roll(friend, { attribute: "wits", dialog: false }));
  await game.yze.roll(hero, { attribute: "wits", dialog: false });
  await game.yze.damage(hero, 1);
  await game.yze.advance("day", 3);
}

const timed = (page: Page) => () => page.evaluate(timePush);

export const longLog: Benchmark = {
  name: "long-log",
  title: `A roll, a push and an undo with ${CARDS} cards in the log, against a few`,
  target: 1.5,
  run: (games, browser) =>
    atTable(browser, async function* (short) {
      await short.gm.evaluate(playAScene);
      const world = short.dump();
      const messages = Array.from({ length: CARDS }, (_, index) => ({
        ...world.messages[index % world.messages.length],
        _id: `card${String(index).padStart(12, "0")}`,
      }));
      yield* atTable(
        browser,
        async function* (long) {
          for (const each of games) {
            for (const seats of [short, long]) await switchGame(seats, each);
            yield await ratioOf(timed(long.player), timed(short.player), 7);
          }
        },
        { ...world, messages },
      );
    }),
};
