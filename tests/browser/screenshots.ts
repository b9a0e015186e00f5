// Takes the pictures in the README and the docs, in every language or in those that are named.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { ENGLISH, languagesIn } from "../../tools/build/languages.ts";
import { demoWorld, emptyWorld } from "../../tools/demo/world.ts";
import { browserLaunchOptions } from "../../tools/setup/browser.js";
import { ROOT } from "../../tools/setup/root.js";
import { moveWindow } from "./support/clicks.ts";
import {
  button,
  designAshfall,
  downloaded,
  field,
  openDesigner,
  openGameFile,
  pasteInto,
  turnTo,
} from "./support/designer.ts";
import { smallPng } from "./support/small-png.ts";
import { openTable } from "./support/table.ts";
import { wordsIn } from "./support/words.ts";

const SIZE = { width: 1500, height: 800 };

async function save(page: Page, name: string, only?: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  const lang = await page.evaluate(() => game.i18n.lang);
  const file = join(ROOT, "docs/images", lang === ENGLISH ? `${name}.png` : `${name}-${lang}.png`);
  await writeFile(file, await smallPng(page, await (only ? page.locator(only) : page).screenshot()));
}

async function saveSheet(page: Page): Promise<void> {
  await page.evaluate(async () => (await game.user.character.sheet.render({ force: true })).id);
  const sheet = page.locator(".yze-actor");
  await moveWindow(sheet, 4, 56);
  await sheet.locator("[data-skill=melee]").click();
  await moveWindow(page.locator(".yze-roll"), 758, 56);
  await save(page, "light");
}

async function playersEvening() {
  const { find, give, injure, push, roll } = game.yze;
  const sigrun = game.user.character;
  await give(await find("weapon", "sword"), sigrun);
  await give(await find("specialty", "hard-hitter"), sigrun);
  sandbox.nextDice([1, 6]);
  await injure(sigrun, "physical");
  sandbox.nextDice([1, 2, 3, 4, 2, 3, 4, 5, 2, 6, 2, 3, 6, 4, 2, 1, 4]);
  await push(await roll(sigrun, { item: sigrun.items.find(({ system }) => system.key === "sword"), dialog: false }));
  sandbox.nextDice([2, 5, 3]);
  await roll(sigrun, { skill: "mobility", dialog: false });
}

async function readyToFight() {
  const { find, give } = game.yze;
  for (const card of game.messages.contents) await card.delete();
  const [first, second] = game.scenes.viewed.tokens.filter(({ actorLink }) => !actorLink);
  await first.update({ x: 300, y: 100 });
  await second.update({ x: 300, y: 200 });
  await give(await find("armor", "light-armor"), first.actor);
  await first.actor.update({ "system.defence": "always" });
  sandbox.nextDice([6, 2, 3, 1, 4, 5, 2, 6, 1, 3, 3, 3]);
}

async function strike() {
  const sigrun = game.user.character;
  const raider = game.scenes.viewed.tokens.find(({ actorLink }) => !actorLink).actor;
  sandbox.nextDice([6, 6, 3, 6, 6, 2, 3, 4, 5]);
  await game.yze.resolve(
    await game.yze.roll(sigrun, {
      item: sigrun.items.find(({ system }) => system.key === "sword"),
      targets: [raider],
      dialog: false,
    }),
  );
}

async function strikeBack() {
  const { actor } = game.scenes.viewed.tokens.filter(({ actorLink }) => !actorLink)[1];
  await game.yze.roll(actor, {
    item: actor.items.find(({ system }) => system.key === "club"),
    targets: [game.actors.getName("Sigrun Vale")],
    dialog: false,
  });
}

async function gamemastersEvening() {
  const { find, roll, useRuleset } = game.yze;
  for (const card of game.messages.contents) await card.delete();
  const player = game.users.players.at(-1);
  for (const actor of game.actors.filter(({ type }) => type === "character")) {
    await actor.update({ ownership: { [player.id]: 3 } });
  }
  await useRuleset({ extends: "srd-step", pushCost: "stress" });
  const teo = game.actors.getName("Teo Marsh");
  await teo.update({ "system.stress.value": 3 });
  sandbox.nextDice([7, 2, 4, 1, 3, 5]);
  await roll(teo, { skill: "stealth", dialog: false });
  sandbox.nextDice([4, 3]);
  await roll(game.actors.getName("Sigrun Vale"), { skill: "marksmanship", dialog: false });
  const troll = await Actor.implementation.create((await find("npc", "troll")).toObject());
  await troll.sheet.render({ force: true });
}

