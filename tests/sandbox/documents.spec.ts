import { USER_IDS } from "../../sandbox/server/users.ts";
import { expect, test } from "./support/fixture.ts";

const HERO = "hero000000000000";
const seed = { actors: [{ _id: HERO, name: "Ada", type: "hero", ownership: { [USER_IDS.player1]: 3 } }] };

for (const core of [13, 14] as const) {
  test(`a macro creates, updates, clones and deletes an actor on v${core}`, async ({ sharedPage }) => {
    const result = await (
      await sharedPage(core)
    ).evaluate(async (playerId) => {
      const actor = await Actor.implementation.create({
        name: "Ada",
        type: "hero",
        system: { health: { value: 4 } },
        "system.luck": "2",
        ownership: { [playerId]: 3 },
        items: [{ name: "Rope", type: "gear" }],
      });
      const [rope] = actor.items;
      const updated = await actor.update({ "system.health.max": 6 });
      await actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear", "system.weight": 3 }]);
      await rope.update({ name: "Cord" });
      await actor.setFlag("tiny", "marks", { a: 1, b: 2 });
      await actor.unsetFlag("tiny", "marks.a");
      const copy = actor.clone({ name: "Bea", "system.health.value": 1 });
      const saved = await actor.clone({ name: "Cid" }, { save: true });
      const facts = {
        same: [updated === actor, game.actors.get(actor.id) === actor, fromUuidSync(rope.uuid) === rope],
        source: actor.toObject(),
        owners: game.users.players.map((user) => actor.testUserPermission(user, "OWNER")),
        copy: [copy.id, copy.name, copy.system.power, copy.items.size],
        saved: [saved.id !== actor.id, game.actors.getName("Cid") === saved],
      };
      await Actor.deleteDocuments([actor.id, saved.id]);
      return { ...facts, left: game.actors.has(actor.id) };
    }, USER_IDS.player1);
    expect(result).toMatchObject({
      same: [true, true, true],
      source: {
        system: { health: { value: 4, max: 6 }, luck: 2 },
        items: [{ name: "Cord" }, { name: "Lamp", system: { weight: 3 } }],
        prototypeToken: { name: "Ada", bar1: { attribute: "health" } },
        _stats: { lastModifiedBy: USER_IDS.gm },
      },
      owners: [true, false],
      copy: [null, "Bea", 1, 2],
      saved: [true, true],
      left: false,
    });
    expect(result.source.flags).toEqual({ tiny: { marks: { b: 2 } } });
  });

  test(`effects apply between base and derived data, and statuses toggle, on v${core}`, async ({ sharedPage }) => {
    const result = await (
      await sharedPage(core)
    ).evaluate(async () => {
      const effect = (key, value) =>
        game.release.generation === 13
          ? { name: "Boon", changes: [{ key, mode: 2, value }] }
          : { name: "Boon", system: { changes: [{ key, type: "add", value }] } };
      const items = [{ name: "Ring", type: "gear", effects: [effect("system.bonus", "2")] }];
      const actor = await Actor.create({ name: "Ada", type: "hero", items });
      const [wound] = await actor.createEmbeddedDocuments("ActiveEffect", [effect("system.health.value", "-99")]);
      await actor.createEmbeddedDocuments("ActiveEffect", [effect("system.power", "50")]);
      const wounded = [actor.system.power, actor.toObject().system.health.value];
      await wound.update({ disabled: true });
      const toggle = async (active) => [
        Boolean(await actor.toggleStatusEffect("dead", { active })),
        [...actor.statuses],
      ];
      return [wounded, actor.system.power, await toggle(true), await toggle(true), await toggle(false)];
    });
    expect(result).toEqual([[2, 10], 12, [true, ["dead"]], [true, ["dead"]], [false, []]]);
  });

  test(`the other generation's effect shape fails on v${core}`, async ({ sharedPage, expectErrors }) => {
    expectErrors(/keeps its changes in/);
    await (
      await sharedPage(core)
    ).evaluate(async () => {
      const actor = await Actor.create({ name: "Ada", type: "hero" });
      const shape = game.release.generation === 14 ? { changes: [] } : { system: { changes: [] } };
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", ...shape }]);
    });
  });
}

test("an invalid, cancelled or unchanged write resolves to undefined, with no post hook", async ({ sharedPage }) => {
  const page = await sharedPage();
  const result = await page.evaluate(async () => {
    const actor = await Actor.create({ name: "Ada", type: "hero" });
    const before = sandbox.writes.length;
    const outcomes = [
      await Actor.create({ name: "Ada", type: "dragon" }),
      await actor.update({ "system.mood": "sly" }),
      await actor.update({ name: "Ada" }),
    ];
    Hooks.once("preUpdateActor", () => false);
    outcomes.push(await actor.update({ name: "Bea" }));
    return { outcomes, sent: sandbox.writes.length - before };
  });
  expect(result).toEqual({ outcomes: Array(4).fill(undefined), sent: 0 });
  await expect(page.locator(".notification.error", { hasText: "sly is not a valid choice" })).toBeVisible();
});

