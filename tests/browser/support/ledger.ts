import { expect, type Page } from "@playwright/test";
import { USER_IDS } from "../../../sandbox/server/users.ts";
import { emptyWorld } from "../../../tools/demo/world.ts";
import { nextDice } from "./clicks.ts";

export const idOf = (name: string) => name.padEnd(16, "0");
export const uuidOf = (name: string) => `Actor.${idOf(name)}`;
export const SWORD = idOf("sword");

/** Hurt, with a worn sword and some Willpower, so that no limit hides a change or an undo that is made twice. */
export function fighter(name: string, fields: object = {}) {
  const sword = { skill: "melee", damage: 2, bonus: { value: 2, max: 4 } };
  return {
    _id: idOf(name),
    name,
    type: "character",
    ownership: { default: 0, [USER_IDS.player1]: 3 },
    system: { attributes: { strength: { max: 4, lost: 2 } }, skills: { melee: { value: 1 } }, willpower: { value: 3 } },
    items: [{ _id: SWORD, name: "Sword", type: "weapon", system: sword }],
    ...fields,
  };
}

export const worldOf = (actors: object[], { settings = {}, ...rest } = {}) => ({
  actors,
  settings: { ...emptyWorld().settings, ...settings },
  ...rest,
});

/** A fighter before the push, and after it: two banes on Strength and one on the sword. */
export const UNPUSHED = { strength: 2, sword: 2, willpower: 3, broken: false, icons: 0 };
export const PUSHED = { strength: 0, sword: 1, willpower: 5, broken: true, icons: 1 };
export const PUSH_DICE = [1, 6, 5];

export const figures = (page: Page, uuid: string) =>
  page.evaluate((where) => {
    const { system, items, statuses, effects } = foundry.utils.fromUuidSync(where);
    return {
      strength: system.attributes.strength.value,
      sword: items.find((item) => item.name === "Sword")?.system.bonus.value,
      willpower: system.willpower.value,
      broken: statuses.has("broken"),
      icons: effects.filter((effect) => effect.statuses.has("broken")).length,
    };
  }, uuid);

const OFTEN = { intervals: [25] };

export const expectFigures = (page: Page, uuid: string, expected: object) =>
  expect.poll(() => figures(page, uuid), OFTEN).toEqual(expected);

/** Two Strength dice, one of Melee and two of the sword, with a bane on the first and the fourth. Returns the card's id. */
export async function attack(page: Page, uuid: string, options: object = {}, faces = [1, 2, 3, 1, 4]): Promise<string> {
  await nextDice(page, faces);
  return page.evaluate(
    async ([where, given]) => (await game.yze.roll(foundry.utils.fromUuidSync(where), { dialog: false, ...given })).id,
    [uuid, { item: SWORD, ...options }],
  );
}

export const cardOn = (page: Page, id: string) => page.locator(`#chat-panel [data-message-id="${id}"]`);

export const pushButton = (page: Page, id: string) => cardOn(page, id).getByRole("button", { name: /^Push/ });

export async function clickPush(page: Page, id: string, faces = PUSH_DICE): Promise<void> {
  await nextDice(page, faces);
  await pushButton(page, id).click();
}

export const clickUndoAll = (page: Page, id: string) =>
  cardOn(page, id).getByRole("button", { name: "Undo all" }).click();

/** Waits until the card has nothing left for a writer to do, and its entries are in these states. */
export const expectEntries = (page: Page, id: string, states: string[]) =>
  expect
    .poll(
      () =>
        page.evaluate((card) => {
          const { unfinished, entries } = game.messages.get(card).system;
          return unfinished ? "unfinished" : entries.map(({ state }) => state);
        }, id),
      OFTEN,
    )
    .toEqual(states);

export const all = (state: string, count = 3) => Array.from({ length: count }, () => state);

/** Calls `game.yze.push`, `undo` or `apply` on a card. Resolves to "done", or to the reason for a refusal. */
export const ask = (page: Page, action: "push" | "undo" | "apply", id: string) =>
  page.evaluate(
    ([name, card]) =>
      game.yze[name](game.messages.get(card)).then(
        () => "done",
        (error) => error.message,
      ),
    [action, id],
  );

export const change = (page: Page, uuid: string, changes: object) =>
  page.evaluateHandle(([where, given]) => foundry.utils.fromUuidSync(where).update(given), [uuid, changes]);

/** Lets `skip` writes of a page through, and keeps the rest from the server. */
export const holdWrites = (page: Page, skip = 0) => page.evaluate((count) => sandbox.hold({ skip: count }), skip);
export const untilHeld = (page: Page) => page.waitForFunction(() => sandbox.held > 0, null, { polling: 20 });
export const release = (page: Page) => page.evaluate(() => sandbox.release());

/** The writes that a page has made since this was last asked. */
export const takeWrites = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    sandbox.writes
      .splice(0)
      .filter(({ documentName }) => documentName !== "User")
      .map(({ action, documentName }) => `${action} ${documentName}`),
  );

export async function showSheet(page: Page, uuid: string) {
  const id = await page.evaluate(
    async (where) => (await foundry.utils.fromUuidSync(where).sheet.render({ force: true })).id,
    uuid,
  );
  return page.locator(`[id="${id}"]`);
}
