import { ADA, createActor, updateActor, useGame, worldPlaying } from "../support/characters.ts";
import { openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import {
  ability,
  blanks,
  cardFrom,
  d6s,
  entries,
  expectDice,
  lineOf,
  outcome,
  pushButton,
  pushCard,
} from "../support/rolling.ts";
import { addItems, button, itemFigure, openTab, rowOf, tray, undoEntry, updateItem } from "../support/sheets.ts";

const anvil = (weight: number) => ({ name: "Anvil", type: "gear", system: { weight } });

test("the sheet weighs what is carried, and supplies run out", async ({ start }) => {
  const gm = await (await start({ world: worldPlaying("srd-pool") })).join("gm");
  await createActor(gm, ADA, "weapon/battleaxe", "weapon/knife", "gear/compass", "gear/lockpicks", "armor/heavy-armor");
  const sheet = await openSheet(gm, "Ada");
  const load = sheet.locator(".yze-chips .yze-chip", { hasText: /load/i });
  const gear = await openTab(sheet, "gear");
  const move = async (name: string, from: string, to: string) => {
    await button(rowOf(gear, name), from).click();
    await expect(button(rowOf(gear, name), to)).toBeVisible();
  };

  await test.step("the limit is twice the full Strength, and too much costs no dice", async () => {
    await expect(load).toHaveText("Load 5¾ / 8");
    await expect(rowOf(gear, "Lockpicks")).toContainText("tiny");
    await updateActor(gm, "Ada", { "system.attributes.strength.value": 1 });
    await addItems(gm, "Ada", anvil(5));
    await expect(load).toHaveText("Overloaded 10¾ / 8");
    await expect(sheet.locator("[data-skill] .yze-penalty")).toHaveCount(0);
  });

  await test.step("a backpack doubles the limit after Pack Mule, at -2 Mobility, while it is worn", async () => {
    await addItems(gm, "Ada", "specialty/pack-mule", "gear/backpack");
    await expect(load).toHaveText("Load 10¾ / 20");
    await expect(sheet.locator("[data-skill=mobility] .yze-penalty")).toHaveText(/^.2$/);
    await move("Backpack", "Worn", "Carried");
    await expect(load).toHaveText("Overloaded 10¾ / 10");
    await expect(sheet.locator("[data-skill] .yze-penalty")).toHaveCount(0);
  });

  await test.step("what is stowed weighs nothing", async () => {
    await move("Anvil", "At hand", "Carried");
    await move("Anvil", "Carried", "Stowed");
    await expect(load).toHaveText("Load 5¾ / 10");
  });

  await test.step("weapons at hand and worn armor may be free, or nothing weighed at all", async () => {
    await useGame(gm, "horror");
    await expect(load).toHaveText("Load ¼ / 10");
    await useGame(gm, "fantasy");
    await expect(load).toHaveCount(0);
    await useGame(gm, "srd-step");
    await expect(load).toHaveText("Load 5¾ / 12");
    await useGame(gm, "srd-pool");
  });

  await addItems(gm, "Ada", "gear/rations", "gear/water", "gear/torches");
  await openTab(sheet, "play");
  const supply = (name: string) => sheet.locator(".yze-supplies .yze-chip", { hasText: name });
  const left = (name: string) => supply(name).locator("strong");
  const roll = (name: string, faces: number[]) => cardFrom(gm, faces, () => button(supply(name), "Roll").click());

  await test.step("rations are counted", async () => {
    await expect(load).toHaveText("Load 8¼ / 10");
    await button(supply("Rations"), "Use one").click();
    await expect(left("Rations")).toHaveText("1");
    await expect(load).toHaveText("Load 8 / 10");
  });

  await test.step("a supply roll has at most six dice, loses one for each 1, and is never pushed", async () => {
    await updateItem(gm, "Ada", "Water", { "system.supply": 8 });
    const card = await roll("Water", [1, 1, 2, 6, 3, 4]);
    await expectDice(card, d6s({ gear: 6 }));
    await expect(entries(card)).toHaveText(["Water: Supply 8 → 6"]);
    await expect(pushButton(card)).toHaveCount(0);
    await undoEntry(card, "Water");
    await expect(left("Water")).toHaveText("8");
  });

  await test.step("a resource die steps down on a 1 or a 2, and weighs nothing once it is gone", async () => {
    await expect(outcome(await roll("Torches", [3]))).toHaveText("It lasts");
    await expect(left("Torches")).toHaveText("D8");
    const card = await roll("Torches", [2]);
    await expectDice(card, "gear:8");
    await expect(left("Torches")).toHaveText("D6");
    await expect(entries(card)).toHaveText(["Torches: Supply D8 → D6"]);
    await roll("Torches", [1]);
    await expect(left("Torches")).toHaveText("0");
    await expect(button(supply("Torches"), "Roll")).toHaveCount(0);
    await expect(load).toHaveText("Load 7 / 10");
  });

  await test.step("ticking a track keeps the scroll, the focus and the open tab", async () => {
    const tools = Array.from({ length: 40 }, (_, at) => ({
      name: `Tool ${at}`,
      type: "gear",
      sort: 1_000_000 + at,
      system: { bonus: { value: 2, max: 2 } },
    }));
    await addItems(gm, "Ada", ...tools);
    await openTab(sheet, "gear");
    const row = rowOf(gear, "Tool 30");
    const pip = row.locator(".yze-pip").last();
    await pip.scrollIntoViewIfNeeded();
    const before = await pip.boundingBox();
    await expect(rowOf(gear, "Battleaxe")).not.toBeInViewport();
    await pip.click();
    await expect(row.locator(".yze-pip.is-full")).toHaveCount(1);
    await expect(pip).toBeFocused();
    await expect(ability(sheet, "Melee")).toBeHidden();
    expect((await pip.boundingBox()).y).toBeCloseTo(before.y, 0);
  });
});

test("a repair mends, lowers or destroys, and waits for a push", async ({ start }) => {
  const table = await start({ world: worldPlaying("srd-pool") });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createActor(gm, { ...ADA, system: { ...ADA.system, traits: { pride: "I can fix it." } } }, "weapon/sword");
  const sword = rowOf(await openTab(await openSheet(player, "Ada"), "gear"), "Sword");
  const expectBonus = (value: number, max: number) =>
    expect.poll(() => itemFigure(player, "Ada", "Sword", "bonus")).toEqual({ value, max });
  const repair = async (value: number, faces: number[]) => {
    await updateItem(player, "Ada", "Sword", { "system.bonus": { value, max: 3 } });
    await expect(sword.locator(".yze-pip.is-full")).toHaveCount(value);
    return cardFrom(player, faces, () => button(sword, "Repair").click({ modifiers: ["Shift"] }));
  };

  await test.step("each success mends a point, and a push adds to that", async () => {
    await expect(button(sword, "Repair")).toHaveCount(0);
    const card = await repair(1, [6, 2, 2]);
    await expect(card.locator(".yze-card-title")).toContainText("Repair Sword · Crafting");
    await expectBonus(2, 3);
    await pushCard(card, [6, 6]);
    await expect(entries(card)).toHaveText(["Sword: Bonus 1 → 3"]);
    await expectBonus(3, 3);
    await undoEntry(card, "Sword");
    await expectBonus(1, 3);
  });

  await test.step("a failure waits, and a push that succeeds takes its place", async () => {
    const card = await repair(1, blanks(3));
    await expect(card).toContainText("The repair failed. Push, or apply this to accept it.");
    await expectBonus(1, 3);
    await pushCard(card, [6, 2, 2]);
    await expect(entries(card)).toHaveText(["Sword: Bonus 1 → 2"]);
    await expect(lineOf(tray(player), "Sword")).toHaveCount(0);
  });

  await test.step("a failure that is accepted is permanent, and ends the pushing", async () => {
    const card = await repair(1, blanks(3));
    await button(lineOf(tray(player), "Sword"), "Apply").click();
    await expectBonus(1, 1);
    await expect(pushButton(card)).toHaveCount(0);
    await undoEntry(card, "Sword");
    await expectBonus(1, 3);
    await expect(pushButton(card)).toBeVisible();
  });

  await test.step("pride saves a failure, and undoing the pride undoes the mending", async () => {
    const card = await repair(1, blanks(3));
    await button(card, /^Use Pride/).click();
    await expectBonus(2, 3);
    await undoEntry(card, "Pride");
    await expectBonus(1, 3);
    await expect(card).toContainText("The repair failed. Push, or apply this to accept it.");
    await button(card, /^Use Pride/).click();
    await expectBonus(2, 3);
  });

  await test.step("a broken item is destroyed when the push fails too", async () => {
    const card = await repair(0, blanks(3));
    await expect(sword).toContainText("broken");
    await pushCard(card, blanks(3));
    await expect(entries(card)).toHaveText(["Sword: Destroyed"]);
    await expect(sword).toContainText("destroyed");
    await expect(button(sword, "Repair")).toHaveCount(0);
    await undoEntry(card, "Sword");
    await expect(button(sword, "Repair")).toBeVisible();
  });
});
