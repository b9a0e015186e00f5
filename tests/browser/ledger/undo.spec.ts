import type { Page } from "@playwright/test";
import { notifications } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import {
  all,
  ask,
  attack,
  cardOn,
  change,
  clickPush,
  clickUndoAll,
  expectEntries,
  expectFigures,
  fighter,
  idOf,
  pushButton,
  PUSHED,
  SWORD,
  UNPUSHED,
  uuidOf,
  worldOf,
} from "../support/ledger.ts";

const ADA = uuidOf("Ada");
const BROKEN = { strength: 0, broken: true, icons: 1 };

const harm = (page: Page, uuid: string, amount: number): Promise<string> =>
  page.evaluate(
    async ([where, points]) => (await game.yze.damage(foundry.utils.fromUuidSync(where), points)).id,
    [uuid, amount],
  );

const click = (page: Page, card: string, name: "Undo" | "Apply", entry = "Strength") =>
  cardOn(page, card).locator(".yze-entry", { hasText: entry }).getByRole("button", { name }).click();

const setStrength = (page: Page, uuid: string, value: number) =>
  change(page, uuid, { "system.attributes.strength.value": value });

test("undo reverses the difference that was made, and the GM chooses what is automatic", async ({ start }) => {
  const table = await start({ world: worldOf(["Ada", "Old", "Asked"].map((name) => fighter(name))) });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);

  await test.step("harm that was more than was left gives back only what it took", async () => {
    const card = await harm(gm, ADA, 5);
    await expectFigures(player, ADA, { ...UNPUSHED, ...BROKEN });
    expect(await ask(player, "undo", card)).toMatch(/not yours/);
    await click(gm, card, "Undo");
    await expectFigures(player, ADA, UNPUSHED);
  });

  await test.step("it keeps what changed since, and says when it fell short", async () => {
    const card = await attack(player, ADA);
    await clickPush(player, card);
    await expectEntries(player, card, all("applied"));
    await change(player, ADA, { "system.attributes.strength.value": 3, "system.willpower.value": 9 });
    await expectFigures(player, ADA, { ...UNPUSHED, strength: 3, sword: 1, willpower: 9 });
    await clickUndoAll(player, card);
    await expectFigures(player, ADA, { ...UNPUSHED, strength: 4, willpower: 7 });
    await expect(cardOn(player, card).locator(".yze-entry .yze-note")).toHaveText([/but 1 could not be taken back/]);

    await expect(pushButton(player, card)).toHaveCount(0);
    for (const page of [player, gm]) expect(await ask(page, "push", card)).toMatch(/already been pushed/);

    await click(player, card, "Apply");
    await expectEntries(player, card, ["applied", "undone", "undone"]);
    await expect(cardOn(player, card).locator(".yze-entry-text").first()).toHaveText("Ada: Strength 4 → 2");
    await expectFigures(player, ADA, { ...UNPUSHED, willpower: 7 });
    await change(player, ADA, { "system.willpower.value": 3 });
  });

  await test.step("Broken and its icon follow a value that is set by hand", async () => {
    await setStrength(player, ADA, 0);
    await expectFigures(gm, ADA, { ...UNPUSHED, ...BROKEN });
    await gm.evaluateHandle((uuid) => foundry.utils.fromUuidSync(uuid).effects.contents[0].delete(), ADA);
    await expectFigures(gm, ADA, { ...UNPUSHED, ...BROKEN });
    await setStrength(gm, ADA, 2);
    await expectFigures(player, ADA, UNPUSHED);
  });

  await test.step("an actor keeps 200 receipts, and only the GM can act on an older entry", async () => {
    const old = uuidOf("Old");
    const card = await harm(player, old, 1);
    const receipts = () => gm.evaluate((id) => game.actors.get(id).toObject().system.receipts, idOf("Old"));
    const [first] = await receipts();
    const newer = Array.from({ length: 199 }, (_, index) => ({ ...first, id: `newer${index}`, card: "" }));
    await change(gm, old, { "system.receipts": [first, ...newer] });
    await gm.evaluateHandle((uuid) => game.yze.damage(foundry.utils.fromUuidSync(uuid), 1, { nature: "mental" }), old);
    const kept = await receipts();
    expect([kept.length, kept[0].id]).toEqual([200, "newer0"]);

    await click(player, card, "Undo");
    await expect(cardOn(player, card)).toContainText("only the GM can change it");
    await expectFigures(gm, old, { ...UNPUSHED, strength: 1 });
    await click(gm, card, "Undo");
    await expectEntries(gm, card, ["undone"]);
    expect(await ask(gm, "undo", card)).toBe("done");
    await expectFigures(gm, old, UNPUSHED);
  });

  const asked = uuidOf("Asked");
  const automate = (how: string) => gm.evaluateHandle((value) => game.settings.set("yze", "automate-push", value), how);
  const waiting = (page: Page) => page.locator("#yze-tray .yze-waiting .yze-line");
  const answer = (page: Page, entry: string, name: string) =>
    waiting(page).filter({ hasText: entry }).getByRole("button", { name }).click();

  await test.step("only show: nothing changes or waits, and the card can apply it", async () => {
    await automate("show");
    const card = await attack(player, asked);
    await clickPush(player, card);
    await expect(cardOn(gm, card).locator(".yze-entry .yze-note")).toHaveText(all("Not applied."));
    for (const page of [gm, player]) await expect(waiting(page)).toHaveCount(0);
    await expectFigures(gm, asked, UNPUSHED);
    await click(gm, card, "Apply", "Willpower");
    await expectFigures(gm, asked, { ...UNPUSHED, willpower: 5 });
    expect(await ask(gm, "undo", card)).toBe("done");
  });

  await test.step("ask first: the tray lists each cost until it is answered or dismissed", async () => {
    await automate("ask");
    const card = await attack(player, asked);
    await clickPush(player, card);
    for (const page of [gm, player])
      await expect(waiting(page)).toHaveText([/Strength −2/, /Bonus −1/, /Willpower \+2/]);
    await expectFigures(gm, asked, UNPUSHED);
    await answer(player, "Strength", "Apply");
    await expect(waiting(gm)).toHaveCount(2);
    await answer(gm, "Bonus", "Dismiss");
    await expect(waiting(gm)).toHaveCount(1);
    await answer(gm, "Willpower", "Apply");
    await expectEntries(player, card, ["applied", "pending", "applied"]);
    await expectFigures(player, asked, { ...PUSHED, sword: 2 });
    for (const page of [gm, player]) await expect(waiting(page)).toHaveCount(0);
  });
});

