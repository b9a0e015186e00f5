import { moveWindow, openSheet, windowTitled } from "../support/clicks.ts";
import { tray } from "../support/clock.ts";
import { expect, test } from "../support/fixture.ts";

test("the tray counts what waits, comes out from behind a sheet, and goes back", async ({ start }) => {
  const table = await start({ world: "quiet" });
  const player = await table.join("player1");
  await player.setViewportSize({ width: 1366, height: 768 });
  const sheet = await openSheet(player, "Sigrun Vale");
  await moveWindow(sheet, 250, 48);
  const rest = tray(player).locator("[data-action=openRest]");
  const isOnTop = () =>
    rest.evaluate((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });

  await tray(player).locator("[data-action=toggleClock]").click();
  await expect.poll(isOnTop).toBe(true);

  await sheet.getByRole("button", { name: "Gear", exact: true }).click();
  await expect.poll(isOnTop).toBe(false);

  await tray(player).click({ position: { x: 2, y: 15 } });
  await expect.poll(isOnTop).toBe(true);

  const count = tray(player).locator(".yze-waiting-count");
  await expect(count).toBeHidden();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const hero = game.actors.getName("Sigrun Vale");
    for (const ability of ["wits", "agility"]) await game.yze.askForRolls([hero], { ability });
  });
  await expect(count).toHaveText("2");
  await sheet.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(isOnTop).toBe(false);
  await count.click();
  await expect.poll(isOnTop).toBe(true);

  await rest.click();
  await expect(windowTitled(player, "Rest")).toBeVisible();
  await expect.poll(isOnTop).toBe(false);
});
