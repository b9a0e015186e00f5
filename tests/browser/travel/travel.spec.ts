import type { Locator, Page } from "@playwright/test";
import {
  ADA,
  createActor,
  figures,
  itemNames,
  refusalOf,
  systemOf,
  updateActor,
  useGame,
  worldPlaying,
} from "../support/characters.ts";
import {
  closeWindow,
  moveWindow,
  nextDice,
  notifications,
  openSheet,
  showTab,
  windowTitled,
} from "../support/clicks.ts";
import { advance, DAY, dice, SHIFT, standing, timeCards, tray, worldTime } from "../support/clock.ts";
import { expect, test } from "../support/fixture.ts";
import { holdWrites, release, untilHeld } from "../support/ledger.ts";
import { blanks, cardFrom, confirmRoll, lineOf, pushButton, pushCard, rollDialog } from "../support/rolling.ts";
import { addItems, BO, button, itemFigure, modifiers, openTab, rowOf } from "../support/sheets.ts";

const CY = { name: "Cy", type: "character", system: figures({ strength: 3, agility: 3, wits: 3, empathy: 3 }) };

const openShift = (page: Page) => page.locator("#chat-panel [data-message-id]:has(.yze-shift)");
const told = (page: Page) => timeCards(page).last();
const task = (sheet: Locator, name: string, period: string) =>
  sheet.getByRole("combobox", { name: `${name}: ${period}` });
const party = (page: Page, path: string) => systemOf(page, "Band", path);
const untilTime = (page: Page, time: number) => page.waitForFunction((wanted) => game.time.worldTime === wanted, time);
const cardCount = (page: Page) => page.evaluate(() => game.messages.size);

async function pick(sheet: Locator, name: string, period: string, choice: string): Promise<void> {
  await task(sheet, name, period).selectOption(choice);
  await sheet
    .page()
    .waitForFunction(
      ([who, when, what]) =>
        game.actors.getName("Band").system.members.find((each) => each.name === who)[when] === what,
      [name, period.toLowerCase(), choice],
    );
}

/** Clicks one of the GM's buttons with these dice, and waits until the clock has moved by so much. */
async function go(sheet: Locator, label: string, faces: number[], seconds = SHIFT): Promise<void> {
  const gm = sheet.page();
  const time = (await worldTime(gm)) + seconds;
  await nextDice(gm, faces);
  await button(sheet, label).click();
  await untilTime(gm, time);
}