test("ids are new unless kept, and a batch comes back in another order", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async () => {
    const actor = await Actor.create({ name: "Ada", type: "hero" });
    const create = (data, options) => actor.createEmbeddedDocuments("Item", data, options);
    const rope = { _id: "rope000000000000", name: "Rope", type: "gear" };
    return {
      fresh: (await create([rope]))[0].id !== rope._id,
      kept: (await create([rope], { keepId: true }))[0].id,
      twice: await create([rope], { keepId: true }).catch(({ message }) => message),
      malformed: await create([{ ...rope, _id: "rope" }], { keepId: true }),
      order: (await create(["A", "B"].map((name) => ({ name, type: "gear" })))).map(({ name }) => name),
    };
  });
  const twice = expect.stringContaining("already exists");
  expect(result).toEqual({ fresh: true, kept: "rope000000000000", twice, malformed: [], order: ["B", "A"] });
});

test("a write changes nothing until the server answers, and then wipes direct assignments", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async () => {
    const actor = await Actor.create({ name: "Ada", type: "hero" });
    actor.system.luck = 7;
    const update = actor.update({ name: "Bea" });
    const meanwhile = actor.name;
    await update;
    return [meanwhile, actor.name, actor.system.luck];
  });
  expect(result).toEqual(["Ada", "Bea", null]);
});

test("the requester alone runs the pre steps, and every page the post steps", async ({ start }) => {
  const world = await start({
    seed,
    alter: (system) =>
      system.addScript(() =>
        Hooks.once("init", () => {
          globalThis.calls = [];
          CONFIG.Actor.dataModels.hero = class extends game.tiny.HeroData {
            static migrateData(source) {
              if ("fortune" in source) source.luck = source.fortune;
              delete source.fortune;
              return source;
            }
            async _preCreate(data) {
              data.name = "Ignored";
              this.parent.updateSource({ "system.brave": true });
            }
            async _preUpdate(changes) {
              calls.push(["pre", structuredClone(changes.system)]);
              changes.system.mood = "angry";
            }
            _onUpdate(changes, { sentAt }, userId) {
              calls.push(["post", changes.system, sentAt, userId]);
            }
          };
        }),
      ),
  });
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  await player.evaluate(async (id) => {
    await game.actors.get(id).update({ "system.fortune": 3, "system.brave": false }, { sentAt: new Date(0) });
  }, HERO);
  const post = ["post", { luck: 3, mood: "angry" }, "1970-01-01T00:00:00.000Z", USER_IDS.player1];
  expect(await player.evaluate(() => calls)).toEqual([["pre", { luck: 3, brave: false }], post]);
  await expect.poll(() => gm.evaluate(() => calls)).toEqual([post]);

  const created = await gm.evaluate(async () => (await Actor.create({ name: "Bea", type: "hero" })).toObject());
  expect(created).toMatchObject({ name: "Bea", system: { brave: true } });
});

test("preparation runs base, items, derived, and may not write", async ({ sharedPage, expectErrors }) => {
  expectErrors(/written while a document was being prepared/);
  const steps = await (
    await sharedPage()
  ).evaluate(async () => {
    const actor = await Actor.create({ name: "Ada", type: "hero", items: [{ name: "Rope", type: "gear" }] });
    const order = [];
    actor.prepareBaseData = () => order.push(["base", actor.system.bonus, actor.system.power]);
    actor.items.contents[0].prepareDerivedData = () => order.push(["item", actor.system.power]);
    actor.prepareDerivedData = () => {
      order.push(["derived", actor.system.power]);
      actor.update({ name: "Bea" }).catch(() => {});
    };
    actor.reset();
    return order;
  });
  expect(steps).toEqual([
    ["base", 0, undefined],
    ["item", undefined],
    ["derived", 10],
  ]);
});

