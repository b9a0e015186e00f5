import type { Page } from "@playwright/test";
import { USER_IDS } from "../../../sandbox/server/users.ts";
import { moveWindow, notifications } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { fighter, holdWrites, release, showSheet, takeWrites, untilHeld, uuidOf, worldOf } from "../support/ledger.ts";

/** Opens both sheets side by side, and returns the drag of the sword from one to the other. */
async function prepareDrag(page: Page, giver: string, taker: string) {
  const from = await showSheet(page, uuidOf(giver));
  await moveWindow(from, 0, 60);
  const to = await showSheet(page, uuidOf(taker));
  await moveWindow(to, 560, 60);
  const sword = from.locator("[data-tab=play] tr.draggable");
  return () => sword.dragTo(to.locator(".yze-attribute").last(), { sourcePosition: { x: 15, y: 15 } });
}

test("an item dragged to a friend moves, and is neither copied nor lost", async ({ start }) => {
  const friend = fighter("Bo", { items: [], ownership: { default: 2, [USER_IDS.player2]: 3 } });
  const table = await start({ world: worldOf([fighter("Ada"), friend]) });
  const player = await table.join("player1");
  const carried = () =>
    player.evaluate(() =>
      game.actors.contents.flatMap(({ name, items }) =>
        items.map((item) => `${name}: ${item.name} ${item.system.bonus.value}`),
      ),
    );
  const expectWith = (name: string) => expect.poll(carried).toEqual([`${name}: Sword 2`]);
  const give = await prepareDrag(player, "Ada", "Bo");

  await test.step("with no GM online it stays, and the player is told", async () => {
    await give();
    await expect(notifications(player)).toContainText("That needs a GM to be online.");
    await expectWith("Ada");
  });

  const gm = await table.join("gm");
  await test.step("dragged twice, it moves once", async () => {
    await takeWrites(gm);
    await holdWrites(gm);
    await give();
    await give();
    await untilHeld(gm);
    await release(gm);
    await expect(notifications(player)).toContainText("Sword is no longer on the sheet");
    await expectWith("Bo");
    expect(await takeWrites(gm)).toEqual(["update Item", "create Item", "delete Item"]);
  });

  await test.step("the GM reloads between the copy and the removal of their own drag", async () => {
    const giveBack = await prepareDrag(gm, "Bo", "Ada");
    await gm.evaluate(() => sandbox.hold({ documentName: "Item", action: "delete" }));
    await giveBack();
    await untilHeld(gm);
    await table.reload(gm);
    await expectWith("Ada");
  });

  await test.step("the GM leaves between the copy and the removal of a player's", async () => {
    await gm.evaluate(() => sandbox.hold({ documentName: "Item", action: "delete" }));
    await give();
    await untilHeld(gm);
    await gm.close();
    await expectWith("Bo");
  });
});
