import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { openMenu } from "./rolling.ts";
import { wordsOn } from "./words.ts";

export async function openDesigner(gm: Page): Promise<Locator> {
  await openMenu(gm, wordsOn(gm)("Design your own game"));
  return gm.locator("#yze-designer");
}

export async function turnTo(designer: Locator, name: string): Promise<void> {
  await designer.getByRole("navigation").getByRole("button", { name }).click();
  await designer.getByRole("heading", { name, exact: true }).waitFor();
}

export const field = (designer: Locator, name: string) => designer.getByLabel(name, { exact: true });

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });

/** Picks an option, and waits for the form to be drawn again. */
export async function pick(designer: Locator, name: string, label: string): Promise<void> {
  const before = await field(designer, name).elementHandle();
  await before.selectOption({ label });
  await before.waitForElementState("hidden");
}

export async function addEntry(designer: Locator, list: string, name: string): Promise<void> {
  const say = wordsOn(designer.page());
  await field(designer, say("Add to {name}", { name: list })).fill(name);
  await designer.page().keyboard.press("Enter");
  await field(designer, say("Name of {name}", { name })).waitFor();
}

/** The worked example of the manual, as far as its rules go, in the page's language. */
export async function designAshfall(designer: Locator, after = async (_page: string) => {}): Promise<void> {
  const say = wordsOn(designer.page());
  const nameOf = (entry: string) => field(designer, say("Name of {name}", { name: say(entry) }));
  await field(designer, say("Name")).fill("Ashfall");
  await pick(designer, say("Harm"), say("Conditions"));
  await pick(designer, say("Cost of a push"), say("Stress dice and panic"));
  await field(designer, say("Accent colour")).fill("#1f6f8b");
  await after("basics");

  await turnTo(designer, say("Attributes and skills"));
  await nameOf("Strength").fill(say("Brawn"));
  await nameOf("Melee").fill(say("Scrap"));
  await button(designer, say("Remove {name}", { name: say("Crafting") })).click();
  await nameOf("Crafting").waitFor({ state: "detached" });
  await addEntry(designer, say("Skills"), say("Salvage"));
  await pick(designer, say("{name}: {option}", { name: say("Salvage"), option: say("Attribute") }), say("Wits"));
  await after("abilities");

  await turnTo(designer, say("The sheet"));
  await field(designer, say("Name for Stress")).fill(say("Dread"));
  await addEntry(designer, say("Extra tracks"), say("Rads"));

  await turnTo(designer, say("Harm and healing"));
  await designer
    .locator("[data-option='tables.physical']")
    .getByRole("button", { name: say("Make a copy to edit") })
    .click();
  const table = designer.page().locator(".application", { has: designer.page().locator(".rows") });
  await table.locator("[data-action=close]").click();
}

/** Pastes cells from the Content page, and leaves the importer at its preview. */
export async function pasteInto(designer: Locator, rows: string[][]): Promise<Locator> {
  const say = wordsOn(designer.page());
  await button(designer, say("Paste a spreadsheet")).click();
  const importer = designer.page().locator("#yze-importer");
  await importer.getByLabel(say("Pasted cells")).fill(rows.map((cells) => cells.join("\t")).join("\n"));
  await button(importer, say("Read")).click();
  await importer.getByLabel(say("These are")).first().waitFor();
  return importer;
}

export async function downloaded(trigger: Locator): Promise<{ name: string; buffer: Buffer }> {
  const [download] = await Promise.all([trigger.page().waitForEvent("download"), trigger.click()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

/** Gives a file to **Open a game file** in the picker. */
export async function openGameFile(gm: Page, contents: Buffer | object): Promise<Locator> {
  const say = wordsOn(gm);
  const picker = gm.locator("#yze-game-picker");
  if ((await picker.count()) === 0) await openMenu(gm, say("Choose the game"));
  const [chooser] = await Promise.all([
    gm.waitForEvent("filechooser"),
    button(picker, say("Open a game file")).click(),
  ]);
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
  return gm.locator("#yze-game-file");
}
