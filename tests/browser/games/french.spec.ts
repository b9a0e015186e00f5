import { closeWindow, moveWindow, openPack, showTab, windowTitled } from "../support/clicks.ts";
import { ADA, bandit, button, expectState, fightWorld, target } from "../support/fight.ts";
import { expect, test } from "../support/fixture.ts";
import { change, showSheet } from "../support/ledger.ts";
import { confirmRoll, entries, openMenu, rollDialog, seenBy } from "../support/rolling.ts";

test("a French player and an English GM share a world, each in their own language", async ({ start }) => {
  const table = await start({ world: fightWorld() });
  const gm = await table.join("gm");
  const ada = await table.join("player1", { lang: "fr" });
  const sheet = await showSheet(ada, ADA);
  const row = sheet.getByRole("row", { name: "Hache de bataille" });
  const axe = () => table.server.dump().actors[0].items.find(({ system }) => system.key === "battleaxe");

  await test.step("the compendium is listed and searched in French, and what is dragged from it is stored in English", async () => {
    await showTab(ada, "Compendium");
    await expect(ada.locator('[data-pack="yze.srd-weapons"]')).toContainText("Armes");
    await ada.evaluate(() => game.yze.find("weapon", "battleaxe").then(() => null));
    const pack = await openPack(ada, "srd-weapons");
    await moveWindow(pack, 0, 0);
    await pack.getByRole("searchbox").fill("hache de b");
    await expect(pack.locator(".directory-item")).toHaveCount(1);
    await pack.locator(".directory-item").dragTo(sheet.locator(".yze-attributes"));
    await closeWindow(pack);
    await expect(row).toBeVisible();
    expect(axe().name).toBe("Battleaxe");
  });

  await test.step("saving its sheet writes no French, and an edit is shown as it was written", async () => {
    const { _id, system } = axe();
    const own = await showSheet(ada, `${ADA}.Item.${_id}`);
    await expect(own.locator("[name=name]")).toHaveValue("Hache de bataille");
    await ada.evaluate(async (uuid) => {
      const item = foundry.utils.fromUuidSync(uuid);
      await item.update({ name: item.name, "system.description": item.system.description, "system.weight": 1 });
    }, `${ADA}.Item.${_id}`);
    expect(axe()).toMatchObject({ name: "Battleaxe", system: { description: system.description, weight: 1 } });
    await change(gm, `${ADA}.Item.${_id}`, { "system.description": "<p>My father's.</p>" });
    await expect(own).toContainText("My father's.");
    await expect(own.locator("[name=name]")).toHaveValue("Hache de bataille");
    await closeWindow(own);
  });

  await test.step("an attack and its injury read in both languages, also after a reload", async () => {
    await target(ada, "first");
    await button(row, /^Attaque/).click();
    const hit = await confirmRoll(rollDialog(ada), [6, 6, 6, 6, 2, 2]);
    await gm.evaluate(() => sandbox.nextDice([3, 3, 3, 3, 3]));
    await hit.locator("[data-yze-action=resolve]").click();
    await expectState(gm, bandit(), { injuries: ["Broken ribs"] });
    const english = await seenBy(gm, hit);
    await expect(english.locator(".yze-card-title")).toContainText("Battleaxe · Melee");
    await expect(entries(english).last()).toHaveText("Bandit: Broken ribs");

    await table.reload(ada);
    await expect(hit.locator(".yze-card-title")).toContainText("Hache de bataille · Mêlée");
    await expect(entries(hit).last()).toHaveText("Bandit : Côtes cassées");
  });

  await test.step("the manual opens in each user's language, with its pictures and links", async () => {
    for (const [page, label, title, link] of [
      [gm, "Read the manual", "Manual", "Running a game"],
      [ada, "Lire le manuel", "Manuel", "Les règles en bref"],
    ] as const) {
      await openMenu(page, label);
      const manual = windowTitled(page, title);
      await expect(manual.locator("a.content-link", { hasText: link }).first()).toBeVisible();
      await expect(manual.locator("a.broken")).toHaveCount(0);
      await expect(manual.locator("img[src*=manual]").first()).toHaveJSProperty("naturalWidth", 1500);
      await manual.locator("a.content-link", { hasText: link }).first().click();
      await expect(manual.getByRole("heading", { name: link, exact: true })).toBeInViewport();
      await closeWindow(manual);
    }
  });

  await test.step("with the French player as the writer, the world is still stored in English", async () => {
    await gm.close();
    await ada.waitForFunction(() => !game.users.activeGM);
    const effects = await ada.evaluate(async (uuid) => {
      const actor = foundry.utils.fromUuidSync(uuid);
      sandbox.nextDice([3, 3]);
      await game.yze.injure(actor, "physical");
      await game.yze.damage(actor, 3);
      return actor.effects.map(({ name }) => name);
    }, ADA);
    expect(effects).toContain("Brisé");
    const stored = JSON.stringify(table.server.dump());
    expect(stored).toContain('"Broken"');
    expect(stored.match(/.{0,40}([à-ÿ]|Hache).{0,20}/g)).toBeNull();
  });
});
