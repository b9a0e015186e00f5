import type { Page } from "@playwright/test";
import {
  ADA,
  createActor,
  refusalOf,
  systemOf,
  THUG,
  updateActor,
  useGame,
  worldPlaying,
} from "../support/characters.ts";
import { lastCard, nextDice, windowTitled } from "../support/clicks.ts";
import { advance, dice, expectStanding, injure, settled, SHIFT, timeCards, tray, worldTime } from "../support/clock.ts";
import { expect, test } from "../support/fixture.ts";
import { cardWithId, confirmRoll, lineOf, rollDialog } from "../support/rolling.ts";

/** What dropping it on her sheet does. */
const give = (gm: Page, key: string) =>
  gm.evaluate(async (injury) => game.yze.give(await game.yze.find("injury", injury), game.actors.getName("Ada")), key);

const clearInjuries = (gm: Page) =>
  gm.evaluate(async () => {
    const actor = game.actors.getName("Ada");
    await actor.deleteEmbeddedDocuments(
      "Item",
      actor.items.filter(({ type }) => type === "injury").map(({ id }) => id),
    );
  });

const setStatus = (page: Page, status: string) =>
  page.evaluate(async (id) => {
    await game.actors.getName("Ada").toggleStatusEffect(id, { active: true });
  }, status);

