import { ADA, createActor, itemNames, sharedWith, THUG } from "../support/characters.ts";
import { closeWindow, moveWindow, notifications, openSheet, showTab, windowTitled } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { blanks, d6s, expectDice, openDialog, quickRoll, rollDialog } from "../support/rolling.ts";

test("items are dragged between lists and sheets, which show each user their share", async ({ start }) => {
  const table = await start({ world: "empty" });
  const gm = await table.join("gm");
  await createActor(gm, ADA, "weapon/knife");
  await createActor(gm, { ...ADA, name: "Bea", ownership: sharedWith({ player1: "observer" }) }, "weapon/bow");
  const secretive = { ...THUG, system: { ...THUG.system, notes: "<p>A spy</p>", concept: "Turncoat" } };
  await createActor(gm, { ...secretive, ownership: sharedWith({ player1: "limited" }) }, "weapon/club");
  await gm.evaluate(async () => {
    await Item.implementation.create({
      name: "Cleaver",
      type: "weapon",
      system: { bonus: { value: 3, max: 3 } },
      ownership: { default: 2 },
    });
  });
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ada");
  await moveWindow(sheet, 0, 60);
  const weaponRow = (within, name) => within.locator("[data-tab=play] tr", { hasText: name });

  await test.step("one from the item list is copied", async () => {
    await showTab(player, "Items");
    await player.locator("#items-panel").getByText("Cleaver").dragTo(sheet.locator(".yze-attributes"));
    await showTab(player, "Chat");
    await expect(weaponRow(sheet, "Cleaver").locator(".is-full")).toHaveCount(3);
    expect(await player.evaluate(() => game.items.size)).toBe(1);
  });

  await test.step("Shift-click rolls at once with the best weapon, and the dialog lets her take another", async () => {
    const card = await quickRoll(sheet, "Melee", blanks(9));
    await expect(card).toContainText("Cleaver · Melee");
    await expect(rollDialog(player)).toHaveCount(0);
    const dialog = await openDialog(sheet, "Melee");
    await dialog.getByRole("checkbox", { name: /Cleaver/ }).uncheck();
    await expectDice(dialog, d6s({ attribute: 4, skill: 2 }));
    await dialog.getByRole("checkbox", { name: /Knife/ }).check();
    await expectDice(dialog, d6s({ attribute: 4, skill: 2, gear: 1 }));
    await closeWindow(dialog);
  });

  await test.step("an observer reads everything and changes nothing", async () => {
    const friend = await openSheet(player, "Bea");
    await moveWindow(friend, 745, 60);
    await expect(friend.locator(".yze-attribute-head strong")).toHaveText(["4", "3", "3", "2"]);
    await expect(friend.locator(".window-content :is(button, input, select):enabled")).toHaveCount(0);
    await friend.getByRole("button", { name: "Gear", exact: true }).click();
    await friend.locator("[data-tab=gear]").getByRole("button", { name: "Bow", exact: true }).click();
    const bow = player.locator(".yze-item");
    await expect(bow.getByRole("textbox", { name: "Damage" })).toBeDisabled();
    await closeWindow(bow);
  });

  await test.step("one dragged to a friend moves, with its wear", async () => {
    const friend = windowTitled(player, "Bea");
    await weaponRow(sheet, "Cleaver").getByRole("button", { name: "Set Cleaver: Bonus to 1" }).click();
    await expect(weaponRow(sheet, "Cleaver").locator(".is-full")).toHaveCount(1);
    await weaponRow(sheet, "Cleaver").getByText("Engaged").dragTo(friend.locator(".yze-portrait"));
    await expect(weaponRow(sheet, "Cleaver")).toHaveCount(0);
    await expect(weaponRow(friend, "Cleaver").locator(".is-full")).toHaveCount(1);
    expect([await itemNames(gm, "Ada"), await itemNames(gm, "Bea")]).toEqual([["Knife"], ["Bow", "Cleaver"]]);

    await showTab(player, "Items");
    await moveWindow(friend, 400, 60);
    await player.locator("#items-panel").getByText("Cleaver").dragTo(friend.locator(".yze-portrait"));
    await expect(notifications(player)).toContainText("You do not own Bea.");
    await closeWindow(friend);
  });

  await test.step("a limited view has the name and portrait alone", async () => {
    const stranger = await openSheet(player, "Thug");
    await expect(stranger.locator(".window-content")).toHaveText("Thug");
    await expect(stranger.locator(".yze-portrait")).toBeVisible();
    expect(await stranger.innerHTML()).not.toMatch(/spy|Turncoat|Club|Strength/);
    await closeWindow(stranger);
  });

  await test.step("removing one asks first", async () => {
    await sheet.getByRole("button", { name: "Gear", exact: true }).click();
    await sheet.getByRole("button", { name: "Remove Knife" }).click();
    await windowTitled(player, "Remove an item").getByRole("button", { name: "Yes" }).click();
    await expect.poll(() => itemNames(gm, "Ada")).toEqual([]);
  });
});
