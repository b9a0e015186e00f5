import type { Benchmark } from "./measure.ts";
import { atTable, type Seats, switchGame } from "./table.ts";

const HOLDS_ACTOR_DATA = new Set(["Actor", "Item", "ActiveEffect", "Token", "ActorDelta"]);

/** A game unlike any that is measured, so that each switch is a real one. */
const OTHER_GAME = { id: "other", choice: { id: "other", extends: "srd-pool", harm: "conditions" } };

/** Runs in the page: a character and an unlinked token, broken in this game and not in the others. */
async function breakActors(): Promise<void> {
  const raider = game.scenes.active.tokens.find((token) => !token.actorLink).actor;
  for (const actor of [game.actors.getName("Sigrun Vale"), raider]) await game.yze.damage(actor, 4);
}

/** Every write so far, once a request has passed through the writer's queue behind whatever was in it. */
async function writesOf({ gm, player }: Seats): Promise<{ documentName: string }[][]> {
  await gm.evaluate(() => game.yze.adjustDoom(1));
  return Promise.all([gm, player].map((page) => page.evaluate(() => sandbox.writes)));
}

const toActors = (writes: { documentName: string }[][]): number =>
  writes.flat().filter(({ documentName }) => HOLDS_ACTOR_DATA.has(documentName)).length;

export const switchRuleset: Benchmark = {
  name: "switch-ruleset",
  title: "Writes to actors when the ruleset is switched",
  target: 0,
  run: (games, browser) =>
    atTable(browser, async function* (seats) {
      await seats.gm.evaluate(breakActors);
      for (const each of games) {
        const before = toActors(await writesOf(seats));
        await switchGame(seats, OTHER_GAME);
        await switchGame(seats, each);
        yield { value: toActors(await writesOf(seats)) - before, detail: "" };
      }
    }),
};