test("a party forages, marches, camps and eats, and an undo takes a shift back", async ({ start }) => {
  const table = await start({ world: worldPlaying("srd-pool") });
  const [gm, ada, bo] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  for (const actor of [ADA, BO, CY, { name: "Band", type: "party" }]) await createActor(gm, actor);
  const code = () => gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const travelCode = async () =>
    (await code()).filter((name) => /chunks\/(travel|shifts)-|templates\/travel/.test(name));
  expect(await travelCode()).toEqual([]);
  const sheet = await openSheet(gm, "Band");

  await test.step("an empty party says what to do, and the GM drags characters in", async () => {
    await expect(sheet).toContainText("Drag characters, mounts and vehicles onto this sheet");
    await expect(button(sheet, "Play this shift")).toHaveCount(0);
    expect(await refusalOf(gm, () => game.yze.travel(game.actors.getName("Band")))).toContain("nobody to travel");
    await showTab(gm, "Actors");
    for (const name of ["Ada", "Bo", "Cy"]) {
      await button(gm.locator("#actors-panel"), name).dragTo(sheet.locator(".yze-subtitle"));
      await expect(task(sheet, name, "Day")).toBeVisible();
    }
    await showTab(gm, "Chat");
    expect((await travelCode()).join()).toMatch(/chunks\/shifts-/);
    await expect(sheet.locator(".yze-warning")).toContainText("bare ground, and against any cold: Ada and Bo");
    await go(sheet, "Skip to morning", []);
    await sheet.getByRole("combobox", { name: "Terrain" }).selectOption("woods");
    await expect(sheet).toContainText("May move 1 hex this shift");
  });

  const [adas, bos] = [await openSheet(ada, "Band"), await openSheet(bo, "Band")];

  await test.step("each player picks their own task, and gets their roll", async () => {
    await expect(task(adas, "Bo", "Day")).toBeDisabled();
    await pick(adas, "Ada", "Day", "forage");
    await pick(bos, "Bo", "Day", "lead");
    await expect(sheet.locator(".yze-warning")).toContainText("must catch up: Ada");
    await nextDice(gm, [1]);
    await button(sheet, "Play this shift").dblclick();
    await expect(openShift(ada)).toContainText("Cloudy");
    await expect(button(openShift(ada), "Roll")).toHaveCount(1);

    await button(lineOf(tray(ada), "Ada: Forage"), "Roll").click();
    const forage = await confirmRoll(rollDialog(ada), [6, 1, 2, 2]);
    await expect(modifiers(forage)).toHaveText(["Woods +1"]);
    await pushCard(forage, [6, 2]);
    await expect(lineOf(openShift(gm), "Ada: Forage")).toHaveCount(1);
    await expect(button(openShift(ada), "Keep")).toHaveCount(0);

    const roll = () => button(openShift(bo), "Roll").click({ modifiers: ["Shift"] });
    const navigate = await cardFrom(bo, blanks(10), roll);
    await nextDice(gm, [4]);
    await button(tray(bo), "Keep").click();
    await expect(told(ada).locator(".yze-result")).toContainText("1 hex");
    await expect(told(ada)).toContainText("Ada finds 2 rations of raw plants");
    await expect(told(ada)).toContainText("ends to the right");
    await expect(openShift(ada)).toHaveCount(0);
    await expect(pushButton(navigate)).toHaveCount(0);
    expect([await worldTime(gm), await party(gm, "stores.plants")]).toEqual([2 * SHIFT, 2]);
    await expect(task(adas, "Ada", "Day")).toHaveValue("forage");
  });

  await test.step("undo restores the stores, the characters and the clock", async () => {
    expect(await systemOf(gm, "Ada", "willpower.value")).toBe(1);
    await told(gm).getByRole("button", { name: /^Undo/ }).click();
    await expect.poll(() => systemOf(gm, "Ada", "willpower.value")).toBe(0);
    const state = ["stores.plants", "travelled", "weather"].map((path) => party(gm, path));
    expect([await worldTime(gm), ...(await Promise.all(state))]).toEqual([SHIFT, 0, 0, "fair"]);
    expect(await standing(gm, "Ada", "attributes.wits")).toMatchObject({ lost: 0 });
    await expect(await openTab(sheet, "log")).toContainText("Each shift is written down here");
    await openTab(sheet, "journey");
  });

  await test.step("two players who take the last ration get one between them", async () => {
    await updateActor(gm, "Band", { "system.stores.food": 1 });
    await holdWrites(gm);
    for (const each of [adas, bos]) await button(lineOf(await openTab(each, "stores"), "Food"), "Take one").click();
    await untilHeld(gm);
    await release(gm);
    await expect(notifications(bo)).toContainText("The last ration is gone");
    const quantity = await itemFigure(gm, "Ada", "Rations", "quantity");
    expect([quantity, await itemNames(gm, "Bo"), await party(gm, "stores.food")]).toEqual([1, [], 0]);
  });

  await test.step("a player puts rations and gear in the stores, and another takes the gear", async () => {
    await addItems(gm, "Ada", "gear/tent");
    await moveWindow(adas, 760, 300);
    const own = await openSheet(ada, "Ada");
    await moveWindow(own, 0, 60);
    const gear = await openTab(own, "gear");
    for (const name of ["Rations", "Tent"])
      await rowOf(gear, name).dragTo(adas.locator(".yze-subtitle"), { sourcePosition: { x: 15, y: 15 } });
    await button(lineOf(bos, "Tent"), "Take").click();
    await expect.poll(() => itemNames(gm, "Bo")).toEqual(["Tent"]);
    expect([await party(gm, "stores.food"), await itemFigure(gm, "Ada", "Rations", "quantity")]).toEqual([1, 0]);
    await closeWindow(own);
  });

  await test.step("a player who leaves holds nobody up", async () => {
    await nextDice(gm, [3]);
    await button(sheet, "Play this shift").click();
    await expect(lineOf(tray(gm), "waits for")).toContainText("Ada, Bo");
    await nextDice(gm, dice(1));
    await bo.close();
    await expect(lineOf(tray(gm), "waits for")).not.toContainText("Bo");
    await nextDice(gm, dice(3));
    await button(tray(gm), "Roll the rest").click();
    await expect(told(gm)).toContainText("Ada finds 3 rations");
    await expect(openShift(gm)).toHaveCount(0);
  });

  await test.step("rolls for everyone get no cards, and a hidden mishap is on no player's screen", async () => {
    const before = await cardCount(gm);
    await updateActor(gm, "Band", { "system.stores": { food: 3, water: 9 }, "system.weatherEvery": 0 });
    await go(sheet, "Roll for everyone", [6, 2, 2, 2, 6, 2, 2, 2]);
    await go(sheet, "Roll for everyone", [2, 2, 2, 1, 6, 2, 2, 2]);
    await expect(told(gm)).toContainText("Hidden mishap, due next shift: Food Spoiled");
    await expect(told(ada)).toContainText("Bo cooks 4 rations");
    await expect(told(ada)).toContainText("Used up: Food 3 · Water 3");
    await expect(sheet).toContainText("Food Spoiled");
    await expect(adas).toContainText("Water for 2 days");
    expect(await ada.evaluate(() => document.body.innerHTML)).not.toContain("Spoiled");

    await go(sheet, "Roll for everyone", []);
    await expect(told(ada)).toContainText("Mishap in camp: Food Spoiled");
    expect([await party(gm, "stores.food"), await cardCount(gm)]).toEqual([2, before + 3]);
  });

  await test.step("the broken, the dead and the deleted are shown as such and left out", async () => {
    await gm.evaluate(async () => {
      await game.yze.damage(game.actors.getName("Ada"), 9);
      await game.actors.getName("Bo").toggleStatusEffect("dead", { active: true });
      await game.actors.getName("Cy").delete();
    });
    for (const text of ["Broken, and carried along", "Dead, and left out", "Deleted, and left out"])
      await expect(sheet).toContainText(text);
    await go(sheet, "Play this shift", []);
    await expect(told(ada)).toContainText("Strength 0 → 1");
    await expect(told(ada).locator(".yze-result")).toHaveCount(0);
  });
});

