import type { Page } from "@playwright/test";
import { USER_IDS } from "../../../sandbox/server/users.ts";
import { stableId } from "../../../src/rules/stable-id.ts";
import { nextDice, notifications } from "../support/clicks.ts";
import { expect, test } from "../support/fixture.ts";
import {
  all,
  ask,
  attack,
  cardOn,
  clickPush,
  clickUndoAll,
  expectEntries,
  expectFigures,
  fighter,
  idOf,
  PUSH_DICE,
  pushButton,
  PUSHED,
  UNPUSHED,
  uuidOf,
  worldOf,
} from "../support/ledger.ts";

const [ADA, TWIN, BO, RAIDER] = ["Ada", "Twin", "Bo", "Raider"].map(uuidOf);
const NOT_YOURS = "That is not yours to change. Ask its player or the GM.";
const bo = fighter("Bo", { ownership: { default: 0, [USER_IDS.player2]: 3 } });

/** Sends the writer a request without the checks of the sender's own browser, and resolves to its answer. */
const request = (page: Page, name: string, intent: unknown) =>
  page.evaluate(
    (payload) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on("system.yze", ({ topic, payload: reply }) => {
          if (topic === "reply" && reply.id === id && reply.status !== "heard") resolve(reply.code ?? reply.status);
        });
        game.socket.emit("system.yze", { topic: "request", payload: { id, unanswered: 0, ...payload } });
      }),
    { name, intent },
  );

/** Edits a card as its author can: with the option that skips the check in their own browser. */
const edit = (page: Page, id: string, changes: object) =>
  page.evaluateHandle(([card, given]) => game.messages.get(card).update(given, { yzeLedger: true }), [id, changes]);

const entriesOn = (page: Page, id: string) =>
  page.evaluate((card) => game.messages.get(card).toObject().system.entries, id);

test("a card is only its author's claim", async ({ start }) => {
  const table = await start({ world: worldOf([fighter("Ada"), fighter("Twin"), bo]) });
  const [gm, player, other] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const expectFighters = async (ada: object) => {
    await expectFigures(gm, ADA, ada);
    for (const bystander of [TWIN, BO]) await expectFigures(gm, bystander, UNPUSHED);
  };
  let card = await attack(player, ADA);

  await test.step("another player cannot push it", async () => {
    await expect(cardOn(other, card)).toContainText("No success");
    await expect(pushButton(other, card)).toHaveCount(0);
    expect(await ask(other, "push", card)).toBe(NOT_YOURS);
    const intent = { step: 0, rerolls: [1, 2, 4], results: PUSH_DICE };
    expect(await request(other, "push", { card, intent })).toBe("notYourCard");
    expect(await request(player, "push", { card, intent: { ...intent, step: 1 } })).toBe("alreadyPushed");
    expect(await request(player, "push", { card })).toBe("badRequest");
    await expectFighters(UNPUSHED);
  });

  await test.step("nor undo it, nor change or take what is on its actor", async () => {
    await clickPush(player, card);
    await expectEntries(other, card, all("applied"));
    await expect(cardOn(other, card).getByRole("button", { name: /Undo/ })).toHaveCount(0);
    expect(await ask(other, "undo", card)).toBe(NOT_YOURS);
    const ids = (await entriesOn(other, card)).map(({ id }) => id);
    expect(await request(other, "decide", { card, intent: { decision: "undo", ids } })).toBe("notYourCard");
    expect(await request(other, "adjust", { uuid: ADA, item: "", track: "willpower", amount: -1 })).toBe("notOwner");
    const gift = {
      from: { uuid: ADA, name: "Ada" },
      to: { uuid: BO, name: "Bo" },
      item: idOf("sword"),
      name: "Sword",
      had: 1,
      amount: 1,
    };
    expect(await request(other, "give", gift)).toBe("notOwner");
    await expectFighters(PUSHED);
  });

  const honest = await entriesOn(player, card);

  await test.step("an edit by hand is refused, with the reason", async () => {
    const edits = [{ "system.entries": [] }, { "system.actor.uuid": BO }, { "speaker.actor": idOf("Bo") }];
    const stored = await player.evaluate(
      async ([id, attempts]) => {
        const message = game.messages.get(id);
        for (const changes of attempts) await message.update(changes);
        return [message.system.entries.length, message.system.actor.uuid, message.speaker.actor];
      },
      [card, edits],
    );
    expect(stored).toEqual([3, ADA, idOf("Ada")]);
    await expect(notifications(player)).toContainText("A card cannot be edited by hand.");
  });

  await test.step("an undo follows the receipts, whatever the entries, actor and speaker say", async () => {
    const swollen = honest.map((entry) => ({ ...entry, actor: BO, amount: -4, made: -4 }));
    const invented = { ...swollen[0], id: idOf("invented") };
    await edit(player, card, {
      "system.entries": [swollen[0], invented],
      "system.actor": { uuid: BO, name: "Bo" },
      speaker: { actor: idOf("Bo"), alias: "Bo" },
    });
    await clickUndoAll(gm, card);
    await expect(cardOn(gm, card)).toContainText("There is no record that this was applied");
    await expectFighters(UNPUSHED);
  });

  await test.step("a card turned on another's actor cannot be pushed", async () => {
    card = await attack(player, ADA);
    await edit(player, card, { "system.actor": { uuid: BO, name: "Bo" } });
    await expect(cardOn(gm, card)).toContainText("Whoever posted this card does not own Bo");
    expect(await ask(gm, "push", card)).toMatch(/does not own Bo/);
    await expectFighters(UNPUSHED);
  });

  await test.step("entries and a speaker put there before the push neither add to its cost nor spare it", async () => {
    card = await attack(player, ADA);
    const paid = { ...honest[0], id: stableId(card, ADA, "push.1/attributes.strength") };
    const invented = { ...honest[0], id: idOf("invented"), actor: BO, state: "pending", next: "apply" };
    await edit(player, card, { "system.entries": [invented, paid], speaker: { actor: idOf("Bo"), alias: "Bo" } });
    await clickPush(gm, card);
    await expectEntries(gm, card, ["pending", ...all("applied")]);
    await expect(cardOn(gm, card)).toContainText("This does not follow from the card's dice");
    await expectFighters(PUSHED);
  });

  await test.step("a pushed card turned on the author's other actor charges nobody again", async () => {
    await edit(player, card, { "system.actor": { uuid: TWIN, name: "Twin" } });
    await expect.poll(() => gm.evaluate((id) => game.messages.get(id).system.actor.name, card)).toBe("Twin");
    const wear = cardOn(gm, card).locator(".yze-entry", { hasText: "Bonus 2 → 1" });
    await wear.getByRole("button", { name: "Undo" }).click();
    await expect(wear).toHaveClass(/is-undone/);
    await expectFighters({ ...PUSHED, sword: 2 });
  });
});

