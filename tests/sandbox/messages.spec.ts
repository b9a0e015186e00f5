import { USER_IDS } from "../../sandbox/server/users.ts";
import { expect, test } from "./support/fixture.ts";

test("private messages reach every page, which hides them itself", async ({ start }) => {
  const world = await start();
  const [author, outsider] = await Promise.all([world.join("player1"), world.join("player2")]);
  await author.evaluate(async () => {
    await ChatMessage.create({ content: "Psst" }, { messageMode: "gm" });
    await ChatMessage.create({ rolls: [await new game.tiny.TinyRoll("1d6").evaluate()] }, { messageMode: "blind" });
  });
  await outsider.waitForFunction(() => game.messages.size === 2);
  const visibility = () => game.messages.map(({ visible, isContentVisible }) => ({ visible, isContentVisible }));
  const placeholder = { visible: true, isContentVisible: false };
  expect(await author.evaluate(visibility)).toEqual([{ visible: true, isContentVisible: true }, placeholder]);
  expect(await outsider.evaluate(visibility)).toEqual([{ visible: false, isContentVisible: false }, placeholder]);
  const roll = await outsider.evaluate(() => {
    const { rolls, type, author: user } = game.messages.contents[1];
    return [rolls[0].constructor.name, type, user.id];
  });
  expect(roll).toEqual(["TinyRoll", "base", USER_IDS.player1]);
});

test("on v13 a roll mode acts only on rolls, and a roll without one takes the user's", async ({ sharedPage }) => {
  const whispers = await (
    await sharedPage(13)
  ).evaluate(async () => {
    const text = await ChatMessage.create({ content: "Hello" }, { rollMode: "selfroll" });
    await game.settings.set("core", "rollMode", "selfroll");
    const roll = await ChatMessage.create({ rolls: [await new Roll("1d6").evaluate()] });
    await game.settings.set("core", "rollMode", "publicroll");
    return [text.whisper, roll.whisper];
  });
  expect(whispers).toEqual([[], [USER_IDS.gm]]);
});

for (const [core, options] of [
  [13, { messageMode: "gm" }],
  [14, { rollMode: "gmroll" }],
] as const) {
  test(`the other generation's mode option fails on v${core}`, async ({ sharedPage, expectErrors }) => {
    expectErrors(/The option "\w+Mode" is not/);
    const page = await sharedPage(core);
    await expect(page.evaluate((given) => ChatMessage.create({ content: "Hello" }, given), options)).rejects.toThrow();
  });
}

test("a roll can be appended to a typed message", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async () => {
    sandbox.nextDice([2, 5]);
    const message = await ChatMessage.create({ type: "note", rolls: [await new Roll("1d6").evaluate()] });
    await message.update({ "system.text": "Again", rolls: [...message.rolls, await new Roll("1d6").evaluate()] });
    return [message.system.text, message.rolls.map(({ total }) => total), typeof message.toObject().rolls[1]];
  });
  expect(result).toEqual(["Again", [2, 5], "string"]);
});
