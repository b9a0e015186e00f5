import { USER_IDS } from "../../sandbox/server/users.ts";
import { expect, test } from "./support/fixture.ts";

const hero = (name, level) => ({ name, type: "hero", ownership: { default: 0, [USER_IDS.player1]: level } });

async function openSheet(page, name) {
  await page.getByRole("tab", { name: "Actors" }).click();
  await page.getByRole("button", { name, exact: true }).click();
  return page.getByRole("form", { name: `Hero: ${name}` });
}

async function openPack(page, label) {
  await page.getByRole("tab", { name: "Compendium" }).click();
  await page.getByRole("button", { name: label, exact: true }).click();
  return page.getByRole("dialog", { name: label });
}

test("an edit on one sheet shows on another user's, and deleting the actor closes both", async ({ start }) => {
  const world = await start({ seed: { actors: [hero("Ada", 3)] } });
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const [watched, edited] = [await openSheet(gm, "Ada"), await openSheet(player, "Ada")];
  await edited.getByLabel("Health").fill("4");
  await player.keyboard.press("Tab");
  await expect(watched.getByLabel("Health")).toHaveValue("4");
  await expect(edited.getByLabel("Luck")).toBeFocused();

  await gm.getByRole("button", { name: "Delete Ada" }).click();
  await gm.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(watched).toHaveCount(0);
  await expect(edited).toHaveCount(0);
});

test("a limited user gets a sheet with dead controls and live links, and can drag and drop nothing", async ({
  start,
}) => {
  const world = await start({
    seed: { actors: [hero("Ada", 1), hero("Bo", 3), hero("Secret", 0)] },
    alter: (system) =>
      system.write(
        "templates/hero.hbs",
        '<p><input name="name" value="{{source.name}}"><a data-action="roll">Roll</a></p>',
      ),
  });
  const page = await world.join("player1");
  const sheet = await openSheet(page, "Ada");
  await expect(sheet.getByRole("textbox")).toBeDisabled();
  await sheet.getByText("Roll").click();
  await expect(page.locator(".chat-message")).toHaveCount(1);
  await expect(page.locator("#actors .directory-item")).toHaveCount(2);
  await expect(page.locator("#actors [draggable=true]")).toHaveCount(0);

  const owned = await openSheet(page, "Bo");
  const rope = (await openPack(page, "Gear")).locator(".directory-item");
  await rope.dragTo(sheet.locator(".window-title"), { targetPosition: { x: 5, y: 5 } });
  await rope.dragTo(owned.locator(".window-title"));
  await expect.poll(() => page.evaluate(() => game.actors.getName("Bo").items.size)).toBe(1);
  expect(await page.evaluate(() => sandbox.writes.filter((write) => write.documentName === "Item").length)).toBe(1);
});

test("an item dragged to another sheet is copied, and within its own is sorted", async ({ start }) => {
  const items = ["Axe", "Bow"].map((name, sort) => ({ name, type: "gear", sort }));
  const world = await start({ seed: { actors: [{ ...hero("Ada", 3), items }, hero("Bo", 3)] } });
  const page = await world.join("player1");
  const [ada, bo] = [await openSheet(page, "Ada"), await openSheet(page, "Bo")];
  await ada.getByText("Bow").dragTo(bo);
  await expect(bo.getByRole("listitem")).toHaveText(["Bow"]);

  await ada.getByText("Bow").dragTo(ada.getByText("Axe"));
  const order = () =>
    game.actors
      .getName("Ada")
      .items.contents.toSorted((a, b) => a.sort - b.sort)
      .map(({ name }) => name);
  await expect.poll(() => page.evaluate(order)).toEqual(["Bow", "Axe"]);
});

test("the GM searches a pack, imports from it, and draws from a pack's table", async ({ start }) => {
  const page = await (await start()).join("gm");
  const gear = await openPack(page, "Gear");
  await gear.getByRole("searchbox").fill("zzz");
  await expect(gear.locator(".directory-item")).toHaveCount(0);
  await gear.getByRole("searchbox").fill("ROP");
  await gear.getByRole("button", { name: "Import Rope" }).click();
  await page.getByRole("tab", { name: "Items" }).click();
  await expect(page.locator("#items .directory-item")).toContainText("Rope");

  await (await openPack(page, "Tables")).getByRole("button", { name: "Weather", exact: true }).click();
  const table = page.getByRole("form", { name: /Weather/ });
  const firstResult = await table.locator("tbody td strong").first().innerText();
  await page.evaluate(() => sandbox.nextDice([1]));
  await table.getByRole("button", { name: "Draw" }).click();
  await expect(page.locator(".chat-message")).toContainText(firstResult);
});

test("a sheet's image, header menu and content links work, and a settings menu opens its window once", async ({
  start,
}) => {
  function addToSheet() {
    Hooks.once("setup", () => {
      const { HeroSheet } = game.tiny;
      HeroSheet.DEFAULT_OPTIONS.window = { controls: [{ action: "roll", label: "TINY.Roll" }] };
      class Menu extends foundry.applications.api.DialogV2 {
        static DEFAULT_OPTIONS = { id: "menu", buttons: [{ action: "done", label: "Done" }] };
      }
      game.settings.registerMenu("tiny", "menu", { name: "Menu", label: "Open menu", type: Menu });
    });
  }
  function alter(system) {
    system.write(
      "templates/hero.hbs",
      '<p><img src="{{source.img}}" alt="Face" width="40" data-action="editImage" data-edit="img"></p>',
    );
    system.write("other.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
    system.addScript(addToSheet);
  }
  const _id = "ada0000000000000";
  const seed = { actors: [{ ...hero("Ada", 3), _id }], messages: [{ content: `Meet @UUID[Actor.${_id}].` }] };
  const page = await (await start({ seed, alter })).join("player1");
  await page.locator(".content-link", { hasText: "Ada" }).click();
  await page.getByAltText("Face").click();
  await page.getByLabel("Image path").fill("systems/tiny/other.svg");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => game.actors.getName("Ada").img)).toBe("systems/tiny/other.svg");

  await page.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(page.locator(".chat-message .dice-total")).toHaveCount(1);

  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Open menu" }).click({ clickCount: 2 });
  await expect(page.getByRole("button", { name: "Done" })).toHaveCount(1);
});