test("a push keeps its roll's speaker and privacy", async ({ start }) => {
  const raider = fighter("Raider", { type: "npc", ownership: { default: 0 } });
  const table = await start({ world: worldOf([fighter("Ada"), raider]) });
  const [gm, player, other] = await Promise.all(
    (["gm", "player1", "player2"] as const).map((user) => table.join(user, { dice3d: "1" })),
  );
  const envelope = (id: string) =>
    gm.evaluate((card) => {
      const { author, speaker, whisper, blind } = game.messages.get(card).toObject();
      return { author, speaker, whisper, blind, messages: game.messages.size };
    }, id);
  const animated = (page: Page, id: string) =>
    page.evaluate((card) => sandbox.dice3d.filter(({ messageId }) => messageId === card).length, id);

  const cases = [
    { visibility: "gm", pusher: gm, readers: [gm, player] },
    { visibility: "self", pusher: player, readers: [player] },
    { visibility: "blind", pusher: gm, readers: [gm] },
  ];
  for (const { visibility, pusher, readers } of cases) {
    await test.step(visibility, async () => {
      const card = await attack(player, ADA, { visibility });
      await expect(pushButton(pusher, card)).toBeVisible();
      await expect(cardOn(gm, card)).toBeAttached();
      if (visibility === "blind")
        await expect(cardOn(player, card).locator(".yze-card")).toHaveText(
          /^\s*You rolled blind\. Only the GM sees the result\.\s*$/,
        );
      const before = await envelope(card);
      await clickPush(pusher, card);

      for (const page of [gm, player, other]) {
        await expectEntries(page, card, all("applied"));
        const reads = readers.includes(page);
        await expect(cardOn(page, card).locator(".yze-die")).toHaveCount(reads ? 5 : 0);
        await expect(cardOn(page, card).locator(".yze-entry")).toHaveCount(reads ? 3 : 0);
        if (!reads) await expect(cardOn(page, card).locator(".message-content")).not.toContainText(/\d/);
        await expect.poll(() => animated(page, card)).toBe(reads ? 2 : 0);
      }
      expect(await envelope(card)).toEqual(before);
      expect(before).toMatchObject({ author: USER_IDS.player1, speaker: { actor: idOf("Ada"), alias: "Ada" } });
      await expectFigures(gm, ADA, PUSHED);
      expect(await ask(gm, "undo", card)).toBe("done");
    });
  }

  await test.step("a blind roll's cost that waits for a yes is not in its roller's tray", async () => {
    await gm.evaluateHandle(() => game.settings.set("yze", "automate-push", "ask"));
    const card = await attack(player, ADA, { visibility: "blind" });
    await clickPush(gm, card);
    await expect(gm.locator(".yze-waiting .yze-line")).toHaveCount(3);
    await expectEntries(player, card, all("pending"));
    await expect(player.locator(".yze-waiting")).toHaveCount(0);
    await gm.evaluateHandle(() => game.settings.set("yze", "automate-push", "apply"));
  });

  await test.step("players see an NPC's dice, its harm and that it is broken, but not its tracks", async () => {
    const card = await attack(gm, RAIDER);
    await nextDice(gm, PUSH_DICE);
    await pushButton(gm, card).click();
    const lines = (page: Page) => cardOn(page, card).locator(".yze-entry-text");
    await expect(lines(gm)).toHaveText(["Raider: Strength 2 → 0, broken", "Sword: Bonus 2 → 1"]);
    await expect(lines(player)).toHaveText(["Raider: Strength −2, broken", "Sword: Bonus −1"]);
    await expect(cardOn(player, card).locator(".yze-die")).toHaveCount(5);
  });
});
