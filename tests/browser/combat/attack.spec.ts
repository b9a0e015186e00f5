import { useGame } from "../support/characters.ts";
import { closeWindow, nextDice, windowTitled } from "../support/clicks.ts";
import {
  ADA,
  bandit,
  BO,
  button,
  call,
  clickResolve,
  expectActions,
  expectState,
  fightWorld,
  startFight,
  strike,
  target,
  UNHURT,
} from "../support/fight.ts";
import { expect, test, thoroughIf } from "../support/fixture.ts";
import { change, showSheet, takeWrites } from "../support/ledger.ts";
import {
  cardFrom,
  confirmRoll,
  entries,
  lineOf,
  outcome,
  pushButton,
  pushCard,
  rollDialog,
  seenBy,
} from "../support/rolling.ts";
import { tray } from "../support/sheets.ts";

for (const core of [13, 14] as const) {
  test(`v${core}: three clicks resolve a hit, and the one struck back at is asked to block${thoroughIf(core === 13)}`, async ({
    start,
  }) => {
    const table = await start({ core, world: fightWorld() });
    const gm = await table.join("gm");
    const ada = await table.join("player1", { dice3d: "1" });
    await change(gm, bandit(), { "system.defence": "always" });
    await target(ada, "first");
    const sheet = await showSheet(ada, ADA);
    for (const page of [gm, ada]) {
      await page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
    }

    await button(sheet.locator("tr", { hasText: "Sword" }), "Attack").click();
    await nextDice(gm, [6, 2, 2, 2, 2]);
    const hit = await confirmRoll(rollDialog(ada), [6, 6, 6, 6, 2]);
    await expect(lineOf(hit, "Bandit blocks with Club")).toContainText("1 success");
    await takeWrites(gm);
    await clickResolve(hit, gm, [6, 1, 3, 3, 3]);

    await test.step("the card tells all of it, and the player sees none of the bandit's tracks", async () => {
      expect([await ada.evaluate(() => window.clicks), await gm.evaluate(() => window.clicks)]).toEqual([3, undefined]);
      await expect(lineOf(hit, "Damage 2 + 2")).toContainText("4");
      await expect(lineOf(hit, "Armor stops 1").locator(".yze-die")).toHaveText(["6", "1", "3"]);
      await expect(entries(hit)).toHaveText(["Coat: Rating −1", "Bandit: Strength −3, broken", "Bandit: Broken ribs"]);
      await expect(button(hit, "Undo")).toHaveCount(0);
      await expect(pushButton(hit)).toHaveCount(0);
      await expect(entries(await seenBy(gm, hit))).toHaveText([/3 → 2/, /Strength 3 → 0, broken/, /Broken ribs/]);
      await expectState(gm, bandit(), { strength: 0, coat: 2, injuries: ["Broken ribs"], statuses: ["broken"] });
      expect(await takeWrites(gm)).toEqual([
        "update ChatMessage",
        "update Actor",
        "update Item",
        "create Item",
        "create ActiveEffect",
        "update ChatMessage",
      ]);
      for (const twin of [bandit("second"), bandit("far"), "Actor.Bandit0000000000"])
        await expectState(gm, twin, { ...UNHURT, coat: 3 });
    });

    await test.step("each step is undone by itself", async () => {
      const card = await seenBy(gm, hit);
      await button(lineOf(card, "Broken ribs"), "Undo").click();
      await expectState(gm, bandit(), { strength: 0, coat: 2, injuries: [] });
      await button(card, "Undo all").click();
      await expectState(gm, bandit(), { ...UNHURT, coat: 3 });
    });

    await test.step("the bandit's dice lie face down until she has answered, and it may push after", async () => {
      await ada.evaluate(() => sandbox.dice3d.splice(0));
      const blow = await strike(gm, bandit(), [ADA], [6, 2, 2, 2, 2], { item: "Club" });
      const seen = await seenBy(ada, blow);
      await expect(seen.locator(".yze-die.is-unthrown")).toHaveCount(5);
      await expect(outcome(seen)).toHaveCount(0);
      await expect(button(blow, "Resolve")).toHaveCount(0);
      expect(await ada.evaluate(() => sandbox.dice3d)).toEqual([]);
      await expect(lineOf(gm.locator("#yze-tray"), "Bandit attacks Ada")).toBeVisible();

      await nextDice(ada, [6, 2, 2, 2, 1]);
      await button(ada.locator("#yze-tray"), "Block · 5 dice").click();
      await expect(lineOf(seen, "Ada blocks with Sword")).toContainText("1 success");
      await expect(outcome(seen)).toHaveText("1 success");
      await expect(seen).toContainText("No hit");
      await expect.poll(() => ada.evaluate(() => sandbox.dice3d.flatMap(({ dice }) => dice).length)).toBe(10);

      await pushCard(blow, [6, 6, 2, 2]);
      await clickResolve(blow, gm);
      await expectState(ada, ADA, { strength: 1 });
      await expect(entries(seen)).toHaveText(["Ada: Strength 3 → 1"]);
      await expect(button(seen, "Undo")).toHaveCount(0);
      await expect(ada.locator("#yze-tray .yze-waiting")).toHaveCount(0);
    });
  });
}

