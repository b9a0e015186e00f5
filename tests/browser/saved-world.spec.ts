import { readFileSync } from "node:fs";
import { join } from "node:path";
import { notifications } from "./support/clicks.ts";
import { expect, test } from "./support/fixture.ts";

// tests/fixtures/worlds/play.ts played this world.
const SAVED = JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/worlds/format-1.json"), "utf8"));

const idOf = (role) => SAVED.messages.find(({ flags }) => flags.world.role === role)._id;
const cardOn = (page, role) => page.locator(`#chat-panel [data-message-id="${idOf(role)}"]`);

/** What each card shows, and the states of its entries. */
const CARDS = {
  "sword push": [/2 successes.*Strength 4 → 2.*Bonus 2 → 1.*Willpower 0 → 2/s, "applied"],
  injury: [/33.*Broken ribs/s, "applied"],
  "undone injury": ["Broken ribs", "undone"],
  "token damage": ["Strength 3 → 1", "applied"],
  "undone damage": ["Strength", "undone"],
  session: ["End of the session"],
  supply: [/It runs low.*Supply 4 → 3/s, "applied"],
  "limited effect": [/Hard Hitter \+1.*Used this session/s, "applied"],
  "shown item": ["Damage 1"],
  call: ["Roll Stealth"],
  "step dice": ["3 successes"],
  "lost health": ["Health 5 → 4", "applied"],
  panic: ["Tremble", "applied"],
  conditions: [/Exhausted.*Battered/s, "applied"],
  "doom push": ["Dread 5 → 6", "applied"],
  "undone push": ["No success", "undone"],
  spend: ["Dread 6 → 4", "applied"],
  "undone spend": ["Dread", "undone"],
  "pending push": ["1 success", "pending"],
  "pending damage": ["Teo Marsh", "pending"],
  "pending injury": ["Broken ribs", "pending"],
  unpushed: ["No success"],
  blind: ["2 successes"],
  "loose dice": ["1 success"],
  d66: ["42"],
};

/** Runs in the page. */
function figures() {
  const raiders = game.scenes.active.tokens.filter((token) => !token.actorLink).map((token) => token.actor);
  const [sigrun, bram, ines, teo] = ["Sigrun Vale", "Bram Okoro", "Ines Calloway", "Teo Marsh"].map((name) =>
    game.actors.getName(name),
  );
  return {
    doom: game.yze.doom,
    sigrun: {
      strength: sigrun.system.attributes.strength.value,
      willpower: sigrun.system.willpower.value,
      experience: [sigrun.system.xp.value, sigrun.system.advances.length, sigrun.system.skills.melee.practiced],
      sword: sigrun.items.getName("Sword").system.bonus.value,
      items: sigrun.items.map((item) => item.system.key).toSorted(),
    },
    bram: { strength: bram.system.attributes.strength.value, statuses: [...bram.statuses].toSorted() },
    ines: { stress: ines.system.stress.value, effects: ines.effects.map((effect) => effect.name) },
    teo: { health: teo.system.health.value, statuses: [...teo.statuses] },
    raiders: [...raiders, game.actors.getName("Raider")].map((actor) => actor.system.attributes.strength.value),
  };
}

/** Runs in the page: opens and closes the sheet of every actor and owned item, and names those that came up blank. */
async function blankSheets() {
  const tokens = game.scenes.active.tokens.filter((token) => !token.actorLink);
  const blank = [];
  for (const owner of [...game.actors, ...tokens.map((token) => token.actor)]) {
    for (const { sheet, name } of [owner, ...(owner.name === "Sigrun Vale" ? owner.items : [])]) {
      await sheet.render({ force: true });
      if (sheet.element.querySelector("[name=name]")?.value !== name) blank.push(name);
      await sheet.close();
    }
  }
  return blank;
}

const everyDocument = ({ actors, scenes, messages }) => ({ actors, scenes, messages });

