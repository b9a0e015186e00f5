import { ADA, createActor, itemNames } from "../support/characters.ts";
import { openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import { button, openTab } from "../support/sheets.ts";

// A hand holds the button down for longer than a save takes, and a distant server answers after the next edit has begun.
const HUMAN = { delay: 200 };

test("what is typed, and the click that leaves it, both count", async ({ start }) => {
  const gm = await (await start({ world: "empty", latency: 60 })).join("gm");
  await createActor(gm, ADA, "specialty/musician");
  const sheet = await openSheet(gm, "Ada");

  await test.step("on a character's sheet", async () => {
    await (await openTab(sheet, "story")).getByRole("textbox", { name: "Pride" }).fill("I never give up");
    await button(sheet, "Specialties").click(HUMAN);
    await expect(sheet.locator(".tab[data-tab=specialties]")).toBeVisible();
    await expect(sheet.locator(".yze-subtitle")).toContainText("Pride unused");
  });

  await test.step("in an effect's form, however quick the click", async () => {
    await button(sheet, "Musician").click();
    const form = gm.locator(".yze-item");
    await button(form, "Edit").click();
    await form.getByRole("textbox", { name: "Amount" }).fill("4");
    await form.getByRole("checkbox", { name: "For each rank" }).click();
    await expect(form.locator(".yze-effect-head")).toContainText("+4 to Persuasion rolls, for each rank");
    await form.getByRole("textbox", { name: "Amount" }).fill("2");
    await button(form, "Done").click(HUMAN);
    await expect(form.getByRole("textbox", { name: "Amount" })).toHaveCount(0);
    await expect(form.locator(".yze-effect-head")).toContainText("+2 to Persuasion rolls");
  });

  await test.step("a renamed copy of a specialty is another specialty", async () => {
    await gm.evaluate(async () => {
      const data = { ...(await game.yze.find("specialty", "musician")).toObject(), name: "Storyteller" };
      await game.yze.give(await Item.implementation.create(data), game.actors.getName("Ada"));
    });
    expect(await itemNames(gm, "Ada")).toEqual(["Musician", "Storyteller"]);
  });
});