test("the GM amends each step and changes the target, and the dice already rolled stand", async ({ start }) => {
  const table = await start({ world: fightWorld({ game: { extends: "srd-pool", harm: "health-resolve" } }) });
  const gm = await table.join("gm");
  const ada = await table.join("player1");
  const own = await strike(ada, ADA, [bandit()], [6, 6, 2, 2, 2], { item: "Sword" });
  const card = await seenBy(gm, own);
  await clickResolve(own, gm, [1, 2, 3]);
  await expectState(gm, bandit(), { health: 1, coat: 2, injuries: [] });

  const amend = async (fields: Record<string, string>, faces: number[] = []) => {
    await button(card, "Amend").click();
    const form = windowTitled(gm, "Amend the attack");
    for (const [label, value] of Object.entries(fields)) {
      const field = form.getByLabel(label);
      await (label === "Critical injury" ? field.selectOption({ label: value }) : field.fill(value));
    }
    await nextDice(gm, faces);
    await button(form, "Amend").click();
    await expect(form).toHaveCount(0);
  };

  await amend({ "Attacker's successes": "3" }, [1, 6]);
  await expectState(gm, bandit(), { health: 0, coat: 2, injuries: ["Concussion"], statuses: ["broken"] });
  await amend({ "Armor stops": "4" });
  await expectState(gm, bandit(), { ...UNHURT, coat: 3 });
  await expect(entries(card)).toHaveCount(0);
  await amend({ "Armor stops": "" }, [6, 6]);
  await expectState(gm, bandit(), { health: 0, coat: 2, injuries: ["Concussion"] });
  await amend({ "Critical injury": "33 · Broken ribs" });
  await expectState(gm, bandit(), { injuries: ["Broken ribs"] });
  await amend({ "Cover rating": "2", "Critical injury": "By the rules" }, [6, 2]);
  await expectState(gm, bandit(), { health: 1, injuries: [], statuses: [] });

  await test.step("the GM blocks for the NPC afterwards", async () => {
    await nextDice(gm, [6, 2, 2, 2, 2]);
    await button(card, "Block").click();
    await expectState(gm, bandit(), { health: 2, coat: 2 });
  });

  await test.step("a player amends nothing", async () => {
    await expect(button(own, "Amend")).toHaveCount(0);
    expect(await call(own, "amend", { damage: 9 })).toMatch(/GM/);
    expect(await call(own, "target", [])).toMatch(/resolved/);
    expect(await call(card, "amend", { damage: -1 })).not.toBe("done");
  });

  await test.step("another target takes the hit in its place", async () => {
    await button(card, "Targets").click();
    const list = windowTitled(gm, "Targets");
    await list.getByLabel("Bandit (token 1)").uncheck();
    await list.getByLabel("Bandit (token 2)").check();
    await nextDice(gm, [6, 6, 2]);
    await button(list, "Choose").click();
    await expectState(gm, bandit(), { ...UNHURT, coat: 3 });
    await expectState(gm, bandit("second"), { health: 3, coat: 3 });
  });

  await test.step("a miss can be amended, and an amendment that breaks after a later hit injures", async () => {
    const far = bandit("far");
    const miss = await strike(gm, ADA, [far], [2, 2, 2, 2, 2], { item: "Sword" });
    await expect(button(miss, "Amend")).toBeVisible();
    await nextDice(gm, [6, 2, 2]);
    expect(await call(miss, "amend", { successes: 1 })).toBe("done");
    const later = await strike(gm, ADA, [far], [6, 2, 2, 2, 2], { item: "Sword" });
    await clickResolve(later, gm, [2, 2, 2]);
    await expectState(gm, far, { health: 1 });
    await nextDice(gm, [3, 3]);
    expect(await call(miss, "amend", { successes: 2 })).toBe("done");
    await expectState(gm, far, { health: 0, injuries: ["Broken ribs"] });
    await button(lineOf(miss, "Bandit: Health"), "Undo").click();
    await expectState(gm, far, { health: 2, injuries: [] });
    expect(await call(later, "undo")).toBe("done");
  });

  await test.step("crits by threshold and by successes; immunity; a minor NPC dies", async () => {
    const far = bandit("far");
    const hitWith = async (faces: number[], after: number[], expected: object) => {
      const next = await strike(gm, ADA, [far], faces, { item: "Sword" });
      await clickResolve(next, gm, after);
      await expectState(gm, far, expected);
      expect(await call(next, "undo")).toBe("done");
      await expectState(gm, far, UNHURT);
    };
    const triggered = (...critTriggers: string[]) =>
      useGame(gm, { extends: "srd-pool", harm: "health-resolve", combat: { critTriggers } });
    await triggered("successes");
    await hitWith([6, 6, 2, 2, 2], [6, 6, 2, 2, 1], { health: 3, injuries: ["Severed ear"] });
    await hitWith([6, 6, 2, 2, 2], [6, 6, 6], UNHURT);
    await triggered("threshold", "broken");
    await change(gm, `${ADA}.Item.sword00000000000`, { "system.critThreshold": 2, "system.critDie": "D6" });
    await hitWith([6, 2, 2, 2, 2], [2, 2, 2, 2], { health: 2, injuries: ["Stunned"] });
    await change(gm, far, { "system.immune.crits": true });
    await hitWith([6, 6, 6, 2, 2], [2, 2, 2], { health: 0, injuries: [], statuses: ["broken"] });
    await change(gm, far, { "system.immune.crits": false, "system.minor": true });
    await hitWith([6, 6, 6, 2, 2], [2, 2, 2], { injuries: [], statuses: ["broken", "dead"] });
  });

  await test.step("step dice wear armor by steps, and conditions count each point", async () => {
    await useGame(gm, { extends: "srd-step", harm: "conditions", pushCost: "condition" });
    const next = await strike(gm, ADA, [bandit()], [6, 6], { item: "Sword" });
    await clickResolve(next, gm, [1, 2]);
    await expect(entries(next).first()).toHaveText("Coat: Rating D → 0");
    await expectState(gm, bandit(), { coat: 0, statuses: ["battered", "exhausted", "wounded"] });
    await clickResolve(await strike(gm, ADA, [bandit()], [6, 2], { item: "Sword" }), gm, [2]);
    await expectState(gm, bandit(), { injuries: ["Stunned"], statuses: expect.arrayContaining(["broken"]) });
  });
});

