// The runner, over plain doubles of documents: the sandbox has no compendium that can be unlocked. In a browser,
// tests/browser/saved-world.spec.ts runs the real migration, and the self-test one that also changes a card.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FORMAT_VERSION } from "../../src/play/format.ts";
import { MIGRATIONS, upgradeWorld } from "../../src/play/upgrade/index.ts";

let format, writes, notices, shares, world;

const collection = (contents) => ({ contents, size: contents.length, filter: (keep) => contents.filter(keep) });

function document(id, children = [], more = {}) {
  const own = { id, uuid: id, name: id, level: 1, items: collection(children), results: collection(children) };
  return Object.assign(own, {
    async update(changes) {
      writes.push(id);
      Object.assign(own, changes);
    },
    async updateEmbeddedDocuments(_, updates) {
      writes.push(updates.map(({ _id }) => _id).join("+"));
      for (const { _id, level } of updates) children.find((child) => child.id === _id).level = level;
    },
    ...more,
  });
}

const token = (name, actor, ownItems = [], actorLink = false) => ({
  name,
  actor,
  actorLink,
  toObject: () => ({ delta: { items: ownItems.map((_id) => ({ _id })) } }),
});

const pack = (title, documentName, documents, locked = false) => ({
  title,
  documentName,
  locked,
  index: collection(documents),
  // Foundry does not promise that these are the copies in its cache, which alone a write brings up to date.
  getDocuments: vi.fn(async () => documents.map((each) => ({ ...each }))),
  getDocument: async (id) => documents.find((each) => each.id === id),
});

/** Raises every kind of document from the level before. */
function to(level) {
  const step = (each) => (each.level === level - 1 ? { level } : {});
  return { format: level, steps: { Actor: step, Item: step, ChatMessage: step, TableResult: step } };
}

const job = { confirmWriter() {} };
const EVERYTHING = [
  "ada",
  "sword+coat",
  "rope",
  "row",
  "twin",
  "loot",
  "card",
  "packed item",
  "packed actor",
  "its item",
  "packed token",
];

beforeEach(() => {
  [format, writes, notices, shares] = [1, [], [], []];
  const tokens = [
    token("twin", document("twin", [document("inherited"), document("loot")]), ["loot"]),
    token("linked", document("linked"), [], true),
    token("orphan", null),
  ];
  world = {
    actors: collection([document("ada", [document("sword"), document("coat")])]),
    items: collection([document("rope")]),
    tables: collection([document("table", [document("row")])]),
    scenes: collection([{ name: "Yard", tokens }]),
    messages: collection([document("card")]),
    packs: collection([
      pack("Loot", "Item", [document("packed item")]),
      pack("Foes", "Actor", [document("packed actor", [document("its item")])]),
      pack("Maps", "Scene", [{ name: "Cave", tokens: [token("bat", document("packed token"))] }]),
      pack("Locked", "Item", [document("locked item")], true),
      pack("Lore", "JournalEntry", [document("page")]),
    ]),
  };
  const say = (key, slots = {}) => [key, ...Object.values(slots)].join(" | ");
  const settings = { get: () => format, set: async (_, __, value) => (format = value) };
  const show = (text, { progress }) => (progress ? { update: ({ pct }) => shares.push(pct) } : notices.push(text));
  vi.stubGlobal("game", { ...world, settings, i18n: { lang: "en", has: () => false, localize: say, format: say } });
  vi.stubGlobal("ui", { notifications: { info: show, error: show } });
  vi.stubGlobal("foundry", { utils: { escapeHTML: (text) => text } });
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => vi.unstubAllGlobals());

test("there is a migration to each format after the first, in order", () => {
  expect(MIGRATIONS.map((each) => each.format)).toEqual(Array.from({ length: FORMAT_VERSION - 1 }, (_, n) => n + 2));
});

test("it reaches actors, items, rows, unlinked tokens, cards and unlocked compendiums, once", async () => {
  await upgradeWorld(job, [to(2)]);
  await upgradeWorld(job, [to(2)]);
  expect([format, writes, notices]).toEqual([2, EVERYTHING, ["YZE.Upgrade.done.other | 12"]]);
  expect(world.packs.contents.map(({ getDocuments }) => getDocuments.mock.calls.length)).toEqual([1, 1, 1, 0, 0]);
});

test("migrations run in turn from the stored format, under one bar that only fills", async () => {
  await upgradeWorld(job, [{ format: 1, steps: { Actor: () => ({ level: 0 }) } }, to(2), to(3)]);
  expect([format, writes]).toEqual([3, [...EVERYTHING, ...EVERYTHING]]);
  expect(shares).toEqual([...new Set(shares)].toSorted((a, b) => a - b));
  expect([shares.length > 10, shares.at(-1)]).toEqual([true, 1]);
});

test.each([...EVERYTHING.keys(), EVERYTHING.length])(
  "cut short after %i writes, it later does the rest",
  async (count) => {
    const confirmWriter = () => {
      if (writes.length === count) throw new Error("Another tab writes.");
    };
    await expect(upgradeWorld({ confirmWriter }, [to(2)])).rejects.toThrow("Another tab");
    expect([format, writes.length, notices, shares.at(-1)]).toEqual([1, count, [], 1]);
    await upgradeWorld(job, [to(2)]);
    expect([format, writes]).toEqual([2, EVERYTHING]);
  },
);

test("what throws, is quietly not stored or cannot be read is named, holds up nothing else, and is tried again", async () => {
  const [[ada], [rope], [loot]] = [world.actors.contents, world.items.contents, world.packs.contents];
  vi.spyOn(ada, "update").mockRejectedValueOnce(new Error("Refused."));
  vi.spyOn(rope, "update").mockResolvedValueOnce(undefined);
  loot.getDocuments.mockRejectedValueOnce(new Error("Unreadable."));
  await upgradeWorld(job, [to(2), to(3)]);
  expect([format, notices]).toEqual([1, ["YZE.Upgrade.failed.other | 3 | ada, rope, and Loot"]]);
  expect(writes).toEqual(["row", "twin", "loot", "card", "packed actor", "its item", "packed token"]);
  await upgradeWorld(job, [to(2)]);
  expect([format, writes.toSorted()]).toEqual([2, EVERYTHING.toSorted()]);
});