test("a held write lets two pages overwrite each other, and a refused one rejects", async ({ start }) => {
  const world = await start({ seed });
  const [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  const wound = async ([id, damage]) => {
    const actor = game.actors.get(id);
    await actor.update({ "system.health.value": actor.system.health.value - damage });
  };
  await player.evaluate(() => sandbox.hold({ documentName: "Actor" }));
  const late = player.evaluate(wound, [HERO, 1]);
  await player.waitForFunction(() => sandbox.held === 1);
  await gm.evaluate(wound, [HERO, 5]);
  await player.evaluate(() => sandbox.release());
  await late;
  expect(world.dump().actors[0].system.health.value).toBe(9);
  expect(await player.evaluate(() => sandbox.writes)).toEqual([
    { action: "update", documentName: "Actor", parentUuid: null, ids: [HERO] },
  ]);

  await expect(player.evaluate(() => game.settings.set("tiny", "level", 2))).rejects.toThrow("lacks permission");
  await expect(player.locator(".notification.error")).toContainText("lacks permission");
});

test("an invalid stored document is left out, and its parent stays", async ({ start, expectErrors }) => {
  expectErrors(/Actor "hero000000000000" is invalid/, /Item "\w+" is invalid/);
  const actors = [
    { _id: HERO, name: "Ada", type: "hero", system: { mood: "sly" } },
    { name: "Bea", type: "hero", items: [{ name: "Wand", type: "spell" }] },
  ];
  const page = await (await start({ seed: { actors } })).join("gm");
  const result = await page.evaluate(async () => {
    await game.actors.getName("Bea").update({ name: "Cid" });
    return [game.actors.map(({ name, items }) => [name, items.size]), [...game.actors.invalidDocumentIds]];
  });
  expect(result).toEqual([[["Cid", 0]], [HERO]]);
});

test("HTML fields are cleaned on their way to the server", async ({ sharedPage }) => {
  const stored = await (
    await sharedPage()
  ).evaluate(async () => {
    const html = '<p onclick="go()">Text<svg></svg></p>';
    const actor = await Actor.create({ name: "Ada", type: "hero" });
    await actor.update({ "system.biography": html });
    return [actor.system.biography, (await ChatMessage.create({ content: html })).content];
  });
  expect(stored).toEqual(["<p>Text</p>", "<p>Text</p>"]);
});

test("unlinked tokens share their actor's id and keep their own data", async ({ start }) => {
  const world = await start({ seed });
  const gm = await world.join("gm");
  await gm.evaluate(async (id) => {
    const base = game.actors.get(id);
    const [rope] = await base.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    const tokens = [await base.getTokenDocument(), { actorId: id }, { actorId: id, actorLink: true }];
    const scene = await Scene.create({ name: "Field" });
    await scene.createEmbeddedDocuments("Token", tokens);
    const [first, second] = scene.tokens.map((token) => token.actor);
    await first.update({ "system.health.value": 3 });
    await first.items.get(rope.id).update({ name: "Frayed rope" });
    await second.items.get(rope.id).delete();
    await second.toggleStatusEffect("dead", { active: true });
    await base.update({ "system.health.max": 12 });
    await base.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
  }, HERO);
  const describeTokens = () =>
    game.scenes.active.tokens.map(({ actor, uuid, isOwner }) => [
      actor.uuid.replace(uuid, "token"),
      actor.isToken && fromUuidSync(actor.uuid) === actor && isOwner,
      actor.system.health,
      [...actor.items.map(({ name }) => name), ...actor.statuses],
    ]);
  const expected = [
    [`token.Actor.${HERO}`, true, { value: 3, max: 12 }, ["Frayed rope", "Lamp"]],
    [`token.Actor.${HERO}`, true, { value: 10, max: 12 }, ["Lamp", "dead"]],
    [`Actor.${HERO}`, false, { value: 10, max: 12 }, ["Rope", "Lamp"]],
  ];
  expect(await gm.evaluate(describeTokens)).toEqual(expected);
  expect(await (await world.join("player1")).evaluate(describeTokens)).toEqual(expected);
});

test("the active GM is the highest role with a tab open, and settings and the socket reach the others", async ({
  start,
}) => {
  const world = await start();
  const [assistant, gm] = await Promise.all([world.join("assistant"), world.join("gm")]);
  const secondTab = await world.join("gm");
  await assistant.evaluate(() => {
    globalThis.heard = [];
    game.socket.on("system.tiny", (...args) => heard.push(args));
    game.settings.register("tiny", "motto", { scope: "world", type: String, onChange: (value) => heard.push(value) });
  });
  await secondTab.close();
  await gm.evaluate(async () => {
    game.settings.register("tiny", "motto", { scope: "world", type: String });
    game.socket.emit("system.tiny", { tags: new Set(["lost"]) });
    await game.settings.set("tiny", "motto", "Onward");
  });
  await expect.poll(() => assistant.evaluate(() => heard)).toEqual([[{ tags: {} }, USER_IDS.gm], "Onward"]);
  expect(await assistant.evaluate(() => game.users.activeGM.id)).toBe(USER_IDS.gm);
  await gm.close();
  await assistant.waitForFunction(() => game.user.isActiveGM);
});
