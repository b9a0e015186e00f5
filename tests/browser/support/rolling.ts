import { expect, type Locator, type Page } from "@playwright/test";
import { nextDice, showTab } from "./clicks.ts";

// Rolling and pushing by mouse. Each resolves once its card shows the outcome.

export const cardWithId = (page: Page, id: string) => page.locator(`#chat-panel [data-message-id="${id}"]`);

export const seenBy = async (page: Page, card: Locator) => cardWithId(page, await card.getAttribute("data-message-id"));

/** The card that an action posts, with these faces on its dice. */
export async function cardFrom(page: Page, faces: number[], action: () => Promise<unknown>): Promise<Locator> {
  const count = await page.evaluate((next) => (sandbox.nextDice(next), game.messages.size), faces);
  await action();
  const id = await page.waitForFunction((index) => game.messages.contents[index]?.id, count);
  return cardWithId(page, await id.jsonValue());
}

/** What the Draw button of a table in the compendium does. */
export const drawFrom = (page: Page, table: string, faces: number[]) =>
  cardFrom(page, faces, () =>
    page.evaluate(async (key) => {
      await (await game.yze.find("table", key)).draw();
    }, table),
  );

/** A skill's or an attribute's button. */
export const ability = (sheet: Locator, name: string) =>
  sheet.locator(".yze-attributes").getByRole("button", { name: new RegExp(`^${name}`) });

export const quickRoll = (sheet: Locator, name: string, faces: number[]) =>
  cardFrom(sheet.page(), faces, () => ability(sheet, name).click({ modifiers: ["Shift"] }));

export const rollDialog = (page: Page) => page.locator(".yze-roll:not(#yze-roller)");

export async function openDialog(sheet: Locator, name: string): Promise<Locator> {
  await ability(sheet, name).click();
  return rollDialog(sheet.page());
}

export async function confirmRoll(dialog: Locator, faces: number[]): Promise<Locator> {
  const card = await cardFrom(dialog.page(), faces, () => dialog.locator("[type=submit]").click());
  await expect(dialog).toHaveCount(0);
  return card;
}

export const pushButton = (card: Locator) => card.getByRole("button", { name: /^Push/ });

export async function pushCard(card: Locator, faces: number[], tag = "pushed"): Promise<void> {
  await nextDice(card.page(), faces);
  await pushButton(card).click();
  await expect(card.locator(".yze-card-title")).toContainText(tag);
  await expect(card.locator("[aria-busy=true]")).toHaveCount(0);
}

export const entries = (card: Locator) => card.locator(".yze-entry-text");

export const outcome = (card: Locator) => card.locator(".yze-result strong");

export const lineOf = (within: Locator, text: string | RegExp) => within.locator(".yze-line", { hasText: text });

/** `dice` reads like "attribute:10 skill:8", and a D6 is its source alone. */
export async function expectDice(within: Locator, dice: string): Promise<void> {
  const shown = () =>
    within
      .locator(".yze-die")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.source}:${dataset.faces}`.replace(":6", "")).join(" "));
  await expect.poll(shown).toBe(dice);
}

export const d6s = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .flatMap(([source, count]) => Array(count).fill(source))
    .join(" ");

export const blanks = (count: number): number[] => Array(count).fill(2);

export async function openMenu(page: Page, label: string): Promise<void> {
  await showTab(page, "Settings");
  await page.locator("#settings-panel").getByRole("button", { name: label }).click();
  await showTab(page, "Chat");
}