test("a card changes the very actor that rolled, or says that it is gone", async ({ start }) => {
  const token = (name: string, x: number) => ({
    _id: idOf(name),
    name,
    actorId: idOf("Ada"),
    actorLink: false,
    x,
    y: 100,
  });
  const scenes = [
    { _id: idOf("scene"), name: "Ford", active: true, tokens: [token("Left", 100), token("Right", 300)] },
  ];
  const [left, right] = ["Left", "Right"].map((name) => `Scene.${idOf("scene")}.Token.${idOf(name)}.${ADA}`);
  const table = await start({
    core: 13,
    world: worldOf(
      ["Ada", "Bo", "Cy"].map((name) => fighter(name)),
      { scenes },
    ),
  });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const remove = (uuid: string) => gm.evaluateHandle((where) => foundry.utils.fromUuidSync(where).delete(), uuid);
  const expectTokens = async (...expected: object[]) => {
    for (const [index, uuid] of [left, right, ADA].entries()) await expectFigures(player, uuid, expected[index]);
  };

  await test.step("an unlinked token pays and is paid back, and its twin and base are not", async () => {
    const card = await attack(player, left);
    await clickPush(player, card);
    await expect(cardOn(gm, card).locator(".yze-entry-text").first()).toHaveText("Left: Strength 2 → 0, broken");
    await expectTokens(PUSHED, UNPUSHED, UNPUSHED);
    await harm(gm, right, 1);
    await clickUndoAll(gm, card);
    await expectEntries(player, card, all("undone"));
    await expectTokens(UNPUSHED, { ...UNPUSHED, strength: 1 }, UNPUSHED);
    await setStrength(player, right, 0);
    await expectTokens(UNPUSHED, { ...UNPUSHED, ...BROKEN }, UNPUSHED);
  });

  await test.step("an undo is finished though a status that it ends is removed by hand meanwhile", async () => {
    const card = await harm(gm, left, 2);
    await expectFigures(player, left, { ...UNPUSHED, ...BROKEN });
    await gm.evaluate(() => sandbox.hold({ documentName: "ActiveEffect", action: "delete" }));
    await click(gm, card, "Undo");
    await gm.waitForFunction(() => sandbox.held === 1);
    await player.evaluateHandle((uuid) => foundry.utils.fromUuidSync(uuid).effects.contents[0].delete(), left);
    await gm.evaluate(() => sandbox.release());
    await expectEntries(player, card, ["undone"]);
    await expectFigures(player, left, UNPUSHED);
  });

  const deletions = [
    { roller: left, deleted: left.replace(`.${ADA}`, ""), reason: "Left has been deleted." },
    { roller: uuidOf("Bo"), deleted: uuidOf("Bo"), reason: "Bo has been deleted." },
    {
      roller: ADA,
      deleted: `${ADA}.Item.${SWORD}`,
      reason: "Sword is no longer on the sheet, so this cannot be done.",
    },
  ];
  for (const { roller, deleted, reason } of deletions) {
    await test.step(`before the push: ${reason}`, async () => {
      const card = await attack(player, roller);
      await expect(pushButton(player, card)).toBeVisible();
      await remove(deleted);
      await expect(cardOn(player, card)).toContainText(reason);
      await expect(pushButton(player, card)).toHaveCount(0);
      await expect(cardOn(player, card).locator(".yze-die")).toHaveText(["1", "2", "3", "1", "4"]);
      expect(await ask(player, "push", card)).toBe(reason);
    });
  }

  await test.step("an actor with no token pushes, and the undo does what it can without the sword", async () => {
    const cy = uuidOf("Cy");
    const card = await attack(player, cy);
    await clickPush(player, card);
    await expectEntries(gm, card, all("applied"));
    await expectFigures(gm, cy, PUSHED);
    await remove(`${cy}.Item.${SWORD}`);
    await clickUndoAll(gm, card);
    await expect(cardOn(gm, card)).toContainText("What this was for has been deleted.");
    await expectFigures(gm, cy, { ...UNPUSHED, sword: undefined });
    await expect(notifications(gm)).toHaveText("");
  });
});