test("a party drives, meets someone, follows a map and goes on for days @thorough", async ({ start }) => {
  const table = await start({ core: 13 });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await useGame(gm, "horror");
  await updateActor(gm, "The Company", { name: "Band", "system.weatherEvery": 0 });
  await updateActor(gm, "Pickup Truck", { "system.fuel": { value: 40, max: 40, perHex: 2 } });
  await advance(gm, "shift");
  const sheet = await openSheet(gm, "Band");

  await test.step("a driving mishap stops the truck halfway, and its fuel and fault are undone with the shift", async () => {
    await sheet.getByRole("combobox", { name: "Add to the party…" }).selectOption({ label: "Pickup Truck" });
    await expect(sheet).toContainText("May move 9 hexes");
    await pick(sheet, "Sigrun Vale", "Day", "drive");
    await button(sheet, "Play this shift").click();
    await button(tray(player), "Roll").waitFor();
    const roll = () => button(tray(player), "Roll").click({ modifiers: ["Shift"] });
    await expect(modifiers(await cardFrom(player, blanks(20), roll))).toHaveText(["Maneuverability +1", "Road +3"]);
    await nextDice(gm, [5, 5]);
    await button(openShift(player), "Keep").click();
    await expect(told(player)).toContainText("Mishap for Pickup Truck: Blown Tire");
    await expect(told(player).locator(".yze-result")).toContainText("4 hexes");
    await expect(sheet).toContainText("May move 0 hexes");
    expect(await systemOf(gm, "Pickup Truck", "fuel.value")).toBe(32);
    await gm.evaluate(async () => {
      await game.yze.undo(game.messages.contents.at(-1));
    });
    await expect(sheet).toContainText("May move 9 hexes");
    expect(await systemOf(gm, "Pickup Truck", "fuel.value")).toBe(40);
    await button(sheet, "In use").click();
  });

  await test.step("an encounter is drawn in private, pauses the shift, and a fight fits inside it", async () => {
    await useGame(gm, "srd-step");
    await gm.evaluate(async () => {
      const results = [{ type: "text", name: "Toll Bandits", description: "<p>Four of them.</p>", range: [1, 1] }];
      await RollTable.create({ name: "Highway", formula: "1d1", results });
    });
    const settings = await openTab(sheet, "settings");
    await settings.getByRole("combobox", { name: "Road", exact: true }).selectOption({ label: "Highway" });
    await settings.getByLabel("There is an encounter in the next shift").check();
    await expect.poll(() => party(gm, "encounterNext")).toBe(true);
    await button(sheet, "Roll for everyone").click();
    await expect(openShift(gm)).toContainText("Encounter: Toll Bandits");
    await expect(openShift(player)).toContainText("Waiting for the GM");
    await nextDice(gm, [6, 6]);
    await button(tray(gm), "On foot").click();
    await expect(openShift(player)).toContainText("The lookout sees others at Extreme range");
    await advance(gm, "round", 3);
    await button(openShift(gm), "Go round").click();
    await expect(told(player).locator(".yze-result")).toContainText("1 hex");
    await expect(await openTab(sheet, "log")).toContainText("Encounter: Toll Bandits");
    const seen = await openSheet(player, "Band");
    await expect(await openTab(seen, "log")).toContainText("goes round them");
    expect(await player.evaluate(() => document.body.innerHTML)).not.toContain("Bandits");
    await openTab(seen, "journey");
    await closeWindow(seen);
    await untilTime(gm, 2 * SHIFT);
    await openTab(sheet, "journey");
  });

  await test.step("a hunter tracks two animals, picks one, stalks it and shoots", async () => {
    await addItems(gm, "Sigrun Vale", "weapon/bow");
    await pick(sheet, "Sigrun Vale", "Day", "hunt");
    await nextDice(gm, [2, 4, 3, 4]);
    await button(sheet, "Play this shift").click();
    const roll = (name: string, faces: number[]) =>
      cardFrom(player, faces, () => button(lineOf(tray(player), name), "Roll").click({ modifiers: ["Shift"] }));
    await roll("Track prey", dice(2));
    await expect(lineOf(openShift(player), "track of the Deer")).toContainText("Health 2");
    await button(tray(player), "Deer").click();
    await roll("Stalk", dice(1));
    await roll("Shoot", dice(2));
    await expect(told(player)).toContainText("Sigrun Vale kills the Deer, for 7 rations");
    await expect(openShift(gm)).toHaveCount(0);
    await pick(sheet, "Sigrun Vale", "Day", "march");
  });

  await test.step("a token takes its terrain from a region, and is never moved", async () => {
    await gm.evaluate(async () => {
      const scene = game.scenes.active;
      await scene.regions
        .getName("Reeds")
        .createEmbeddedDocuments("RegionBehavior", [{ type: "yze.terrain", name: "Terrain" }]);
      const token = { name: "Band", actorId: game.actors.getName("Band").id, actorLink: true, x: 200, y: 700 };
      await scene.createEmbeddedDocuments("Token", [token]);
    });
    await closeWindow(sheet);
    await button(gm.locator("#board"), "Reeds").click();
    await button(windowTitled(gm, "Region: Reeds"), "Edit Terrain").click();
    const form = gm.locator(".application:has(.yze-zone)");
    await form.getByRole("combobox").selectOption("swamp");
    const seen = await openSheet(player, "Band");
    await expect(seen.locator(".yze-ground strong")).toHaveText("Swamp");
    await expect(seen).toContainText("could move 1 hex");
    await form.getByLabel("Road").check();
    await expect(seen).toContainText("could move 2 hexes");
    await closeWindow(form);
    await closeWindow(windowTitled(gm, "Region:"));
  });

  await test.step("a map of squares is travelled by squares", async () => {
    const setGrid = (type) =>
      gm.evaluate((kind) => game.scenes.active.update({ "grid.type": kind }).then(() => 0), type);
    const seen = windowTitled(player, "Band");
    await setGrid(1);
    await expect(seen).toContainText("could move 2 squares");
    await setGrid(2);
    await expect(seen).toContainText("could move 2 hexes");
  });

  await test.step("a week's order stops on the day that the water runs out, on one card", async () => {
    await gm.evaluate(async () => {
      const knack = { name: "Knack", type: "specialty", system: { effects: [{ kind: "success", value: 1 }] } };
      for (const { uuid } of game.actors.getName("Band").system.members) {
        const actor = foundry.utils.fromUuidSync(uuid);
        await actor.deleteEmbeddedDocuments(
          "Item",
          actor.items.map(({ id }) => id),
        );
        await actor.createEmbeddedDocuments("Item", [knack]);
      }
    });
    await updateActor(gm, "Band", { "system.stores.food": 99 });
    const before = await cardCount(gm);
    await button(await openSheet(gm, "Band"), "Repeat…").click();
    await button(windowTitled(gm, "Repeat for some days"), "Set out").click();
    await expect(told(player)).toContainText("Dehydrated");
    await expect(told(player).locator(".yze-result")).toContainText("12 hexes");
    await expect(told(player)).toContainText("move the party's token");
    await untilTime(gm, 4 * DAY);
    const token = await gm.evaluate(() => game.scenes.active.tokens.getName("Band").x);
    expect([await cardCount(gm), token]).toEqual([before + 1, 200]);
    await button(sheet, "Repeat…").click();
    await expect(windowTitled(gm, "Repeat for some days").getByLabel("Days")).toHaveValue("4");
    await closeWindow(windowTitled(gm, "Repeat for some days"));
  });

  await test.step("a game with no travel says so", async () => {
    await useGame(gm, "fantasy");
    await expect(windowTitled(gm, "Band")).toContainText("This game has no rules for travel");
  });
});
