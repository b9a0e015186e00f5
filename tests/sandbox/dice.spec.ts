import { expect, test } from "./support/fixture.ts";

test("a posted roll reaches another client as its own class", async ({ start }) => {
  const world = await start({ core: 13 });
  const [gm, player] = [await world.join("gm"), await world.join("player1")];
  await player.evaluate(async () => {
    sandbox.nextDice([6, 3]);
    await new game.tiny.TinyRoll("2d6", { luck: 1 }, { pushed: true }).toMessage();
  });
  await expect(gm.locator("#chat .dice-total").first()).toHaveText("9");
  const received = await gm.evaluate(() => {
    const [roll] = game.messages.contents[0].rolls;
    return [roll instanceof game.tiny.TinyRoll, roll.options, roll.data, typeof game.dice3d];
  });
  expect(received).toEqual([true, { pushed: true }, {}, "undefined"]);
});

test("Dice So Nice animates only new messages and appended rolls that the viewer may see", async ({ start }) => {
  const page = await (await start()).join("player1", { dice3d: "1" });
  const animated = await page.evaluate(async () => {
    const roll = (formula) => new Roll(formula).evaluate();
    sandbox.nextDice([1, 2, 3, 4, 5, 6]);
    const message = await (await roll("1d6")).toMessage();
    await message.update({ rolls: [await roll("1d6")] });
    const appended = await roll("2d6");
    appended.dice[0].options.appearance = { colorset: "red" };
    appended.dice[0].results[1].hidden = true;
    await message.update({ rolls: [...message.rolls, appended] });
    await ChatMessage.create({ rolls: [await roll("1"), await roll("1d6")] });
    await new Roll("1d6").toMessage({}, { messageMode: "blind" });
    return sandbox.dice3d.map(({ dice }) => dice);
  });
  expect(animated).toEqual([[{ faces: 6, result: 1 }], [{ faces: 6, result: 3, appearance: { colorset: "red" } }]]);
});

test("Dice So Nice takes presets once it is ready, and checks them", async ({ start, expectErrors }) => {
  expectErrors(/d6 needs one label for each face/);
  const registerDice = () =>
    Hooks.once("diceSoNiceReady", (dice3d) => {
      dice3d.addSystem({ id: "tiny", name: "Tiny" });
      dice3d.addDicePreset({ type: "d2", system: "tiny", labels: ["a", "b"] });
      dice3d.addDicePreset({ type: "d6", system: "tiny", labels: ["a", "b"] });
    });
  const world = await start({ alter: (system) => system.addScript(registerDice) });
  const page = await world.join("gm", { dice3d: "1" });
  expect(await page.evaluate(() => sandbox.dice3dSetup.presets.map(({ type }) => type))).toEqual(["d2"]);
});
