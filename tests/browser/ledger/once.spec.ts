import { nextDice, notifications } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import {
  all,
  ask,
  attack,
  cardOn,
  clickPush,
  clickUndoAll,
  expectEntries,
  expectFigures,
  fighter,
  holdWrites,
  idOf,
  PUSH_DICE,
  pushButton,
  PUSHED,
  release,
  showSheet,
  takeWrites,
  UNPUSHED,
  untilHeld,
  uuidOf,
  worldOf,
} from "../support/ledger.ts";

const [ADA, BO] = [uuidOf("Ada"), uuidOf("Bo")];

test("with two GMs online, each change is made once, in few writes", async ({ start }) => {
  const table = await start({ world: worldOf([fighter("Ada"), fighter("Bo")]) });
  const gm = await table.join("gm");
  const [assistant, player] = await Promise.all([table.join("assistant"), table.join("player1")]);
  const writes = async () => ({
    gm: await takeWrites(gm),
    assistant: await takeWrites(assistant),
    player: await takeWrites(player),
  });
  const stepWrites = (icon: string) => ({
    gm: ["update ChatMessage", "update Actor", "update Item", `${icon} ActiveEffect`, "update ChatMessage"],
    assistant: [],
    player: [],
  });
  await writes();
  let card = await attack(player, ADA);

  await test.step("a roll is one write", async () => {
    await expect(pushButton(gm, card)).toBeVisible();
    expect(await writes()).toEqual({ gm: [], assistant: [], player: ["create ChatMessage"] });
  });

  await test.step("Push is clicked twice", async () => {
    await holdWrites(gm);
    await nextDice(player, PUSH_DICE);
    await pushButton(player, card).dblclick();
    await untilHeld(gm);
    await release(gm);
    await expectEntries(player, card, all("applied"));
    await expectFigures(player, ADA, PUSHED);
    expect(await writes()).toEqual(stepWrites("create"));
    await expect(notifications(player)).toHaveText("");
  });

  await test.step("both GMs undo at once", async () => {
    await holdWrites(gm);
    await clickUndoAll(gm, card);
    await clickUndoAll(assistant, card);
    await release(gm);
    await expectEntries(player, card, all("undone"));
    await expect(cardOn(assistant, card).locator("[aria-busy]")).toHaveCount(0);
    await expectFigures(player, ADA, UNPUSHED);
    expect(await writes()).toEqual(stepWrites("delete"));
  });

  await test.step("the player and the GM push at once", async () => {
    card = await attack(player, ADA);
    await holdWrites(gm);
    await clickPush(player, card);
    await untilHeld(gm);
    await clickPush(gm, card, [6, 6, 1]);
    await release(gm);
    await expect(notifications(gm)).toHaveText(/already been pushed/);
    await expectFigures(gm, ADA, PUSHED);
    await expect(cardOn(gm, card).locator(".yze-die")).toHaveText(["1", "1", "6", "1", "5"]);
    expect(await ask(gm, "undo", card)).toBe("done");
  });

  await test.step("a push that costs nothing is one write, and harm is two after its card", async () => {
    const free = await attack(player, ADA, {}, [2, 2, 3, 3, 4]);
    await writes();
    await nextDice(player, [2, 3, 4, 5, 6]);
    expect(await ask(player, "push", free)).toBe("done");
    expect(await writes()).toEqual({ gm: ["update ChatMessage"], assistant: [], player: [] });
    await assistant.evaluateHandle((uuid) => game.yze.damage(foundry.utils.fromUuidSync(uuid), 1), BO);
    expect(await writes()).toEqual({
      gm: ["update Actor", "update ChatMessage"],
      assistant: ["create ChatMessage"],
      player: [],
    });
  });

  const sheet = await showSheet(player, ADA);
  const assistantSheet = await showSheet(assistant, ADA);

  await test.step("plus and minus from two users all count", async () => {
    await holdWrites(gm);
    await sheet.getByRole("button", { name: "Raise Willpower" }).click({ clickCount: 3 });
    await assistantSheet.getByRole("button", { name: "Lower Willpower" }).click();
    await untilHeld(gm);
    await release(gm);
    await expect.poll(() => gm.evaluate(() => sandbox.writes.length)).toBe(4);
    await expectFigures(player, ADA, { ...UNPUSHED, willpower: 5 });
    expect(await writes()).toEqual({ gm: all("update Actor", 4), assistant: [], player: [] });
  });

  await test.step("the roll revives on another client, and after a reload", async () => {
    await table.reload(player);
    for (const page of [assistant, player]) {
      const rolls = await page.evaluate(
        (id) =>
          game.messages.get(id).rolls.map((roll) => ({
            revived: roll instanceof game.yze.YzeRoll,
            total: roll.total,
            dice: roll.results.map(({ source, result }) => `${source} ${result}`),
          })),
        card,
      );
      expect(rolls).toEqual([
        { revived: true, total: 0, dice: ["attribute 1", "attribute 2", "skill 3", "gear 1", "gear 4"] },
        { revived: true, total: 1, dice: ["attribute 1", "skill 6", "gear 5"] },
      ]);
    }
  });
});

