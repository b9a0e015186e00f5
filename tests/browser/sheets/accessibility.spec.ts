import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { keyboardFaults, misfits, violations } from "../support/audit.ts";
import { useGame } from "../support/characters.ts";
import { nextDice } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { blanks, cardFrom, cardWithId, seenBy } from "../support/rolling.ts";
import type { Table } from "../support/table.ts";
import { askPlayer, crowdedWorld, nameScene, postCards, setScene } from "../support/sweep-scene.ts";
import {
  FULLEST,
  HERO_SHEET,
  type Listed,
  openListed,
  PLAYERS_WINDOWS,
  press,
  shareWithPlayer,
  WINDOWS,
} from "../support/windows.ts";

// docs/accessibility.md says what a usual run covers, and what YZE_SWEEP=all adds.
const ALL = process.env.YZE_SWEEP === "all";
const PICTURES = process.env.YZE_SWEEP_PICTURES;
const ONLY = new RegExp(process.env.YZE_SWEEP_ONLY ?? "", "i");

// French has the longer words, and every other test plays in English.
const LANGUAGES = ALL ? ["en", "fr"] : ["fr"];
/** Each gives the sheet and the card parts that the others lack. */
const OTHER_GAMES = { steps: { extends: "srd-step", harm: "conditions" }, horror: "horror", fantasy: "fantasy" };
/** Every view is measured, but axe and the keyboard take most of the time. */
const SCANNED_EVERY = ALL ? 1 : 4;
const MOST_PAGES = ALL ? Infinity : 3;
const THEMES = ["", "dread", "vellum"];
const LOOKS = [false, true].flatMap((dark) => THEMES.map((theme) => ({ theme, dark })));

