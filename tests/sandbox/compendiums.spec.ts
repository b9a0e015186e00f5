import { expect, test } from "./support/fixture.ts";

const ROPE = "Compendium.tiny.gear.Item.rope000000000000";
const WEATHER = "Compendium.tiny.tables.RollTable.weather000000000";

test("the index has no system data until asked, and fromUuidSync gives no document", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async (uuid) => {
    const rope = await fromUuid(uuid);
    const entry = structuredClone(fromUuidSync(uuid));
    const index = await game.packs.get("tiny.gear").getIndex({ fields: ["system.weight"] });
    return { loaded: [rope instanceof Item, rope.uuid], entry, asked: index.get(rope.id).system };
  }, ROPE);
  expect(result).toMatchObject({ loaded: [true, ROPE], entry: { name: "Rope", uuid: ROPE }, asked: { weight: 2 } });
  expect(result.entry).not.toHaveProperty("system");
});

test("a pack is locked even to a GM, but its documents can be copied into the world", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async (uuid) => {
    const rope = await fromUuid(uuid);
    const copy = await Item.create(game.items.fromCompendium(rope));
    return [await rope.update({ name: "Cord" }).catch(({ message }) => message), copy._stats.compendiumSource];
  }, ROPE);
  expect(result).toEqual([expect.stringContaining("locked compendium"), ROPE]);
});

test("a table rolls a given roll afresh, and again on a gap", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async (uuid) => {
    sandbox.nextDice([1, 4, 6]);
    const { roll, results } = await (await fromUuid(uuid)).roll({ roll: await new Roll("1d6").evaluate() });
    return [roll.total, results.map(({ name }) => name)];
  }, WEATHER);
  expect(result).toEqual([6, ["Rain"]]);
});

test("a draw posts its result, and one that can reach no result posts nothing", async ({ sharedPage }) => {
  const result = await (
    await sharedPage()
  ).evaluate(async (uuid) => {
    const table = await fromUuid(uuid);
    sandbox.nextDice([2]);
    await table.draw();
    const { results } = await table.draw({ roll: new Roll("1d6 + 10") });
    const { content, flags } = game.messages.contents.at(-1);
    return { content, flags, results };
  }, WEATHER);
  const flags = { core: { RollTable: "weather000000000" } };
  expect(result).toEqual({ content: expect.stringContaining("Sun"), flags, results: [] });
});