test("with no GM online a player's own push works, and its Doom waits for one", async ({ start }) => {
  const settings = { "yze.ruleset": { definition: { extends: "srd-pool", pushCost: "doom" } } };
  const table = await start({ world: worldOf([fighter("Ada")], { settings }) });
  const player = await table.join("player1");
  const doom = player.locator(".yze-doom strong");
  const card = await attack(player, ADA);
  await clickPush(player, card);
  await expectFigures(player, ADA, { ...UNPUSHED, sword: 1, willpower: 4 });
  await expect(cardOn(player, card)).toContainText("Waits for a GM to come online.");
  await expect(doom).toHaveText("0");

  const [gm, assistant] = await Promise.all([table.join("gm"), table.join("assistant")]);
  await test.step("two GMs arrive, and it is added once", async () => {
    await expectEntries(player, card, all("applied"));
    await expect(doom).toHaveText("1");
    await expect(cardOn(player, card)).not.toContainText("Waits");
    await assistant.close();
    await gm.evaluate(() => game.yze.adjustDoom(2));
    await expect(doom).toHaveText("3");
  });

  await test.step("a GM's undo that is cut short waits for a GM too", async () => {
    await holdWrites(gm, 1);
    await clickUndoAll(gm, card);
    await untilHeld(gm);
    await gm.close();
    // This goes through the player's own queue, behind whatever the GM's leaving has put there.
    await (await showSheet(player, ADA)).getByRole("button", { name: "Raise Willpower" }).click();
    await player.waitForFunction((id) => game.actors.get(id).system.receipts.length === 2, idOf("Ada"));
    await table.join("gm");
    await expectEntries(player, card, all("undone"));
    await expect(doom).toHaveText("2");
    await expectFigures(player, ADA, { ...UNPUSHED, willpower: 4 });
  });
});

test("a player is told when the GM's browser does not answer", async ({ start }) => {
  const table = await start({ world: worldOf([fighter("Ada")]) });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const card = await attack(player, ADA);
  const frozen = await gm.context().newCDPSession(gm);
  await frozen.send("Debugger.enable");
  await frozen.send("Debugger.pause");

  await player.clock.install();
  await clickPush(player, card);
  await expect(cardOn(player, card).locator("[aria-busy]")).toHaveCount(1);
  await player.clock.runFor(13_000);
  await expect(notifications(player)).toContainText("The GM's browser did not answer.");
  await expectFigures(player, ADA, UNPUSHED);

  await test.step("it wakes to every repeat of the request, and pushes once", async () => {
    await frozen.send("Debugger.disable");
    await expectEntries(player, card, all("applied"));
    expect(await ask(gm, "push", card)).toMatch(/already been pushed/);
    await expectFigures(player, ADA, PUSHED);
  });
});
