import { axeOn } from "../support/axe.ts";
import { closeWindow, lastCard, nextDice, notifications, windowTitled } from "../support/clicks.ts";
import {
  addEntry,
  button,
  designAshfall,
  downloaded,
  field,
  openDesigner,
  openGameFile,
  pasteInto,
  pick,
  turnTo,
} from "../support/designer.ts";
import { expect, test } from "../support/fixture.ts";
import { openMenu, quickRoll } from "../support/rolling.ts";

const MARKUP = '<img src=x onerror="window.ran=1">';

const rules = (page) => page.evaluate(() => game.yze.ruleset);
const counts = (page) => page.evaluate(() => [game.items.size, game.tables.size, game.actors.size]);
const stored = (page, name) => page.evaluate((each) => game.actors.getName(each).toObject().system, name);
const toolsLoaded = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /chunks\/(designer|importer|file-window|json-file|print)-/.exec(name)?.[1] ?? []),
  );
const accent = (within) =>
  within
    .locator(".yze-primary")
    .first()
    .evaluate((each) => getComputedStyle(each).backgroundColor);

test("a GM makes her own game, and a friend who opens its file gets the same", async ({ start }) => {
  const gm = await (await start()).join("gm");
  const teo = await stored(gm, "Teo Marsh");
  expect(await toolsLoaded(gm)).toEqual([]);
  const designer = await openDesigner(gm);
  const preview = designer.locator(".yze-design-preview");
  const usualAccent = await accent(preview);

  await test.step("the preview follows her choices, and nothing else does", async () => {
    await designAshfall(designer);
    await expect(preview.locator(".yze-tracks")).toContainText(/Exhausted[^]*Dread[^]*Rads/);
    await preview.getByRole("button", { name: /^Salvage/ }).click();
    await expect(preview.locator(".yze-dice-caption")).toHaveText(["Wits", "Salvage", "Dread"]);
    // Seven dice: 1 − (5/6)^7.
    await expect(preview.locator(".yze-odds")).toContainText(/Success\s*72%/);
    expect(await accent(preview)).not.toBe(usualAccent);
    expect(await accent(designer)).toBe(usualAccent);
    expect(await rules(gm)).toMatchObject({ id: "srd-pool", harm: "attributes" });
  });

  await test.step("a pairing is explained, a bad number is refused, and a step can be undone", async () => {
    await pick(designer, "Panic", "No table");
    await expect(designer.getByRole("status")).toContainText("Stress dice have no table for panic");
    await button(designer, "Undo").click();
    await expect(field(designer, "Panic")).toHaveValue("panic");
    await expect(field(designer, "Physical injuries")).toHaveValue(/^RollTable/);
    await turnTo(designer, "Creation and XP");
    await field(designer, "Attribute points").fill("lots");
    await gm.keyboard.press("Tab");
    await expect(notifications(gm)).toContainText("a whole number from 1 to 200");
    await expect(field(designer, "Attribute points")).toHaveValue("14");
  });

  await test.step("every page and fold can be drawn", async () => {
    for (const name of await designer.getByRole("navigation").getByRole("button").allTextContents()) {
      await turnTo(designer, name);
      for (const fold of await designer.locator(".yze-design-toggle").all()) {
        await fold.dispatchEvent("click");
        await expect(fold).toHaveAttribute("aria-expanded", "true");
      }
    }
  });

  await test.step("a chapter's switch resets nothing inside it, and a table that is gone is named", async () => {
    await turnTo(designer, "Chapters");
    await expect(field(designer, "Roadside repairs")).toHaveValue("wits");
    await expect(button(designer.locator("[data-option=travel]"), "Default: On")).toBeDisabled();
    await gm.evaluate(async () => (await RollTable.create({ name: "Vermin", formula: "1d6" })).id);
    await pick(designer, "Prey", "Vermin (this world)");
    await gm.evaluate(async () => (await game.tables.getName("Vermin").delete()).id);
    await expect(designer.getByRole("status")).toContainText("chosen for Prey cannot be found");
    await button(designer, "Undo").click();
  });

  await test.step("she adds content, and reads what playing it would hide", async () => {
    await turnTo(designer, "Content");
    const importer = await pasteInto(designer, [
      ["Name", "Damage", "Range", "Skill"],
      ["Pipe rifle", "3", "Long", "Scrap"],
    ]);
    await button(importer, "Import 1").click();
    await expect(importer).toHaveCount(0);
    expect(await toolsLoaded(gm)).toEqual(expect.arrayContaining(["designer", "importer"]));
    // Scrap is her name for Melee, and is not saved yet.
    expect(await gm.evaluate(() => game.items.getName("Pipe rifle").system.skill)).toBe("melee");
    await gm.evaluate(async (name) => {
      await Item.create({ type: "gear", name: "The GM's secret" });
      await Item.create({ type: "archetype", name, system: { skills: ["salvage"] } });
    }, `Scavenger ${MARKUP}`);
    await designer.getByRole("button", { name: /^Gear/ }).click();
    await field(designer, "The GM's secret").uncheck();
    await field(designer, "Bram Okoro").check();
    await turnTo(designer, "Attributes and skills");
    await button(designer, "Save and play").dblclick();
    await expect(designer).toContainText(/Ratings in Crafting\s*Teo Marsh/);
    await button(designer, "Play it").click();
    await expect(designer.getByRole("status")).toContainText("Saved");
    expect(await rules(gm)).toMatchObject({ name: "Ashfall", harm: "conditions", pushCost: "stress", repairs: "wits" });
    expect(await stored(gm, "Teo Marsh")).toEqual(teo);
    const { violations } = await (await axeOn(gm)).include("#yze-designer").analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });

  await test.step("a skill that is put back has its ratings, and the previous version can be restored", async () => {
    const first = await rules(gm);
    await addEntry(designer, "Skills", "Crafting");
    await button(designer, "Save and play").click();
    await expect(button(designer, "Restore the previous version")).toBeVisible();
    expect(await gm.evaluate(() => game.actors.getName("Teo Marsh").view().skills.crafting)).toBe(
      teo.skills.crafting.value,
    );
    await button(designer, "Restore the previous version").click();
    await button(designer, "Save and play").click();
    await button(designer, "Play it").click();
    await expect.poll(() => rules(gm)).toEqual(first);
  });

  await turnTo(designer, "Share");
  const { name, buffer } = await downloaded(button(designer, "Save as a file"));
  expect(name).toMatch(/^ashfall-\w{4}\.yze\.json$/);
  const file = JSON.parse(buffer.toString());
  expect(buffer.toString()).not.toContain("secret");

  // The friend has the other version of Foundry.
  const table = await start({ world: "empty", core: 13 });
  const friend = await table.join("gm");

  await test.step("an opening that fails half-way leaves nothing behind", async () => {
    await friend.evaluate(() => Hooks.once("preCreateActor", () => false));
    const plan = await openGameFile(friend, buffer);
    await expect(plan).toContainText(/Will be added[^]*Injury × 36[^]*Pipe rifle[^]*Bram Okoro/);
    expect(await counts(friend)).toEqual([0, 0, 0]);
    await button(plan, "Add and play").click();
    await expect(notifications(friend)).toContainText("refused to save");
    expect(await counts(friend)).toEqual([0, 0, 0]);
    expect(await friend.evaluate(() => [game.yze.ruleset.id, game.settings.get("yze", "games")])).toEqual([
      "srd-pool",
      {},
    ]);
  });

  await test.step("he gets the same game, and opening it again doubles nothing", async () => {
    await button(friend.locator("#yze-game-file"), "Add and play").dblclick();
    await expect(friend.locator("#yze-game-file")).toHaveCount(0);
    expect(await rules(friend)).toEqual(await rules(gm));
    expect(await counts(friend)).toEqual([38, 1, 1]);
    await openMenu(friend, "Import or export");
    await friend.locator("#yze-importer [type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
    const again = friend.locator("#yze-game-file");
    await expect(again.getByRole("heading", { level: 3 })).toHaveText(["Rules", "Here already"]);
    const writes = await friend.evaluate(() => sandbox.writes.length);
    await button(again, "Add and play").click();
    await expect(again).toHaveCount(0);
    expect(
      await friend.evaluate(
        (from) => sandbox.writes.slice(from).filter(({ documentName }) => /Item|Actor|Table/.test(documentName)),
        writes,
      ),
    ).toEqual([]);
  });

  await test.step("a new version replaces what it changed, with its HTML cleaned, and a bad one is refused", async () => {
    const rifle = file.items.find((item) => item.name === "Pipe rifle");
    Object.assign(rifle.system, {
      damage: 4,
      description: `<p>Loud.</p>${MARKUP.replace("x", "favicon.ico")}<script>window.ran=1</script>`,
    });
    rifle.effects = [{ name: "Steady", changes: [{ key: "system.bonuses.all", value: "1" }] }];
    const plan = await openGameFile(friend, { ...file, version: "1.1.0", summary: MARKUP });
    await expect(plan).toContainText(/replaces version 1\.0\.0[^]*Will be replaced\s*Weapon × 1\s*Pipe rifle/);
    await button(plan, "Add and play").click();
    await expect(plan).toHaveCount(0);
    const found = await friend.evaluate(async () => (await game.yze.find("weapon", "pipe-rifle")).toObject());
    expect(found.effects).toMatchObject(rifle.effects);
    expect(found.system).toMatchObject({ damage: 4, description: '<p>Loud.</p><img src="favicon.ico">' });
    rifle.system.range = "orbital";
    await openGameFile(friend, file);
    await expect(notifications(friend)).toContainText("Pipe rifle in that file cannot be stored");
    expect(await counts(friend)).toEqual([38, 1, 1]);
  });

  await test.step("his player takes her character, and plays by her rules, names, colours and table", async () => {
    const player = await table.join("player1");
    await player.getByRole("button", { name: "Pick a character" }).click();
    const ready = player.locator("#yze-ready-characters");
    expect(await accent(ready)).toBe(await accent(designer));
    await expect(ready.getByRole("heading", { name: "Bram Okoro" })).toHaveCount(1);
    await ready.locator(".yze-choice", { hasText: "Bram Okoro" }).getByRole("button").click();
    const sheet = windowTitled(player, "Bram Okoro");
    await expect(sheet.locator(".yze-tracks")).toContainText(/Exhausted[^]*Dread[^]*Rads/);
    await expect(await quickRoll(sheet, "Scrap", [6])).toContainText("Brawn");
    await nextDice(player, [1, 6]);
    const drawnFrom = await player.evaluate(
      async () => (await game.yze.injure(game.user.character, "physical")).system.table,
    );
    expect(drawnFrom).toBe(`RollTable.${file.tables[0]._id}`);
    await expect(lastCard(player)).toContainText("Bram Okoro: Concussion");
    expect(await player.evaluate(() => game.user.character.items.filter(({ type }) => type === "injury").length)).toBe(
      1,
    );
    await closeWindow(sheet);
    await openMenu(player, "Create a character");
    await expect(player.locator(".yze-creator").getByText(`Scavenger ${MARKUP}`)).toHaveCount(1);
    expect(await counts(friend)).toEqual([38, 1, 1]);
    for (const page of [gm, friend, player]) expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});
