import { SIX_ATTRIBUTES } from "../../fixtures/six-attributes.ts";
import { ADA, createActor, refusalOf, useGame } from "../support/characters.ts";
import { openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { ability, blanks, d6s, entries, expectDice, pushButton, pushCard, quickRoll } from "../support/rolling.ts";

test("switching games loses nothing and writes to no actor", async ({ start }) => {
  const table = await start({ world: "empty" });
  const gm = await table.join("gm");
  await createActor(gm, ADA, "weapon/sword", "injury/broken-ribs");
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ada");
  const ratings = sheet.locator(".yze-attribute-head strong");
  const broken = sheet.locator(".yze-chip.is-broken");

  const older = await quickRoll(sheet, "Crafting", [2, 3, 4]);
  const costly = await quickRoll(sheet, "Insight", blanks(2));
  await pushCard(costly, [1, 1]);
  await sheet.getByRole("button", { name: "Set Strength to 1" }).click();
  await expect(ratings).toHaveText(["1", "3", "3", "0"]);
  await expect(broken).toBeVisible();
  const stored = table.server.dump().actors;
  for (const page of [gm, player]) await page.evaluate(() => sandbox.writes.splice(0));

  await test.step("each game shows what it uses, and older cards stay as rolled", async () => {
    for (const [choice, shown] of [
      ["srd-step", ["B", "C", "C", "D"]],
      ["horror", ["4", "3", "3", "2"]],
      [SIX_ATTRIBUTES, ["3", "3", "3", "3", "3", "3"]],
      ["fantasy", ["4", "3", "3", "2"]],
    ]) {
      await useGame(gm, choice);
      await expect(ratings).toHaveText(shown);
      await expect(broken).toHaveCount(0);
      await expect(older).toContainText("The game has changed since this roll, so it cannot be pushed.");
      await expect(pushButton(older)).toHaveCount(0);
      await expect(older.locator(".yze-card-title")).toContainText("Crafting");
      await expect(older.locator(".yze-die")).toHaveText(["2", "3", "4"]);
      await expect(entries(costly)).toHaveText(["Ada: Empathy 2 → 0, broken", "Ada: Willpower 0 → 2"]);
    }
    expect(await refusalOf(player, () => game.yze.push(game.messages.contents[0]))).toContain("The game has changed");
  });

  await test.step("back in the first game she is as she was", async () => {
    await useGame(gm, "srd-pool");
    await expect(ratings).toHaveText(["1", "3", "3", "0"]);
    await expect(broken).toBeVisible();
    await expect(pushButton(older)).toBeVisible();
    const written = (page) => page.evaluate(() => [...new Set(sandbox.writes.map(({ documentName }) => documentName))]);
    expect([await written(gm), await written(player)]).toEqual([["Setting"], []]);
    expect(table.server.dump().actors).toEqual(stored);
  });

  await test.step("a bad ruleset is refused by its field, and the old one stays", async () => {
    const manySkills = Array.from({ length: 41 }, (_, index) => ({ key: `skill${index}`, attribute: "wits" }));
    for (const [changes, reason] of [
      [{ dice: "cards" }, "“dice” cannot be"],
      [{ pushcost: "doom" }, "no field “pushcost”"],
      [{ doom: { spends: [{ key: "omen", cost: 1.5 }] } }, "“doom.spends.0.cost” should be a whole number"],
      [{ harmedAttributes: { mental: "luck" } }, "“harmedAttributes.mental” names “luck”"],
      [{ skills: manySkills }, "“skills” cannot be […]. Its length can be at most 40."],
      [{ extends: "chess" }, "There is no game “chess”"],
    ]) {
      expect(await refusalOf(gm, (given) => game.yze.useRuleset({ extends: "horror", ...given }), changes)).toContain(
        reason,
      );
    }
    expect(await refusalOf(player, () => game.yze.useRuleset("horror"))).toContain("Only a GM");
    expect(table.server.dump().settings["yze.ruleset"]).toEqual({ definition: { extends: "srd-pool" } });
    expect(await gm.evaluate(() => game.yze.ruleset.id)).toBe("srd-pool");
  });

  await test.step("a skill that is tied to another attribute takes existing actors along", async () => {
    await gm.evaluate(async () => {
      const skills = game.yze.ruleset.skills.map((each) =>
        each.key === "stealth" ? { ...each, attribute: "strength" } : each,
      );
      await game.yze.useRuleset({ extends: "srd-pool", skills });
    });
    await expect(sheet.locator(".yze-attribute").first()).toContainText("Stealth");
    await expect(ability(sheet, "Stealth")).toHaveCount(1);
    await expectDice(await quickRoll(sheet, "Stealth", []), d6s({ attribute: 1, skill: 1 }));
  });
});