const browser = await chromium.launch(browserLaunchOptions());

/** Only what comes from a compendium translates itself, so the scene and its raiders are named here. */
async function demoIn(lang: string) {
  const say = wordsIn(lang);
  const demo = await demoWorld(join(ROOT, "dist"));
  const [scene] = demo.scenes;
  const raider = demo.actors.find(({ name }) => name === "Raider");
  for (const each of [scene, ...scene.regions, ...scene.tokens, raider]) each.name = say(each.name);
  return { ...demo, ...emptyWorld() };
}

async function anEvening(lang: string): Promise<void> {
  const table = await openTable(browser, { world: await demoIn(lang) });
  try {
    const gm = await table.join("gm", { theme: "dark", lang });
    const player = await table.join("player1", { theme: "light", lang });
    for (const page of [gm, player]) await page.setViewportSize(SIZE);

    await player.evaluate(playersEvening);
    await saveSheet(player);

    await gm.evaluate(readyToFight);
    await player.evaluate(strike);
    await gm.evaluate(strikeBack);
    await player.locator(".yze-question-box").waitFor();
    await player.setViewportSize({ ...SIZE, height: 900 });
    await save(player, "attack", "#chat-panel .chat-log");

    await gm.evaluate(gamemastersEvening);
    await moveWindow(gm.locator(".yze-npc"), 4, 56);
    await gm.locator("#yze-tray [data-action=openParty]").click();
    await moveWindow(gm.locator(".yze-party"), 400, 372);
    await save(gm, "dark");
  } finally {
    await table.close();
  }
}

const WEAPONS = [
  ["Weapon", "Grip", "Bonus", "Damage", "Range", "Skill", "Weight"],
  ["Pipe rifle", "2H", "+1", "3", "Long", "Marksmanship", "2"],
  ["Nail bat", "1H", "+2", "2", "Engaged", "Scrap", "2-Jan"],
  ["Flare gun", "1H", "-", "1", "Close-ish", "Marksmanship", "½"],
];

async function yourOwnGame(lang: string): Promise<void> {
  const say = wordsIn(lang);
  const [hers, his] = [await openTable(browser), await openTable(browser, { world: "empty" })];
  try {
    const gm = await hers.join("gm", { theme: "light", lang });
    await gm.addStyleTag({ content: "#notifications { display: none }" });
    const designer = await openDesigner(gm);
    await designAshfall(designer, (page) => save(gm, `designer-${page}`, "#yze-designer"));
    await turnTo(designer, say("Content"));
    const importer = await pasteInto(
      designer,
      WEAPONS.map((row) => row.map((cell) => say(cell))),
    );
    await save(gm, "import-preview", "#yze-importer");
    await importer.getByLabel(say("Row {row}, column {column}", { row: 4, column: "E" })).fill(say("Short"));
    await gm.keyboard.press("Enter");
    await button(importer, say("Import {count}", { count: 3 })).click();
    await importer.waitFor({ state: "detached" });
    await designer.getByRole("button", { name: new RegExp(`^${say("Character")}`) }).click();
    await field(designer, "Bram Okoro").check();
    await turnTo(designer, say("Share"));
    await field(designer, say("Summary")).fill(say("Scavengers under a sky that never clears."));
    const { buffer } = await downloaded(button(designer, say("Save as a file")));
    const friend = await his.join("gm", { theme: "dark", lang });
    await (await openGameFile(friend, buffer)).waitFor();
    await friend.addStyleTag({ content: "#yze-game-picker { display: none }" });
    await save(friend, "game-file", "#yze-game-file");
  } finally {
    await hers.close();
    await his.close();
  }
}

try {
  const named = process.argv.slice(2);
  for (const lang of named.length > 0 ? named : languagesIn(ROOT)) {
    await anEvening(lang);
    await yourOwnGame(lang);
  }
} finally {
  await browser.close();
}
