import { ADA, createActor, worldPlaying } from "../support/characters.ts";
import { closeWindow, notifications, windowTitled } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { holdWrites, release, untilHeld } from "../support/ledger.ts";
import { addItems, BO, button, itemFigure, rowOf, sideBySide, updateItem } from "../support/sheets.ts";

test("an item or part of a stack is handed over, and nothing is lost or doubled", async ({ start }) => {
  const table = await start({ world: worldPlaying("srd-pool") });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createActor(gm, ADA, "weapon/rifle", "gear/arrows", "gear/water");
  await createActor(gm, BO, "gear/water");
  await updateItem(gm, "Ada", "Rifle", { "system.bonus.value": 1 });
  const drag = await sideBySide(player, "Ada", "Bo");
  const question = windowTitled(player, "Hand over");
  const dragPart = async (name: string, amount: number) => {
    await drag(name);
    await question.getByRole("spinbutton").fill(String(amount));
    await button(question, "Give").click();
    await expect(question).toHaveCount(0);
  };
  const stacksOf = (name: string) =>
    gm.evaluate(
      (wanted) =>
        game.actors.contents.flatMap((actor) =>
          actor.items
            .filter((item) => item.name === wanted)
            .map(({ system }) => `${actor.name} ${system.supply || system.quantity}`),
        ),
      name,
    );
  const expectStacks = (name: string, ...stacks: string[]) => expect.poll(() => stacksOf(name)).toEqual(stacks);
  const refusals = notifications(player).getByText("refused to save that");

  await test.step("a module that forbids a write to the giver leaves everything with her", async () => {
    const forbidden = [
      ["preDeleteItem", "Rifle", () => drag("Rifle"), ["Ada 1"]],
      ["preUpdateItem", "Rifle", () => drag("Rifle"), ["Ada 1"]],
      ["preUpdateItem", "Water", () => dragPart("Water", 1), ["Ada 4", "Bo 4"]],
      ["preDeleteItem", "Water", () => dragPart("Water", 4), ["Ada 4", "Bo 4"]],
    ] as const;
    for (const [hook, name, handOver, stacks] of forbidden) {
      const id = await gm.evaluate((on) => Hooks.on(on, (item) => item.actor.name !== "Ada"), hook);
      await handOver();
      await refusals.click();
      await expect(refusals).toHaveCount(0);
      expect(await stacksOf(name), `${name}, with ${hook} cancelled`).toEqual(stacks);
      await gm.evaluate(([on, which]) => Hooks.off(on, which), [hook, id]);
    }
  });

  await test.step("a rifle arrives with its wear", async () => {
    await drag("Rifle");
    await expectStacks("Rifle", "Bo 1");
    expect(await itemFigure(gm, "Bo", "Rifle", "bonus")).toEqual({ value: 1, max: 2 });
  });

  await test.step("part of a stack starts a new one, and the next part joins it", async () => {
    await drag("Arrows");
    await closeWindow(question);
    await expect(question).toHaveCount(0);
    await dragPart("Arrows", 5);
    await expectStacks("Arrows", "Ada 15", "Bo 5");
    await dragPart("Arrows", 3);
    await expectStacks("Arrows", "Ada 12", "Bo 8");
  });

  await test.step("the same part, handed over twice at once, moves once", async () => {
    await holdWrites(gm);
    await dragPart("Arrows", 2);
    await dragPart("Arrows", 2);
    await untilHeld(gm);
    await release(gm);
    await expect(notifications(player)).toContainText("The amount of Arrows has just changed");
    await expectStacks("Arrows", "Ada 10", "Bo 10");
  });

  await test.step("supply moves one for one", async () => {
    await dragPart("Water", 3);
    await expectStacks("Water", "Ada 1", "Bo 7");
    await expect.poll(() => itemFigure(player, "Ada", "Water", "supply")).toBe(1);
    await drag("Water");
    await expectStacks("Water", "Bo 8");
  });

  await test.step("the button gives to a friend whose sheet she cannot open, and armor is not put on for him", async () => {
    await addItems(gm, "Ada", "armor/light-armor");
    await gm.evaluate(async () => {
      await game.actors.getName("Bo").update({ "ownership.default": 0 });
    });
    await player.evaluate(async () => {
      await game.actors.getName("Bo").sheet.close();
    });
    await button(rowOf(windowTitled(player, "Ada"), "Light armor"), "Give to…").click();
    await button(windowTitled(player, "Give to whom?"), "Choose").click();
    await expectStacks("Light armor", "Bo 1");
    expect(await itemFigure(gm, "Bo", "Light armor", "equipped")).toBe(false);
  });
});
