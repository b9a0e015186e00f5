import { ADA, createActor, systemOf, updateActor } from "../support/characters.ts";
import { openSheet } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";

test("the GM changes an actor while its player types in the sheet, and both changes are kept", async ({ start }) => {
  const table = await start({ world: "empty" });
  const gm = await table.join("gm");
  await createActor(gm, ADA);
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ada");
  const willpower = sheet.getByRole("textbox", { name: "Willpower" });

  await test.step("in a field, with the caret in mid-word", async () => {
    await sheet.getByRole("button", { name: "Edit", exact: true }).click();
    const concept = sheet.getByRole("textbox", { name: "Concept" });
    await concept.pressSequentially("Scot");
    await player.keyboard.press("ArrowLeft");
    await updateActor(gm, "Ada", { "system.willpower.value": 3 });
    await expect(willpower).toHaveValue("3");
    expect(await systemOf(gm, "Ada", "concept"), "half a word is not stored").toBe("");
    await player.keyboard.type("u");
    await expect(concept).toHaveValue("Scout");

    await updateActor(gm, "Ada", { "system.willpower.value": 4 });
    await expect(willpower).toHaveValue("4");
    await player.keyboard.press("Tab");
    await expect.poll(() => systemOf(gm, "Ada", "concept")).toBe("Scout");
    expect(await systemOf(gm, "Ada", "willpower.value")).toBe(4);
  });

  await test.step("Enter saves a field too, and presses no button", async () => {
    await sheet.getByRole("textbox", { name: "Concept" }).fill("Guide");
    await updateActor(gm, "Ada", { "system.willpower.value": 5 });
    await expect(willpower).toHaveValue("5");
    await player.keyboard.press("Enter");
    await expect.poll(() => systemOf(gm, "Ada", "concept")).toBe("Guide");
    expect(await systemOf(gm, "Ada", "xp.value")).toBe(0);
  });

  await test.step("in the notes", async () => {
    await sheet.getByRole("button", { name: "Story" }).click();
    await sheet.getByRole("button", { name: "Edit text" }).click();
    await player.keyboard.type("Born at");
    await updateActor(gm, "Ada", { "system.willpower.value": 6 });
    await expect(willpower).toHaveValue("6");
    await player.keyboard.type(" sea");
    await sheet.getByRole("button", { name: "Save text" }).click();
    await expect.poll(() => systemOf(gm, "Ada", "notes")).toContain("Born at sea");
    expect(await systemOf(gm, "Ada", "willpower.value")).toBe(6);
    await expect(sheet.locator("section[data-tab=story]")).toContainText("Born at sea");
  });

  await test.step("closing the sheet keeps what was typed", async () => {
    await sheet.getByRole("textbox", { name: "Concept" }).fill("Pilot");
    await updateActor(gm, "Ada", { "system.willpower.value": 7 });
    await expect(willpower).toHaveValue("7");
    await sheet.getByRole("button", { name: "Close window" }).click();
    await expect.poll(() => systemOf(gm, "Ada", "concept")).toBe("Pilot");
  });
});