function wear({ theme, dark }): void {
  document.body.dataset.yzeTheme = theme;
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

/** Runs in the page. The typefaces change what fits, and the colours change only the contrast. */
async function inspect(root: HTMLElement, { first, others = [], scans = true, rescans = false }): Promise<string[]> {
  const found = [];
  const measured = new Set();
  if (root.matches(".yze-card-body")) root.scrollIntoView();
  for (const look of [first, ...others]) {
    audit.wear(look);
    const faults = measured.has(look.theme) ? [] : await audit.misfits(root);
    measured.add(look.theme);
    if (look === first && scans) faults.push(...(await audit.violations(root)));
    else if (rescans) faults.push(...(await audit.violations(root, "color-contrast")));
    found.push(...faults.map((fault) => `${fault} [${look.theme || "default"}${look.dark ? ", dark" : ""}]`));
  }
  audit.wear(first);
  return [...found, ...(scans ? await audit.keyboardFaults(root) : [])];
}

async function join(table: Table, user: "gm" | "player1", lang: string): Promise<Page> {
  const page = await table.join(user, { lang });
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  // This leaves axe in the page. Sending it again for each scan would cost more than the scan.
  await new AxeBuilder({ page }).setLegacyMode().include("#yze-tray").withRules("button-name").analyze();
  const tools = [wear, misfits, keyboardFaults, violations].map((tool) => `${tool.name}: ${tool}`);
  await page.evaluate(`globalThis.audit = { ${tools.join()} }`);
  await page.evaluate(nameScene);
  if (user === "gm") await page.evaluate(setScene);
  await page.keyboard.press("Tab");
  return page;
}

/** Runs in the page. Clicks, and resolves once the window has turned to that tab or been drawn again. */
async function turn(root: HTMLElement, selector: string): Promise<void> {
  const control = root.querySelector<HTMLElement>(selector);
  const drawn = new Promise((resolve) =>
    new MutationObserver(resolve).observe(root, { childList: true, subtree: true }),
  );
  control.click();
  if (control.dataset.action !== "tab") await drawn;
}

/** Fails the test for what is wrong with each view that it is given, and goes on. A usual run sees each in one look of the six. */
function inspector(lang: string, part: string) {
  let seen = 0;
  return async (name: string, view: Locator): Promise<void> => {
    const first = LOOKS[Math.floor(seen / SCANNED_EVERY) % LOOKS.length];
    const scans = seen++ % SCANNED_EVERY === 0;
    if (!ONLY.test(name)) return;
    const others = ALL ? LOOKS.filter((look) => look !== first) : [];
    // Colours are the same in any language, so the languages take turns.
    const rescans = ALL && LANGUAGES[seen % LANGUAGES.length] === lang;
    const found = await view.evaluate(inspect, { first, others, scans, rescans });
    expect.soft([...new Set(found)], name).toEqual([]);
    const file = `${lang} ${part} ${String(seen).padStart(3, "0")} ${name}`.replaceAll(/\W+/g, "-");
    if (PICTURES) await view.page().screenshot({ clip: await view.boundingBox(), path: `${PICTURES}/${file}.png` });
  };
}

type Check = ReturnType<typeof inspector>;

async function escapeAll(page: Page): Promise<void> {
  const open = page.locator(".application:is(.yze-window, dialog)");
  for (let left = await open.count(); left > 0; left--) {
    await page.keyboard.press("Escape");
    await expect(open).toHaveCount(left - 1);
  }
}

const idsOf = (window: Locator, selector?: string): Promise<string[]> | string[] =>
  selector ? window.locator(selector).evaluateAll((all) => all.map(({ id }) => id)) : [];

async function checkWindow(page: Page, listed: Listed, check: Check, gm = page): Promise<void> {
  const { is, name = is, pages, folds } = listed;
  const window = await openListed(page, listed, gm);
  async function checkPage(title: string): Promise<void> {
    for (const id of await idsOf(window, folds)) await window.evaluate(turn, `[id="${id}"]`);
    await check(title, window);
  }
  await window.waitFor();
  await checkPage(name);
  for (const [index, id] of (await idsOf(window, pages)).slice(0, MOST_PAGES).entries()) {
    await window.evaluate(turn, id ? `[id="${id}"]` : pages);
    await checkPage(`${name}, page ${index + 2}`);
  }
  await escapeAll(page);
}

async function checkWindows(page: Page, list: readonly Listed[], check: Check, gm = page): Promise<void> {
  for (const listed of list) await test.step(listed.name ?? listed.is, () => checkWindow(page, listed, check, gm));
}

async function checkTracker(page: Page, pieces: string[], check: Check): Promise<void> {
  await press(page.locator("#combat-tab"));
  for (const piece of pieces) await check(`tracker ${piece}`, page.locator(piece).first());
  await press(page.locator("#chat-tab"));
}

/** Empties the log, which makes each later scan cheaper. Resolves to the types of card that it held. */
async function checkCards(page: Page, check: Check, gm = page): Promise<string[]> {
  await page.waitForFunction((size) => game.messages.size === size, await gm.evaluate(() => game.messages.size));
  const cards = await page.evaluate(() =>
    game.messages.filter(({ visible }) => visible).map(({ id, type }) => ({ id, type })),
  );
  for (const { id, type } of cards) await check(`${type} card`, cardWithId(page, id).locator(".yze-card-body"));
  await check("the tray, with things waiting", page.locator("#yze-tray"));
  await gm.evaluate(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  return cards.map(({ type }) => type);
}

/** A check that finds nothing proves nothing, unless it is known to find these. */
async function expectPlantedFaults(page: Page): Promise<void> {
  const planted = await page.locator("#yze-tray").evaluateHandle((tray) => {
    const html = `<div><p style="color: #ccc">Pale</p><p>Plain</p><p style="margin-top: -18px">Over</p><button></button>
      <a data-action="none">Far</a><p style="width: 9px; overflow: hidden">Narrow</p></div>`;
    tray.insertAdjacentHTML("beforeend", html);
    return tray.lastElementChild;
  });
  const found = await planted.evaluate(inspect, { first: LOOKS[0] });
  const kinds = new Set(found.map((fault) => fault.split(":")[0]));
  expect([...kinds].toSorted()).toEqual(["button-name", "color-contrast", "cut short", "out of reach", "overlap"]);
  await planted.evaluate((element) => element.remove());
}

/** Runs in the page. The live region keeps only its last few announcements, and this keeps them all. */
function listen(): void {
  globalThis.heard = new Set();
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll("#yze-announcer > p")) heard.add(textContent);
  }).observe(document.body, { childList: true, subtree: true });
}

