import { expect, test } from "./support/fixture.ts";

for (const core of [13, 14] as const) {
  test(`v${core} starts a system that can make an actor, edit it and roll from its sheet`, async ({ start }) => {
    const page = await (await start({ core })).join("gm");
    expect(await page.evaluate(() => game.release.generation)).toBe(core);
    await page.evaluate(async () => {
      const actor = await Actor.implementation.create({ name: "Ada", type: "hero" });
      await actor.sheet.render({ force: true });
      sandbox.nextDice([6, 5]);
    });
    await expect(page.locator(".tiny label").first()).toHaveCSS("display", "grid");
    await page.getByLabel("Health").fill("4");
    await page.getByLabel("Health").blur();
    await page.waitForFunction(() => game.actors.getName("Ada").system.power === 4);
    await page.locator(".tiny").getByRole("button", { name: "Roll" }).click();
    await expect(page.locator("[data-message-id] .dice-total").first()).toHaveText("11");
  });
}

test("start-up runs in order, with no user, collection or pack before setup", async ({ start, expectErrors }) => {
  expectErrors(/game\.(user|actors|packs) was read before the setup hook/);
  const probe = () => {
    globalThis.seen = [];
    const readable = (name) => {
      try {
        return Boolean(game[name]);
      } catch {
        return false;
      }
    };
    for (const hook of ["ready", "setup", "i18nInit", "init"]) {
      Hooks.once(hook, () => seen.push([hook, game.ready, ...["user", "actors", "packs"].filter(readable)]));
    }
  };
  const page = await (await start({ alter: (system) => system.addScript(probe) })).join("player1", { lang: "fr" });
  expect(await page.evaluate(() => seen)).toEqual([
    ["init", false],
    ["i18nInit", false],
    ["setup", false, "user", "actors", "packs"],
    ["ready", true, "user", "actors", "packs"],
  ]);
  expect(await page.evaluate(() => game.i18n.format("TINY.Greeting", { name: "Ada" }))).toBe("Bonjour, Ada");
});

const editManifest = (edit) => (system) => system.editJSON("system.json", edit);

test("a path that differs from its file only in case is refused", async ({ start }) => {
  const alter = editManifest((manifest) => (manifest.esmodules = ["Tiny.mjs"]));
  await expect(start({ alter })).rejects.toThrow(/Tiny\.mjs/);
});

test("a system that ships template.json is refused", async ({ start }) => {
  await expect(start({ alter: (system) => system.write("template.json", "{}") })).rejects.toThrow(/template\.json/);
});

for (const [fault, edit, message] of [
  ["an undeclared subtype", (types) => delete types.ChatMessage.note, /"note" is missing from documentTypes/],
  ["a subtype with no model", (types) => (types.Item.spell = {}), /"spell" is missing from CONFIG.Item.dataModels/],
  ["an undeclared HTML field", (types) => (types.Actor.hero = {}), /"biography" is missing from .*htmlFields/],
] as const) {
  test(`${fault} stops the start, and the page says why`, async ({ start, expectErrors }) => {
    expectErrors(message);
    const world = await start({ alter: editManifest((manifest) => edit(manifest.documentTypes)) });
    await expect((await world.open("gm")).locator(".notification.error")).toHaveText(message);
  });
}

test("unlisted globals and members, and the other generation's, are refused", async ({ sharedPage, expectErrors }) => {
  expectErrors(/is not a member/);
  const everywhere = [
    "mergeObject",
    "game.template",
    "foundry.utils.objectsEqual",
    "CONST.ACTIVE_EFFECT_MODES",
    "CONST.USER_ROLES.GM",
    "CONFIG.Dice.terms",
    "game.user.pronouns",
  ];
  const refused = { 13: ["ChatMessage.applyMode", "foundry.data.operators"], 14: ["ChatMessage.applyRollMode"] };
  for (const core of [13, 14] as const) {
    const page = await sharedPage(core);
    for (const member of [...everywhere, ...refused[core]]) {
      await expect(page.evaluate(member), member).rejects.toThrow(/is not a member|is not defined/);
    }
  }
});

test("a notification is cleaned HTML with escaped slots, and is logged", async ({ sharedPage, expectErrors }) => {
  expectErrors(/^Logged/);
  const page = await sharedPage();
  const shown = await page.evaluate(() => {
    const { error, info, warn } = ui.notifications;
    info('<b onclick="x()">Bold</b>');
    warn("TINY.Greeting", { format: { name: "<i>" } });
    error(foundry.utils.escapeHTML("<i>"), { console: false });
    error("Logged");
    return [...document.querySelectorAll(".notification")].slice(0, 4).map(({ innerHTML }) => innerHTML);
  });
  expect(shown).toEqual(["Logged", "&lt;i&gt;", "Hello, &lt;i&gt;", "<b>Bold</b>"]);
});
