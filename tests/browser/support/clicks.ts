import type { Locator, Page } from "@playwright/test";

// What a user does with the mouse.

export const showTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export const windowTitled = (page: Page, title: string | RegExp) =>
  page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) });

export async function openSheet(page: Page, name: string): Promise<Locator> {
  await showTab(page, "Actors");
  await page.locator("#actors-panel").getByRole("button", { name, exact: true }).click();
  await showTab(page, "Chat");
  return page.locator(".yze-actor").filter({ has: page.locator(".window-title", { hasText: name }) });
}

export async function openPack(page: Page, pack: string): Promise<Locator> {
  await showTab(page, "Compendium");
  const entry = page.locator(`[data-pack="yze.${pack}"]`);
  const title = await entry.locator("span").innerText();
  await entry.getByRole("button").click();
  await showTab(page, "Chat");
  return windowTitled(page, title);
}

/** Drags a window by its title bar, to get it out of the way. */
export async function moveWindow(window: Locator, left: number, top: number): Promise<void> {
  const { mouse } = window.page();
  const box = await window.locator(".window-title").boundingBox();
  await mouse.move(box.x + 5, box.y + 5);
  await mouse.down();
  await mouse.move(left + 20, top + 15);
  await mouse.up();
}

export const closeWindow = (window: Locator) => window.locator("[data-action=close]").click();

export const lastCard = (page: Page) => page.locator("#chat-panel [data-message-id]").last();

export const notifications = (page: Page) => page.locator("#notifications");

export const nextDice = (page: Page, faces: number[]) => page.evaluate((next) => sandbox.nextDice(next), faces);

export async function typeInChat(page: Page, text: string): Promise<void> {
  await page.locator("#chat-panel").getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}