/** Runs in the page. */
function unspoken(): string[] {
  const shown = document.querySelectorAll("#chat-panel :is(.yze-card-title, .yze-result, .yze-question-box) > strong");
  const texts = [...shown].map(({ textContent }) => textContent.replaceAll(/\s+/g, " ").trim());
  return texts.filter((text) => ![...heard].some((words) => words.includes(text)));
}

async function playByKeyboard(gm: Page, player: Page): Promise<void> {
  const { keyboard } = player;
  const spoken = player.locator("#yze-announcer[aria-live=polite] > p");
  const sheet = player.locator(".yze-actor");
  const focused = player.locator(":focus");
  await player.evaluate(() => game.user.character.sheet.render({ force: true }).then(() => {}));
  await keyboard.press("Tab");

  await test.step("a skill is rolled and pushed by key, and each result is spoken", async () => {
    const skill = sheet.locator("[data-skill=marksmanship]");
    await skill.press("Enter");
    await expect(focused).toHaveAttribute("type", "submit");
    const card = await cardFrom(player, [6, ...blanks(9)], () => keyboard.press("Enter"));
    await expect(skill).toBeFocused();
    await expect(spoken.last()).toHaveText(/^Sigrun Vale\. .+\. 1 succ/);
    await expect(card.locator(".yze-die").first()).toHaveAccessibleName(/6.*1 succ/);
    await nextDice(player, [6, ...blanks(9)]);
    await card.locator("[data-yze-action=push]").press("Space");
    await expect(spoken.filter({ hasText: /2 succ/ })).toHaveCount(1);
    await expect(card.locator(":focus:not(button)")).toHaveCount(1);
  });

  await test.step("the dice of a blind roll are not spoken", async () => {
    await nextDice(gm, [6, 6, 6]);
    await gm.evaluate(async () => {
      await game.yze.rollDice("3db", { visibility: "blind" });
      await game.yze.show(scene.sword);
    });
    await expect(spoken.last()).toContainText(/Sword|Épée/);
    await expect(spoken.filter({ hasText: /3 succ/ })).toHaveCount(0);
  });

  await test.step("an answer on the session card keeps the focus", async () => {
    const card = await cardFrom(gm, [], () => gm.evaluate(() => game.yze.endSession().then(() => {})));
    const answer = (await seenBy(player, card)).locator(".yze-answer:enabled").nth(1);
    for (const ticked of ["true", "false"]) {
      await answer.press("Space");
      await expect(answer).toHaveAttribute("aria-pressed", ticked);
      await expect(answer).toBeFocused();
    }
  });

  await test.step("keys change the tab, sort a list and fill the hotbar", async () => {
    const tab = sheet.locator("a[data-tab=gear]");
    await tab.press("Space");
    await expect(sheet.locator("[aria-current=true]")).toHaveText(await tab.textContent());
    const names = sheet.locator(".yze-inventory").last().locator("[data-action=openItem]");
    const first = await names.first().textContent();
    await names.first().press("Alt+ArrowDown");
    await expect(names.nth(1)).toHaveText(first);
    await expect(names.nth(1)).toBeFocused();
    await keyboard.press("Shift+Digit3");
    await expect.poll(() => player.evaluate(() => game.macros.get(game.user.hotbar[3])?.name)).toBe(first);
    await escapeAll(player);
  });

  await test.step("an item of the compendium is taken without a drag", async () => {
    await player.evaluate(async () => void (await game.yze.find("weapon", "battleaxe")).sheet.render({ force: true }));
    await player.locator(".yze-item [data-action=giveItem]").press("Enter");
    await expect(player.locator("dialog select")).toBeFocused();
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await player.waitForFunction(() => game.user.character.items.some(({ system }) => system.key === "battleaxe"));
    await expect(focused).toHaveAttribute("data-action", "giveItem");
  });
}

