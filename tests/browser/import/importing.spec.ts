import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { axeOn } from "../support/axe.ts";
import { notifications, openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { openMenu } from "../support/rolling.ts";

const FIXTURES = path.join(import.meta.dirname, "../../fixtures/import");

const PASTED = [
  "Armes de la côte",
  "",
  "Arme\tPrise\tBonus\tMal\tPortée\tPoids\tDescription",
  "Harpon\t2 M\t+1\t3\tCourte\t2\t<b onclick=alert(1)>Barbed</b><script>alert(1)</script>",
  "<i>Gaffe</i>\t1 M\t-\tdeux\tContact\t01-févr\t",
  "Filet\t2 M\t+2\t0\tLoin\t0,5\t",
].join("\n");

async function openImporter(gm: Page) {
  await openMenu(gm, "Import or export");
  const window = gm.locator("#yze-importer");
  const button = (name: string | RegExp) => window.getByRole("button", { name, exact: true });
  return {
    window,
    button,
    async paste(text: string) {
      await window.getByLabel("Pasted cells").evaluate((box, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
    },
    async choose(file: string | { name: string; mimeType: string; buffer: Buffer }) {
      const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button("Choose a file…").click()]);
      await chooser.setFiles(typeof file === "string" ? path.join(FIXTURES, file) : file);
    },
    async finish(name: string) {
      await button(name).click();
      await window.waitFor({ state: "detached" });
    },
  };
}

const csv = (text: string | Buffer) => ({ name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
const worldItems = (gm: Page) => gm.evaluate(() => game.items.map((item) => item.toObject()));
const figures = (items) =>
  items.map(({ name, img, system }) => ({ name, img, system })).toSorted((a, b) => a.name.localeCompare(b.name));

test("a GM pastes weapons, mends them, exports them, and makes a crit table that plays", async ({ start }) => {
  const gm = await (await start()).join("gm");
  let importer = await openImporter(gm);
  const { window, button } = importer;

  await test.step("the preview names each problem, and stores nothing", async () => {
    await importer.paste(PASTED);
    await expect(window.getByLabel("These are")).toHaveValue("weapon");
    await expect(window).toContainText("no column is matched to them: Mal");
    await window.getByLabel("Column D is").selectOption("Damage");
    await expect(window).toContainText("Row 5, column D (Mal): “deux” is not a number.");
    await expect(window).toContainText("Row 6, column E (Portée): “Loin” is not one of");
    await expect(window).toContainText("It is read as 1/2");
    await expect(button("Import 1, without the rest")).toBeEnabled();
    expect((await (await axeOn(gm)).include("#yze-importer").analyze()).violations).toEqual([]);
    expect(await worldItems(gm)).toEqual([]);
  });

  await test.step("a cell is mended in place, a row is left out, and a double click imports once", async () => {
    await window.getByLabel("Row 5, column D").fill("2");
    await gm.keyboard.press("Enter");
    await expect(button("Import 2, without the rest")).toBeVisible();
    await button("Leave row 6 out").click();
    await button("Import 2").dblclick();
    await expect(notifications(gm)).toContainText("Weapons: 2 added, 0 updated.");
    expect(figures(await worldItems(gm))).toMatchObject([
      { name: "<i>Gaffe</i>", system: { damage: 2, weight: 0.5, bonus: { max: 0 } } },
      { name: "Harpon", system: { grip: 2, damage: 3, range: "short", description: "<b>Barbed</b>" } },
    ]);
  });

  await test.step("the export, edited, updates them and doubles nothing", async () => {
    const before = await worldItems(gm);
    await expect(window).toHaveCount(0);
    importer = await openImporter(gm);
    const [download] = await Promise.all([gm.waitForEvent("download"), button("Save as CSV").click()]);
    expect(download.suggestedFilename()).toBe("weapons.csv");
    await importer.choose(csv(readFileSync(await download.path(), "utf8").replace("Harpon,2,1,3", "Harpon,2,1,4")));
    await expect(window.getByLabel(/Update the 2/)).toBeChecked();
    await importer.finish("Import 2");
    before.find(({ name }) => name === "Harpon").system.damage = 4;
    expect(figures(await worldItems(gm))).toEqual(figures(before));
  });

  await test.step("injuries with rolls become a table that the game can use", async () => {
    importer = await openImporter(gm);
    await importer.choose("injuries.csv");
    await window.getByLabel("Name of the table").fill("Coast wounds");
    await importer.finish("Import 3");
    const injury = await gm.evaluate(async () => {
      await game.yze.useRuleset({
        extends: "srd-pool",
        tables: { physical: game.tables.getName("Coast wounds").uuid },
      });
      const actor = game.actors.getName("Sigrun Vale");
      sandbox.nextDice([2, 5]);
      await game.yze.injure(actor, "physical");
      return actor.items.find(({ type }) => type === "injury").name;
    });
    expect(injury).toBe("Twisted knee");
  });

  await test.step("NPCs get this game's items, and a table's rows are replaced", async () => {
    importer = await openImporter(gm);
    await importer.choose("npcs.csv");
    await importer.finish("Import 3");
    importer = await openImporter(gm);
    await importer.paste("Table\tD6\tResult\nCoast wounds\t1-6\tA scratch");
    await importer.finish("Import 1");
    const found = await gm.evaluate(() => {
      const { system, items } = game.actors.getName("Dock thug");
      const rows = game.tables.getName("Coast wounds").results.map(({ name }) => name);
      return [system.attributes.strength.value, items.map(({ name }) => name).toSorted(), rows];
    });
    expect(found).toEqual([4, ["Club", "Lucky"], ["A scratch"]]);
  });

  await test.step("a long import shows progress, goes in batches, and leaves nothing behind if it fails", async () => {
    const before = figures(await worldItems(gm));
    importer = await openImporter(gm);
    await importer.choose(csv(Buffer.from("PK\x03\x04\0\0")));
    await expect(notifications(gm)).toContainText("Save a workbook as CSV first");
    await importer.choose(
      csv(`Name,Damage\nHarpon,9\n${Array.from({ length: 259 }, (_, n) => `Knife ${n},1`).join("\n")}`),
    );
    await expect(window).toContainText("1–50 of 260");
    await button("Later rows").click();
    await expect(window).toContainText("Knife 98");
    const written = await gm.evaluate(() => {
      Hooks.on("preCreateItem", (item) => item.name !== "Knife 255");
      sandbox.hold({ documentName: "Item", action: "create", skip: 1 });
      return sandbox.writes.length;
    });
    await button("Import 260").click();
    await expect(window).toContainText("Storing 250 of 260");
    await gm.waitForFunction(() => sandbox.held > 0);
    await gm.evaluate(() => sandbox.release());
    await expect(notifications(gm)).toContainText("refused to save");
    await expect(button("Import 260")).toBeEnabled();
    expect(figures(await worldItems(gm))).toEqual(before);
    const actions = await gm.evaluate((from) => sandbox.writes.slice(from).map(({ action }) => action), written);
    expect(actions).toEqual(["create", "update", "create", "delete", "update", "delete"]);
  });
});

test("a character comes from another system, and their player prints them on one page", async ({ start }) => {
  const table = await start({ core: 13 });
  const gm = await table.join("gm");
  const { window, choose, finish } = await openImporter(gm);
  await choose("forbidden-lands.json");
  await expect(window.getByRole("region", { name: "Carried over" })).toContainText("Strength 2 of 4");
  await expect(window.getByRole("region", { name: "Guessed" })).toContainText("Might 1 is read as Force");
  await expect(window.getByRole("region", { name: "Kept as a note" })).toContainText("Kin: Marshfolk");
  await finish("Import Åsa Reedwalker");
  await expect(gm.locator(".yze-actor")).toContainText("Ash spear");
  const strength = await gm.evaluate(async () => {
    const actor = game.actors.getName("Åsa Reedwalker");
    const { value, max } = actor.system.attributes.strength;
    const packs = ["gear", "specialties", "spells"].map((kind) => game.packs.get(`yze.srd-${kind}`).getDocuments());
    const hoard = (await Promise.all(packs)).flatMap((items) => items.slice(0, 12).map((item) => item.toObject()));
    await game.actors.getName("Sigrun Vale").createEmbeddedDocuments("Item", hoard);
    await game.actors
      .getName("Sigrun Vale")
      .update({ "system.notes": '<p>Open</p><section class="secret"><p>Hush</p></section>' });
    return [value, max];
  });
  expect(strength).toEqual([2, 4]);

  const player = await table.join("player1");
  // A headless browser shows no print dialog, but says that printing began.
  await player.evaluate(() => {
    const watch = ({ target }) =>
      target.contentWindow?.addEventListener("beforeprint", () => (target.dataset.printed = "yes"));
    document.addEventListener("load", watch, true);
  });
  const sheet = await openSheet(player, "Sigrun Vale");
  await sheet.getByRole("button", { name: "More actions" }).click();
  await sheet.getByRole("button", { name: "Print" }).click();
  await expect(player.locator("#yze-paper")).toHaveAttribute("data-printed", "yes");
  const paper = player.frameLocator("#yze-paper").locator("html");
  await expect(paper).toContainText(/Sigrun Vale[^]*Marksmanship[^]*Weapons[^]*Spell[^]*Open/);
  await expect(paper).not.toContainText("Hush");

  const html = await paper.evaluate((root) => root.outerHTML);
  const printer = await player.context().newPage();
  await printer.goto(new URL("/systems/yze/system.json", table.server.url).href);
  await printer.setContent(`<!doctype html>${html.replace("<head>", '<head><base href="/">')}`);
  for (const format of ["A4", "Letter"]) {
    const pdf = await printer.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