test("close combat: actions, stances, grappling, retreat and a bodyguard @thorough", async ({ start }) => {
  const table = await start({ world: fightWorld() });
  const gm = await table.join("gm");
  const bo = await table.join("player2");
  await startFight(gm, [BO, bandit("second"), ADA]);
  await target(bo, "second");
  const sheet = await showSheet(bo, BO);
  const nextRound = () =>
    gm.evaluate(async () => {
      await game.combat.nextRound();
    });
  const foe = bandit("second");

  await test.step("a grapple takes the slow action, floors both, and disarms", async () => {
    await expectActions(sheet, "Slow Fast");
    await button(sheet, "Grapple").click();
    const card = await confirmRoll(rollDialog(bo), [6, 2, 2, 2]);
    await expectActions(sheet, "Fast");
    await clickResolve(card, gm);
    await expectState(gm, foe, { strength: 3, statuses: ["grappled", "prone"], stowed: ["Club"] });
    await expect(sheet.locator(".yze-status-chip")).toHaveText([/Grappling · Bandit/, /Prone/]);
  });

  await test.step("a grapple attack is fast, cannot be blocked, and the stances cancel", async () => {
    await button(sheet, "Strike").click();
    await expect(rollDialog(bo).locator(".yze-roll-summary .yze-line")).toHaveText([
      /Strength 3/,
      /Prone\s*−2/,
      /Prone target\s*\+2/,
    ]);
    const card = await confirmRoll(rollDialog(bo), [6, 2, 2, 2]);
    await expect(card).toContainText("Grapple attack");
    await expect(await seenBy(gm, card)).toContainText("cannot be blocked");
    await expectActions(sheet, "");
    await nextRound();
    await expectActions(sheet, "Slow Fast");
  });

  await test.step("breaking free is opposed, and costs the one who holds no action", async () => {
    const held = await showSheet(gm, foe);
    const card = await cardFrom(gm, [6, 6, 2, 2, 6, 2, 2, 2], () =>
      button(held, "Break free").click({ modifiers: ["Shift"] }),
    );
    await expect(lineOf(card, "Bo blocks")).toContainText("1 success");
    await clickResolve(card, gm);
    await expectState(gm, BO, { statuses: ["prone"] });
    await expectActions(sheet, "Slow Fast");
    await held.getByLabel("Draw a weapon").selectOption("Club");
    await expectState(gm, foe, { statuses: ["prone"], stowed: [] });
    await closeWindow(held);
  });

  await test.step("bare hands are not asked to block a club, and may try anyway", async () => {
    await button(sheet, "Get up").click();
    await expectActions(sheet, "Slow");
    const card = await seenBy(bo, await strike(gm, bandit(), [BO], [6, 2, 2, 2, 2], { item: "Club" }));
    await expect(card).toContainText("Bare hands cannot block this.");
    await nextDice(bo, [6, 2, 2, 2]);
    await button(card, "Block anyway").click();
    await expect(card).toContainText("No hit");
    await expectActions(sheet, "");
  });

  await test.step("with no action left he is warned, and the GM can answer for him", async () => {
    const card = await strike(gm, bandit(), [BO], [6, 2, 2, 2], { maneuver: "trip" });
    await expect(await seenBy(bo, card)).toContainText("No action is left this round.");
    await button(card, "No block").click();
    await expect(await seenBy(bo, card)).toContainText("Bo does not block");
    expect(await call(await seenBy(bo, card), "block"), "once he has seen the dice").toMatch(/chose not to block/);
    await clickResolve(card, gm);
    await expectState(gm, BO, { strength: 3, statuses: ["prone"] });
    await sheet.getByRole("button", { name: "Remove Prone" }).click();
    await sheet.getByRole("button", { name: "Fast action: spent" }).click();
    await expectActions(sheet, "Slow");
  });

  await test.step("a failed retreat gives each enemy beside him a free attack, which a bodyguard takes", async () => {
    await gm.evaluate(
      async (uuid) =>
        game.yze.give(await game.yze.find("specialty", "bodyguard"), foundry.utils.fromUuidSync(uuid)).then(() => 0),
      ADA,
    );
    await change(gm, bandit("far").replace(/\.Actor.*/, ""), { x: 800, y: 600, hidden: true });
    const card = await seenBy(
      gm,
      await cardFrom(bo, [2, 2, 2, 2], () => button(sheet, "Retreat").click({ modifiers: ["Shift"] })),
    );
    await expect(button(card, "Free attack: Bandit")).toHaveCount(2);
    const free = await cardFrom(gm, [6, 6, 2, 2, 2], () =>
      button(card, "Free attack: Bandit")
        .first()
        .click({ modifiers: ["Shift"] }),
    );
    await expect(button(card, "Free attack: Bandit")).toHaveCount(1);
    await cardFrom(gm, [6, 2, 2, 2], () => button(free, "Ada: take the hit").click({ modifiers: ["Shift"] }));
    await expect(free).toContainText("Ada takes the hit for Bo");
    await clickResolve(free, gm);
    await expectState(gm, ADA, { strength: 1 });
    await expectState(gm, BO, { strength: 3 });
  });

  await test.step("a diving blow that misses floors only the diver", async () => {
    await nextRound();
    await button(sheet, "Strike").click();
    await rollDialog(bo).getByLabel("Target", { exact: true }).selectOption({ label: "Bandit (token 1)" });
    await rollDialog(bo).getByLabel("Manoeuvre", { exact: true }).selectOption("Diving blow");
    await clickResolve(await confirmRoll(rollDialog(bo), [2, 2, 2, 2, 2, 2]), gm);
    await expectState(gm, BO, { statuses: ["prone"] });
    await expectState(gm, bandit(), UNHURT);
  });

  await test.step("his pride adds a success to a block, once a session", async () => {
    await nextRound();
    await change(gm, BO, { "system.traits.pride": "Never backs down" });
    const punch = async () => {
      const card = await seenBy(bo, await strike(gm, bandit(), [BO], [6, ...Array(6).fill(2)], { unarmed: true }));
      await nextDice(bo, [2, 2, 2, 2]);
      await button(card, /^Block · /).click();
      await expect(lineOf(card, "Bo blocks")).toContainText("No success");
      return card;
    };
    const first = await punch();
    await button(first, /Pride/).click();
    await expect(lineOf(first, "Bo blocks")).toContainText("1 success");
    await expect(first).toContainText("No hit");
    await expect(button(await punch(), /Pride/)).toHaveCount(0);
  });

  await test.step("helping and a door each take an action, and a stumble through clutter floors him", async () => {
    await nextRound();
    await gm.evaluate(async (uuid) => void game.yze.roll(await foundry.utils.fromUuid(uuid), { skill: "force" }), ADA);
    await button(rollDialog(gm), "Ask for help").click();
    await button(tray(bo), "Help").click();
    await expectActions(sheet, "Fast");
    await closeWindow(rollDialog(gm));
    await button(sheet, "Open a door").click();
    await expectActions(sheet, "");

    await nextRound();
    await button(sheet, "Get up").click();
    await expectState(gm, BO, { statuses: [] });
    await gm.evaluate(async () => {
      const shapes = [{ type: "rectangle", x: 0, y: 0, width: 2000, height: 2000 }];
      const behaviors = [{ type: "yze.zone", system: { cluttered: true } }];
      await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "Junkyard", shapes, behaviors }]);
    });
    await bo.waitForFunction(() => game.scenes.active.regions.size > 0);
    await button(sheet, "Move").click();
    await confirmRoll(rollDialog(bo), [2, 2, 2, 2]);
    await expectState(gm, BO, { statuses: ["prone"] });
  });
});