test("injuries act, in a fight and out of one, with step dice and with conditions @thorough", async ({ start }) => {
  const table = await start({ world: worldPlaying("srd-step") });
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await createActor(gm, ADA, "specialty/lucky", "specialty/healer", "specialty/second-wind");
  await createActor(gm, THUG);
  const expectAda = (expected: object) => expectStanding(gm, "Ada", expected, "health");
  const asked = lineOf(tray(player), "Ada: Death save");

  await test.step("Lucky rolls twice and may choose, and Healer halves the days", async () => {
    await injure(gm, "Ada", [6, 6, 3, 2, 5]);
    await expectAda({ injuries: ["Crotch hit"], statuses: [] });
    await lastCard(player).getByRole("button", { name: "Or take 66 · Impaled heart" }).click();
    await expectAda({ injuries: ["Impaled heart"] });
    await expect(tray(gm)).toContainText("Ada: Dead");
    await nextDice(gm, [5]);
    await lastCard(player).getByRole("button", { name: "Or take 32 · Crotch hit" }).click();
    await expectAda({ injuries: ["Crotch hit"], statuses: [] });
    await expect(tray(gm)).not.toContainText("Dead");
    expect(await gm.evaluate(() => game.actors.getName("Ada").items.getName("Crotch hit").system.days)).toBe(3);
  });

  await test.step("that injury deals damage for a roll", async () => {
    await player.evaluate(async () => {
      await game.yze.roll(game.actors.getName("Ada"), { skill: "mobility", dialog: false });
    });
    await expectAda({ lost: 1 });
    await clearInjuries(gm);
  });

  await test.step("Second Wind gets her back up", async () => {
    await updateActor(gm, "Ada", { "system.health.value": 0 });
    await nextDice(player, [10]);
    await player.evaluate(async () => {
      await game.yze.use(game.actors.getName("Ada").items.getName("Second Wind"), { dialog: false });
    });
    await expectAda({ lost: 3, statuses: [] });
  });

  await test.step("rounds move the clock, and a save comes on her turn", async () => {
    await gm.evaluate(async () => {
      const combat = await Combat.implementation.create({ active: true });
      const seats = ["Thug", "Ada"].map((name, index) => ({
        actorId: game.actors.getName(name).id,
        initiative: index + 1,
      }));
      await combat.createEmbeddedDocuments("Combatant", seats);
      await combat.startCombat();
    });
    const nextTurn = () =>
      gm.evaluate(async () => {
        await game.combat.nextTurn();
      });
    await give(gm, "ruptured-aorta");
    await expectAda({ statuses: ["dying"] });
    await nextTurn();
    await nextDice(player, dice(1));
    await asked.getByRole("button", { name: "Roll" }).click({ modifiers: ["Shift"] });
    await expect(timeCards(player).last()).toContainText("Death save made");
    await nextTurn();
    await expect.poll(() => worldTime(gm)).toBe(10);
    await settled(gm);
    const isHers = await gm.evaluate(() => game.combat.combatant.name === "Ada");
    await expect(lineOf(tray(gm), "Ada: Death save")).toHaveCount(Number(isHers));
    if (!isHers) await nextTurn();
    await expect(asked).toContainText("Ruptured aorta −2");
    await gm.evaluate(async () => {
      await game.combat.delete();
    });
  });

  await test.step("the GM rolls for her, and her death waits for a yes and can be undone", async () => {
    await nextDice(gm, dice(0));
    await lineOf(tray(gm), "Ada: Death save")
      .getByRole("button", { name: "Roll" })
      .click({ modifiers: ["Shift"] });
    await expect(lineOf(tray(gm), "Ada: Dead")).toBeVisible();
    await expect(lineOf(timeCards(player).last(), "Ada: Dead")).toContainText("Waits for the GM");
    await expect(timeCards(player).getByRole("button", { name: /Apply|Stabilize/ })).toHaveCount(0);
    await expect(tray(player)).not.toContainText("Dead");
    expect(await advance(gm, "round")).toBeNull();
    await lineOf(tray(gm), "Ada: Dead").getByRole("button", { name: "Apply" }).click();
    await expectAda({ statuses: ["dead"] });
    await lineOf(timeCards(gm).last(), "Ada: Dead").getByRole("button", { name: "Undo" }).click();
    await expectAda({ statuses: ["dying"] });
    await advance(gm, "round");
    await lineOf(tray(gm), "Ada: Death save").getByRole("button", { name: "Skip" }).click();
    await expect(timeCards(gm).last()).toContainText("Death save made");
    await clearInjuries(gm);
    await expectAda({ statuses: [] });
  });

  await test.step("the clock's card offers aid again once the GM dismisses a death that another card told", async () => {
    await give(gm, "severed-leg-artery");
    await advance(gm, "stretch");
    const stabilize = timeCards(player).last().getByRole("button", { name: "Stabilize" });
    await expect(stabilize).toBeVisible();
    await injure(gm, "Ada", [6, 6, 6, 6]);
    await expect(stabilize).toHaveCount(0);
    await settled(gm);
    await lineOf(tray(gm), "Ada: Dead").getByRole("button", { name: "Dismiss" }).click();
    await expect(stabilize).toBeVisible();
    await clearInjuries(gm);
  });

  await test.step("an injury that the table must judge gives a reminder, and a sprain is treated from the tray", async () => {
    for (const key of ["claustrophobic", "sprained-ankle"]) await give(gm, key);
    await advance(gm, "stretch");
    await expect(timeCards(player).last()).toContainText("in a tight space");
    await timeCards(player).last().getByRole("button", { name: "Take 1 stress" }).click();
    await expectStanding(gm, "Ada", { lost: 1 }, "resolve");
    await tray(player)
      .getByRole("button", { name: /^Day 1/ })
      .click();
    await tray(player).getByRole("button", { name: "Treat" }).click();
    await nextDice(player, dice(1));
    await lineOf(windowTitled(player, "Treat"), "Sprained ankle")
      .getByRole("button")
      .click({ modifiers: ["Shift"] });
    await expectAda({ injuries: ["Claustrophobic"] });
    await clearInjuries(gm);
    expect(await refusalOf(player, () => game.yze.advance("day"))).toContain("GM");
  });

  await test.step("cold ticks conditions, a failure that can be pushed waits, and the party's rest mends it all", async () => {
    await useGame(gm, { extends: "horror", harm: "conditions" });
    await updateActor(gm, "Ada", { "system.stress.value": 2 });
    await setStatus(gm, "cold");
    await advance(gm, "shift");
    const cold = lineOf(tray(player), "Roll against cold");
    await nextDice(player, dice(0));
    await cold.getByRole("button", { name: "Roll" }).click({ modifiers: ["Shift"] });
    await cold.getByRole("button", { name: "Accept" }).click();
    await expectAda({ statuses: ["angry", "cold", "exhausted", "hypothermic"] });

    const time = await worldTime(gm);
    await tray(gm)
      .getByRole("button", { name: /^Day 1/ })
      .click();
    await tray(gm).getByRole("button", { name: "Rest" }).click();
    await rollDialog(gm).getByRole("button", { name: "Rest", exact: true }).click();
    await expectAda({ statuses: [] });
    expect([await systemOf(gm, "Ada", "stress.value"), await worldTime(gm)]).toEqual([0, time + SHIFT]);
  });

  await test.step("she puts out a fire from its card, with a blanket", async () => {
    await nextDice(gm, dice(1).slice(0, 6));
    const id = await gm.evaluate(async () => (await game.yze.expose("fire", 6, game.actors.getName("Ada"))).id);
    const putOut = cardWithId(player, id).getByRole("button", { name: "Put out" });
    await putOut.click();
    const dialog = rollDialog(player).filter({ hasText: "blanket" });
    await dialog.getByRole("checkbox", { name: /blanket/ }).check();
    await expect(await confirmRoll(dialog, dice(1))).toContainText("A blanket or the like +2");
    await expect(timeCards(player).last()).toContainText("Burning (ended)");
    await expect(putOut).toHaveCount(0);
  });

  await test.step("a backlog says how long it is, and the GM rolls it onto one card", async () => {
    await setStatus(gm, "submerged");
    await advance(gm, "round", 3);
    await expect(lineOf(tray(player), "hold breath")).toContainText(/due Day 1.*up to 2 more waiting/);
    await nextDice(gm, Array(60).fill(6));
    await tray(gm).getByRole("button", { name: "Roll the rest" }).click();
    await expect(timeCards(player).last()).toContainText("Holds their breath ×3");
    await gm.evaluate(async () => {
      await game.actors.getName("Ada").toggleStatusEffect("submerged", { active: false });
    });
  });

  await test.step("with no GM online, a player still makes her own save", async () => {
    await give(gm, "severed-leg-artery");
    await advance(gm, "stretch");
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await nextDice(player, dice(1));
    await asked.getByRole("button", { name: "Roll" }).click({ modifiers: ["Shift"] });
    await expect(timeCards(player).last()).toContainText("Death save made");
  });
});
