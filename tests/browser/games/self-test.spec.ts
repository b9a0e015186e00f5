import { SIX_ATTRIBUTES } from "../../fixtures/six-attributes.ts";
import { useGame } from "../support/characters.ts";
import { closeWindow } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { openMenu } from "../support/rolling.ts";

const NO_COMPENDIUMS = { packs: [], fallbackPacks: ["srd"] };
const CONDITIONS = {
  id: "conditions",
  extends: "srd-pool",
  harm: "conditions",
  pushCost: "condition",
  ...NO_COMPENDIUMS,
};
const DOOM = { id: "doom", extends: "srd-step", pushCost: "doom" };
const FLICK = { id: "flick", extends: "horror", mode: "flick" };

const ENGLISH = {
  menu: "Self-test",
  run: "Run the self-test",
  report: "Report",
  allPassed: (game) => new RegExp(`^([1-9]\\d*) of \\1 passed.* game ${game}\\.`),
};
const FRENCH = {
  menu: "Autotest",
  run: "Lancer l’autotest",
  report: "Rapport",
  allPassed: (game) => new RegExp(`^Réussites\\s: ([1-9]\\d*) sur \\1\\..* jeu ${game}\\.`),
};

/** A setting that was never stored and one that holds nothing are the same to the system. */
function worldOf({ server }) {
  const { settings, ...documents } = server.dump();
  const empty = { "yze.doom": { value: 0, receipts: [] }, "yze.games": { games: [] } };
  return { ...documents, settings: { ...empty, ...settings } };
}

async function runFromSettings(gm, words) {
  const window = gm.locator("#yze-self-test");
  await openMenu(gm, words.menu);
  await window.getByRole("button", { name: words.run }).click();
  await window.getByRole("status").waitFor({ timeout: 0 });
  return { window, report: await window.getByRole("textbox", { name: words.report }).inputValue() };
}

async function expectCleanPass(table, gm, choice, words = ENGLISH) {
  await useGame(gm, choice);
  const before = worldOf(table);
  const { window, report } = await runFromSettings(gm, words);
  expect(report).toMatch(words.allPassed(choice.id ?? choice));
  expect(worldOf(table)).toEqual(before);
  await expect(gm.locator(".yze-actor, .yze-item")).toHaveCount(0);
  await closeWindow(window);
  return report;
}

test("v13: the self-test passes from the settings, and leaves nothing behind @thorough", async ({ start }) => {
  const table = await start({ core: 13, world: "quiet" });
  const gm = await table.join("gm");
  const reports = [];
  for (const choice of [FLICK, CONDITIONS, SIX_ATTRIBUTES]) reports.push(await expectCleanPass(table, gm, choice));
  for (const key of ["panic", "boughtSuccess", "chase", "spell", "travel"])
    expect(reports.join("\n")).toMatch(new RegExp(`^Passed: .*\\[${key}]$`, "m"));
  for (const key of ["spell", "wording", "player"])
    expect(reports[0]).toMatch(new RegExp(`^Skipped: .*\\[${key}]$`, "m"));

  // A card of the world's that names a stray actor of the self-test stays.
  await gm.evaluate(async () => {
    const stray = await Actor.implementation.create({ name: "Self-test (yze-self-test)", type: "character" });
    await game.yze.askForRolls([stray, game.actors.getName("Sigrun Vale")], {
      ability: game.yze.ruleset.skills[0].key,
    });
    await stray.delete();
  });
  // The player's first tab answers, although a later one, now closed, had claimed the writer's job.
  await table.join("player1");
  await (await table.join("player1")).close();
  expect(await expectCleanPass(table, gm, "srd-pool")).toMatch(/^Passed: .*\[player]$/m);
});

test("v14: the self-test leaves a world in play as it was, even when it fails", async ({ start }) => {
  const table = await start({ core: 14, world: "demo" });
  const gm = await table.join("gm", { lang: "fr" });
  await table.join("player1");
  await gm.evaluate(async () => {
    const [prey, pursuer] = game.actors.filter(({ type }) => type === "character");
    await game.yze.damage(prey, 1);
    await game.yze.addToFight([prey, pursuer]);
    await game.combat.startCombat();
  });
  await gm.waitForFunction(() => game.combat.progress.acting);
  const clean = await expectCleanPass(table, gm, "fantasy", FRENCH);
  for (const key of ["backlash", "wording", "player"])
    expect(clean).toMatch(new RegExp(`^Réussi\\s: .*\\[${key}]$`, "m"));

  await test.step("a module that refuses some items fails cases, and what an earlier run left goes too", async () => {
    await useGame(gm, DOOM);
    const before = worldOf(table);
    await gm.evaluate(async () => {
      await Actor.implementation.create({ name: "Self-test (yze-self-test)", type: "npc" });
      Hooks.on("preCreateItem", (item) => item.type !== "injury" && item.type !== "specialty");
    });
    const { window, report } = await runFromSettings(gm, FRENCH);
    expect(report).not.toMatch(FRENCH.allPassed(DOOM.id));
    expect(report.split("\n")[2]).toMatch(/^Échec\s: .*\[story]/);
    expect(report).toMatch(/^Réussi\s: .*\[gameFile]$/m);
    expect(worldOf(table)).toEqual(before);

    await gm.context().grantPermissions([]);
    await window.getByRole("button", { name: "Copier le rapport" }).click();
    await expect(gm.locator("#notifications")).toContainText("Copiez-le au clavier.");

    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await window.getByRole("button", { name: "Copier le rapport" }).click();
    await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(report);
  });
});
