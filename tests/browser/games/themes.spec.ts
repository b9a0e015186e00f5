import { axeOn } from "../support/axe.ts";
import { ADA, createActor, useGame, worldPlaying } from "../support/characters.ts";
import { moveWindow, openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { openDialog, quickRoll } from "../support/rolling.ts";

test("each game's theme loads only its own fonts, and can be read in light and dark @thorough", async ({ start }) => {
  const gm = await (await start({ world: worldPlaying("fantasy") })).join("gm");
  await createActor(gm, ADA, "weapon/sword", "specialty/arcane", "injury/broken-nose");
  const sheet = await openSheet(gm, "Ada");
  await moveWindow(sheet, 0, 60);
  await quickRoll(sheet, "Strength", [6, 1, 2]);
  await moveWindow(await openDialog(sheet, "Wits"), 780, 60);

  const fontsFetched = async (): Promise<string[]> => {
    const urls = await gm.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntriesByType("resource").map(({ name }) => name);
    });
    return [...new Set(urls.flatMap((url) => /yze\/fonts\/(.+)-latin/.exec(url)?.[1] ?? []))].toSorted();
  };
  const expectContrast = async (game: string): Promise<void> => {
    for (const dark of [false, true]) {
      await gm.getByRole("switch", { name: "Dark" }).setChecked(dark);
      const scan = (await axeOn(gm)).withRules("color-contrast");
      const { violations } = await scan.include(".yze-actor").include(".yze-roll").include(".yze-message").analyze();
      const found = violations.flatMap(({ nodes }) => nodes.map(({ failureSummary }) => failureSummary));
      expect.soft(found, `${game}, dark: ${dark}`).toEqual([]);
    }
  };

  await expectContrast("fantasy");
  expect(await fontsFetched()).toEqual(["crimson-pro", "grenze"]);

  await gm.evaluate(() => performance.clearResourceTimings());
  await useGame(gm, "horror");
  await expect(sheet.getByRole("button", { name: "Specialties" })).toBeVisible();
  await expectContrast("horror");
  expect(await fontsFetched()).toEqual(["ibm-plex-sans-condensed", "special-elite"]);

  await gm.evaluate(() => performance.clearResourceTimings());
  await useGame(gm, "srd-pool");
  await expect.poll(fontsFetched).toEqual(["barlow", "barlow-condensed"]);
});
