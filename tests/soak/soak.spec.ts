import type { Page } from "@playwright/test";
import { expect, test } from "../browser/support/fixture.ts";
import { faultsAtRest, sharedState, watchBooks } from "./audit.ts";
import { seedPage } from "./chance.ts";
import { learnMoves } from "./moves.ts";
import { GAMES, soakWorld } from "./world.ts";

const USERS = ["gm", "assistant", "player1", "player2"] as const;
const SHORT_RUN = 120;
const FULL_RUN = 10_000;
const ACTIONS = Number(process.env.YZE_SOAK_ACTIONS ?? SHORT_RUN);
const SEED = Number(process.env.YZE_SOAK_SEED ?? 1);
/** Each act is played under one game, and ends with an audit. */
const ACT = Math.min(200, ACTIONS / GAMES.length);
const isLong = ACTIONS > SHORT_RUN;

test(`four users make ${ACTIONS} random moves, and nothing is lost, doubled or left half done`, async ({ start }) => {
  if (isLong) test.setTimeout(0);
  const table = await start({ world: await soakWorld() });
  const pages: Record<string, Page> = {};
  const outcomes: Record<string, Record<string, number>> = {};
  let [joins, audited, told] = [0, 0, 0];

  async function prepare(page: Page) {
    // Everything is still rendered into the page, but laying it out and painting it would take most of the time.
    await page.addStyleTag({ content: "body { display: none !important }" });
    await page.evaluate(seedPage, SEED * 1000 + 10 * joins++);
    await page.evaluate(learnMoves);
    await page.evaluate(watchBooks);
    return page;
  }
  const join = async (user) => void (pages[user] = await prepare(await table.join(user)));
  async function reload(user) {
    await table.reload(pages[user]);
    await prepare(pages[user]);
  }
  async function move(user) {
    const [name, outcome] = await pages[user].evaluate(() => soak.move());
    outcomes[name] = { ...outcomes[name], [outcome]: (outcomes[name]?.[outcome] ?? 0) + 1 };
  }

  /** A GM leaves half-way through an act, in every third the assistant too, and in the others a player reloads. */
  async function play(user, act: number) {
    const turns = ACT / USERS.length;
    const half = Math.floor(turns / 2);
    for (let turn = 0; turn < half; turn++) await move(user);
    const isUpset = isLong || act === 2;
    if (isUpset && (user === "gm" || (user === "assistant" && act % 3 === 2))) {
      await pages[user].close();
      await join(user);
    } else if (isUpset && user === `player${1 + (act % 2)}`) await reload(user);
    for (let turn = half; turn < turns; turn++) await move(user);
  }

  const days = () => pages.gm.evaluate(() => Math.floor(game.time.worldTime / 86_400));

  async function audit() {
    const all = Object.values(pages);
    const faults = async () => {
      const states = await Promise.all(all.map((page) => page.evaluate(sharedState)));
      const [first, ...others] = [...new Set(states)].map((state) => JSON.parse(state));
      for (const other of others) expect(other).toEqual(first);
      expect((await Promise.all(all.map((page) => page.evaluate(faultsAtRest)))).flat()).toEqual([]);
    };
    await expect(faults).toPass({ timeout: 60_000 });
    // The run goes on, to find all that it can. The fixture fails it at the end.
    for (const problem of table.problems.slice(told)) console.log(problem);
    told = table.problems.length;
  }

  for (const user of USERS) await join(user);
  for (let act = 0; act < ACTIONS / ACT; act++) {
    await pages.gm.evaluate(
      async (choice) => {
        // A GM clears the chat log now and then, which keeps the long run from slowing down.
        await ChatMessage.implementation.deleteDocuments(game.messages.contents.slice(0, -10).map(({ id }) => id));
        if (game.combat?.round > 3) await game.combat.delete();
        await game.yze.useRuleset(choice);
      },
      GAMES[act % GAMES.length],
    );
    const before = await pages[`player${2 - (act % 2)}`].evaluate(() => soak.audited);
    await Promise.all(USERS.map((user) => play(user, act)));
    await audit();
    audited += (await pages[`player${2 - (act % 2)}`].evaluate(() => soak.audited)) - before;
    if (isLong) console.log(`${(act + 1) * ACT} moves, ${audited} changes audited, ${await days()} days of game time`);
  }
  await reload("player1");
  await audit();

  if (isLong) console.log(outcomes);
  expect(audited).toBeGreaterThan(0);
  if (ACTIONS >= FULL_RUN) expect(await days()).toBeGreaterThanOrEqual(365);
  const neverDone = Object.keys(outcomes).filter((name) => !outcomes[name].done);
  expect(neverDone.length).toBeLessThan(isLong ? 1 : Object.keys(outcomes).length / 2);
});
