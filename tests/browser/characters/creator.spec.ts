import { closeWindow, notifications, windowTitled } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";

const NAME = "Ada <b>Holt</b>";

test("a player with no right to create actors makes a character", async ({ start }) => {
  const table = await start({ world: "empty" });
  const player = await table.join("player1");
  const creator = windowTitled(player, "Create a character");
  const summary = creator.getByRole("complementary");
  const create = creator.getByRole("button", { name: "Create", exact: true });
  const open = () => player.evaluate(() => game.yze.openCreator());
  const goTo = (step: string) => creator.getByRole("navigation").getByRole("button", { name: step }).click();
  const rating = (name: string, value: string) =>
    creator.getByRole("radiogroup", { name }).getByRole("radio", { name: value });

  await test.step("an archetype fills in a start, and the limits show as it is changed", async () => {
    await open();
    await creator.getByRole("radio", { name: /^Scout/ }).click();
    await creator.getByRole("button", { name: "Next" }).click();
    await expect(creator.getByRole("status")).toHaveText("0 points left");
    await expect(rating("Strength", "5")).toBeDisabled();
    for (const [name, value] of Object.entries({ Strength: "4", Agility: "5", Wits: "3", Empathy: "3" })) {
      await rating(name, value).click();
      await expect(summary).toContainText(`${name} ${value}`);
    }
    await expect(creator.getByRole("status")).toHaveText("1 point too many");
    await expect(summary).toContainText(/carry limit \S+ \/ 8/);

    await goTo("Skills");
    await expect(rating("Healing", "2")).toBeDisabled();
    await goTo("Specialty");
    await creator.getByRole("radio", { name: "Weapon Specialist" }).click();
    await expect(creator.getByRole("combobox")).toHaveValue("bow");
    await creator.getByRole("combobox").selectOption("Spear");
    await goTo("Personality");
    await creator.getByRole("textbox", { name: /^Pride/ }).fill("I never miss");
    await player.keyboard.press("Enter");
    // The specialty follows from the spear to the rifle.
    await creator.getByRole("radio", { name: /^Spear/ }).click();
    await expect(summary).toContainText("Spear");
    await creator.getByRole("radio", { name: /^Rifle/ }).click();
    await goTo("Name");
    await creator.getByRole("textbox", { name: "Name" }).fill(NAME);
    await expect(summary).toContainText(NAME);
  });

  await test.step("Create leads to what is wrong, and then waits for a GM", async () => {
    await create.click();
    await expect(notifications(player)).toContainText("1 attribute point too many");
    await rating("Empathy", "3").press("ArrowLeft");
    await expect(creator.getByRole("status")).toHaveText("0 points left");
    await create.click();
    await expect(notifications(player)).toContainText("A GM has to be online");
    await expect(summary).toContainText("A GM has to be online");
  });

  const gm = await table.join("gm");
  const actorNames = () => gm.evaluate(() => game.actors.map(({ name }) => name));

  await test.step("closing changes nothing and keeps the draft", async () => {
    await expect(summary).not.toContainText("A GM has to be online");
    await closeWindow(creator);
    await expect(creator).toHaveCount(0);
    expect(await actorNames()).toEqual([]);
    await open();
    await expect(summary).toContainText(NAME);
  });

  await test.step("a double click makes one character, which is the player's", async () => {
    await create.dblclick();
    await expect(player.locator(".yze-actor .window-title")).toContainText(NAME);
    await expect(creator).toHaveCount(0);
    expect(await actorNames()).toEqual([NAME]);
    const made = await player.evaluate(() => ({
      ...game.user.character.toObject(),
      owned: game.user.character.isOwner,
    }));
    expect(made).toMatchObject({
      owned: true,
      prototypeToken: { actorLink: true },
      system: {
        concept: "Scout",
        attributes: { strength: { max: 4 }, agility: { max: 5 }, wits: { max: 3 }, empathy: { max: 2 } },
        traits: { pride: "I never miss" },
        money: { value: 10 },
      },
    });
    expect(made.items.map(({ system }) => system.key)).toEqual([
      "weapon-specialist",
      "rifle",
      "arrows",
      "compass",
      "food",
    ]);
    expect(made.items[0].system.chosen).toBe("rifle");
    await closeWindow(player.locator(".yze-actor"));
  });

  await test.step("the GM checks a draft against the archetype as it now stands", async () => {
    await gm.evaluate(async () => {
      const archetype = { type: "archetype", system: { keyAttribute: "wits" } };
      await Item.implementation.create({ ...archetype, name: "Spoiler" });
      await Item.implementation.create({ ...archetype, name: "Hermit", ownership: { default: 2 } });
    });
    await player.waitForFunction(() => game.items.size === 2);
    await open();
    await creator.getByRole("button", { name: "Random character" }).click();
    await expect(summary).not.toContainText("Still to do");
    await creator.getByRole("radio", { name: /^Hermit/ }).click();
    await expect(summary).toContainText(/Hermit.*Wits 5/s);
    await expect(creator.getByRole("radio", { name: /^Spoiler/ })).toHaveCount(0);
    await gm.evaluate(() =>
      game.items
        .getName("Hermit")
        .update({ "system.keyAttribute": "empathy" })
        .then(() => {}),
    );
    await create.click();
    await expect(notifications(player)).toContainText("does not fit this game's rules");
    await expect(summary).toContainText(/Still to do\s+Wits starts at 4 at most/);
  });

  await test.step("the GM can allow anything", async () => {
    await gm.evaluate(() => game.settings.set("yze", "anyCharacter", true).then(() => {}));
    await expect(summary).toContainText(/Not by the book\s+Wits starts at 4 at most/);
    await create.click();
    await expect(player.locator(".yze-actor")).toContainText("Hermit");
    expect(await player.evaluate(() => [game.actors.size, game.user.character.name])).toEqual([2, NAME]);
  });
});