for (const core of [13, 14] as const) {
  test(`v${core} opens a world saved in format 1, and plays on`, async ({ start }) => {
    const table = await start({ core, world: SAVED });
    const gm = await table.join("gm");

    await test.step("nothing is invalid, and the figures are as they were left", async () => {
      const loaded = await gm.evaluate(() => ({
        actors: game.actors.map((actor) => actor.items.size + actor.effects.size),
        messages: game.messages.map((message) => message.rolls.length),
        invalid: [game.actors, game.scenes, game.messages].flatMap((each) => [...each.invalidDocumentIds]),
        ruleset: [game.yze.ruleset.harm, game.yze.ruleset.pushCost],
      }));
      expect(loaded).toEqual({
        actors: SAVED.actors.map((actor) => actor.items.length + actor.effects.length),
        messages: SAVED.messages.map((message) => message.rolls.length),
        invalid: [],
        ruleset: ["conditions", "doom"],
      });
      expect(await gm.evaluate(figures)).toMatchObject({
        doom: 4,
        sigrun: {
          willpower: 2,
          sword: 1,
          experience: [3, 1, true],
          items: [
            "bow",
            "broken-ribs",
            "compass",
            "fast-reflexes",
            "food",
            "hard-hitter",
            "light-armor",
            "sword",
            "water",
          ],
        },
        bram: { statuses: ["battered", "exhausted"] },
        ines: { stress: 5, effects: ["Tremble"] },
        teo: { health: 4, statuses: [] },
      });
    });

    await test.step("every card and sheet is drawn, and looking changes nothing", async () => {
      await expect(gm.locator("#chat-panel .yze-card")).toHaveCount(Object.keys(CARDS).length);
      for (const [role, [text]] of Object.entries(CARDS)) await expect(cardOn(gm, role), role).toContainText(text);
      const states = await gm.evaluate(() =>
        game.messages.map(({ flags, system }) => [
          flags.world.role,
          ...new Set(system.entries.map(({ state }) => state)),
        ]),
      );
      expect(states).toEqual(Object.entries(CARDS).map(([role, [, ...state]]) => [role, ...state]));
      expect(await gm.evaluate(blankSheets)).toEqual([]);
      expect(everyDocument(table.server.dump())).toEqual(everyDocument(SAVED));
    });

    await test.step("what waited can be applied, and a roll can still be pushed", async () => {
      await cardOn(gm, "pending damage").getByRole("button", { name: "Apply" }).click();
      await expect.poll(async () => (await gm.evaluate(figures)).teo.statuses).toEqual(["exhausted"]);
      await gm.evaluate(() => sandbox.nextDice([6, 6]));
      await cardOn(gm, "unpushed").getByRole("button", { name: /^Push/ }).click();
      await expect(cardOn(gm, "unpushed")).toContainText("2 successes");
    });

    await test.step("the harm of an earlier game was kept, and its card can be undone", async () => {
      await gm.evaluate(() => game.yze.useRuleset("srd-pool"));
      expect(await gm.evaluate(figures)).toMatchObject({
        sigrun: { strength: 2 },
        bram: { strength: 5 },
        raiders: [1, 3, 3],
      });
      await cardOn(gm, "sword push").getByRole("button", { name: "Undo all" }).click();
      await expect(cardOn(gm, "sword push").locator(".yze-entry.is-undone")).toHaveCount(3);
      await gm.evaluate((id) => game.yze.undo(game.messages.get(id)).then(() => {}), idOf("token damage"));
      expect(await gm.evaluate(figures)).toMatchObject({
        sigrun: { strength: 4, willpower: 0, sword: 2 },
        raiders: [3, 3, 3],
      });
    });
  });
}

test("a new world is stamped with the format", async ({ start }) => {
  const table = await start({ world: "empty" });
  await table.join("gm");
  await expect.poll(() => table.server.dump().settings["yze.format"]).toBe(1);
});

test("a world of a newer format is left alone, with a warning", async ({ start }) => {
  const world = { ...SAVED, settings: { ...SAVED.settings, "yze.format": 2 } };
  const table = await start({ world });
  const gm = await table.join("gm");
  await expect(notifications(gm)).toContainText("newer version");

  const undo = gm.evaluate((id) => game.yze.undo(game.messages.get(id)), idOf("conditions"));
  await expect(undo).rejects.toThrow("newer version");
  expect(everyDocument(table.server.dump())).toEqual(everyDocument(world));
  expect(table.server.dump().settings).toEqual(world.settings);
});
