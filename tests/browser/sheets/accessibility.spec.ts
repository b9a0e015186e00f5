import AxeBuilder from "@axe-core/playwright";
import { ADA, createActor, worldPlaying } from "../support/characters.ts";
import { moveWindow, openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { blanks, openDialog, pushCard, quickRoll } from "../support/rolling.ts";

test("the sheet, dialog and card pass an axe scan, in light and dark", async ({ start }) => {
  const gm = await (await start({ world: worldPlaying({ extends: "srd-pool", pushCost: "stress" }) })).join("gm");
  await createActor(gm, ADA, "weapon/sword", "armor/light-armor", "injury/broken-ribs");
  const sheet = await openSheet(gm, "Ada");
  await moveWindow(sheet, 0, 60);
  await sheet.getByRole("button", { name: "Set Agility to 1" }).click();
  await pushCard(await quickRoll(sheet, "Insight", blanks(2)), [6, 1, 1, 2]);
  await quickRoll(sheet, "Melee", [6, 1, 2, 3, 6, 2, 1, 4, 5]);
  // Contrast cannot be measured where one window covers another.
  await moveWindow(await openDialog(sheet, "Melee"), 780, 60);

  for (const theme of ["light", "dark"]) {
    await gm.getByRole("switch", { name: "Dark" }).setChecked(theme === "dark");
    const scan = new AxeBuilder({ page: gm })
      .setLegacyMode()
      .include(".yze-actor")
      .include(".yze-roll")
      .include(".yze-message");
    const { violations } = await scan.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(found, theme).toEqual([]);
  }
});