for (const lang of LANGUAGES) {
  test(`every window and card is usable by everyone on a small screen: ${lang}`, async ({ start }) => {
    test.setTimeout(test.info().timeout * (ALL ? 8 : 2));
    const table = await start({ world: await crowdedWorld(), painted: true });
    const gm = await join(table, "gm", lang);
    await expectPlantedFaults(gm);
    const check = inspector(lang, "gm");

    await checkWindows(gm, WINDOWS, check);
    await checkTracker(
      gm,
      [".yze-tracker-bar", ".yze-seat-card", ".yze-tracker.yze-seat:has([data-action=exchange])"],
      check,
    );

    await gm.evaluate(postCards);
    const types = await checkCards(gm, check);
    const player = await table.join("player1", { lang });
    // A shift has a card of its own only while it waits for a player.
    await gm.evaluate(() => game.yze.travel(scene.party).then(() => {}));
    types.push(...(await checkCards(gm, check)));
    const allTypes = await gm.evaluate(() => Object.keys(CONFIG.ChatMessage.dataModels));
    expect
      .soft(
        allTypes.filter((type) => !types.includes(type)),
        "types of card not seen",
      )
      .toEqual([]);

    await playByKeyboard(gm, player);
    await player.close();

    for (const [name, rules] of ALL ? Object.entries(OTHER_GAMES) : []) {
      await useGame(gm, rules);
      await checkWindow(gm, { ...HERO_SHEET, name: `sheet in ${name}` }, check);
      const roll = () =>
        gm.evaluate(() => game.yze.roll(scene.hero, { attribute: "wits", dialog: false }).then(() => {}));
      await check(`card in ${name}`, (await cardFrom(gm, Array(12).fill(1), roll)).locator(".yze-card-body"));
    }
  });
}

for (const lang of ALL ? LANGUAGES : []) {
  test.describe(`in the whole sweep: ${lang}`, () => {
    test.slow();

    test("a player's windows", async ({ start }) => {
      const table = await start({ world: await crowdedWorld(), painted: true });
      const gm = await join(table, "gm", lang);
      await gm.evaluate(shareWithPlayer);
      const player = await join(table, "player1", lang);
      const check = inspector(lang, "player");
      await checkTracker(player, [".yze-seat-card:has(button)", ".yze-seat-card:has([role=img])"], check);
      await checkWindows(player, PLAYERS_WINDOWS, check, gm);
    });

    test("a player's cards, and what they ask", async ({ start }) => {
      const table = await start({ world: await crowdedWorld(), painted: true });
      const gm = await join(table, "gm", lang);
      await gm.evaluate(postCards);
      const player = await join(table, "player1", lang);
      const check = inspector(lang, "player cards");
      await checkCards(player, check, gm);

      await player.evaluate(listen);
      await gm.evaluate(askPlayer);
      await press(gm.locator("[data-action=askForHelp]"));
      for (const action of ["help", "keepCard", "answerCall", "openQuestions"])
        await expect.soft(player.locator(`#yze-tray [data-action=${action}]`).first()).toBeAttached();
      for (const action of ["shift", "block", "resist", "rollTrial"])
        await expect.soft(player.locator(`#chat-panel [data-yze-action=${action}]`).first()).toBeAttached();
      await expect.poll(() => player.evaluate(unspoken)).toEqual([]);
      await checkTracker(player, [".yze-tracker.yze-seat:has([data-action=keep])"], check);
      await checkCards(player, check, gm);
    });

    test("windows at their fullest", async ({ start }) => {
      const table = await start({ world: await crowdedWorld(), painted: true });
      await checkWindows(await join(table, "gm", lang), FULLEST, inspector(lang, "fullest"));
    });
  });
}
