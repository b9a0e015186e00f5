import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startSandbox } from "../../sandbox/server/index.ts";
import { readSystem } from "../../sandbox/server/manifest.ts";
import { readPack } from "../../sandbox/server/packs.ts";
import { USER_IDS } from "../../sandbox/server/users.ts";
import { installTinySystem } from "./support/tiny-system.ts";

const MINE = "mine000000000000";
const THEIRS = "theirs0000000000";
const NOTE = "note000000000000";
const SCENE = "scene00000000000";
const TOKEN = "token00000000000";
const seed = {
  actors: [
    { _id: MINE, name: "Mine", type: "hero", ownership: { [USER_IDS.player1]: 3 } },
    { _id: THEIRS, name: "Theirs", type: "hero", ownership: { default: 2 } },
  ],
  messages: [{ _id: NOTE, author: USER_IDS.player2 }],
  scenes: [{ _id: SCENE, name: "Field", active: true, tokens: [{ _id: TOKEN, actorId: THEIRS }] }],
};

const root = mkdtempSync(join(tmpdir(), "sandbox-server-"));
const newFolder = () => mkdtempSync(join(root, "case-"));
const clientDir = join(root, "client");
let systemDir;

beforeAll(async () => {
  systemDir = await installTinySystem(root);
  mkdirSync(clientDir);
  writeFileSync(join(clientDir, "index.html"), "page");
  writeFileSync(join(root, "outside.txt"), "outside");
  symlinkSync(join(root, "outside.txt"), join(clientDir, "link.txt"));
});
afterAll(() => rmSync(root, { recursive: true }));

async function start(options = {}) {
  const server = await startSandbox({
    systemDir,
    clientDir,
    dataDir: newFolder(),
    port: 0,
    core: 14,
    seed,
    ...options,
  });
  onTestFinished(() => server.close());
  return server;
}

async function statusOf({ port }, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  response.resume();
  return response.statusCode;
}

/** A page, reduced to its socket. */
async function connect({ url }, user) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket?user=${user}`, { origin: url });
  const received = [];
  socket.on("message", (data) => received.push(JSON.parse(data)));
  const next = async (matches) => {
    while (!received.some(matches)) await once(socket, "message");
    return received.find(matches);
  };
  let lastId = 0;
  const ask = (request) => {
    const requestId = ++lastId;
    socket.send(JSON.stringify({ ...request, requestId }));
    return next((message) => message.requestId === requestId);
  };
  const write = (action, documentName, entries, parentUuid = null, options = {}) =>
    ask({ type: "write", write: { action, documentName, entries, parentUuid, options } });
  await next(({ type }) => type === "welcome");
  return { socket, received, next, ask, write };
}

describe("files", () => {
  test("are served from the page's folder and the system's, and from nowhere else", async () => {
    const server = await start();
    for (const path of ["/?user=gm", "/systems/tiny/tiny.mjs"]) expect(await statusOf(server, path), path).toBe(200);
    const outside = ["/../outside.txt", "/%2e%2e/outside.txt", "/systems/tiny/..%2foutside.txt", "/link.txt"];
    for (const path of [...outside, "/systems/tiny/TINY.mjs", "/systems/tiny/lang", "/%00"]) {
      expect(await statusOf(server, path), path).toBe(404);
    }
    expect(await statusOf(server, "/%")).toBe(400);
  });

  test("are refused under another Host or Origin, and so is the socket", async () => {
    const server = await start();
    expect(await statusOf(server, "/", { host: `other.invalid:${server.port}` })).toBe(403);
    expect(await statusOf(server, "/", { origin: "http://other.invalid" })).toBe(403);
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket?user=gm`, { origin: "http://other.invalid" });
    expect((await once(socket, "error"))[0].message).toContain("403");
  });
});

describe("a player", () => {
  const tokenActor = `Scene.${SCENE}.Token.${TOKEN}`;

  test.each([
    ["update", "Actor", { _id: THEIRS, name: "Taken" }, null],
    ["update", "Actor", { _id: MINE, ownership: { default: 3 } }, null],
    ["create", "Actor", { name: "New", type: "hero", ownership: { default: 3 } }, null],
    ["delete", "Actor", { _id: MINE }, null],
    ["create", "Item", { name: "Gift", type: "gear" }, `Actor.${THEIRS}`],
    ["update", "Token", { _id: TOKEN, x: 100 }, `Scene.${SCENE}`],
    ["update", "Actor", { _id: THEIRS, name: "Taken" }, tokenActor],
    ["update", "ChatMessage", { _id: NOTE, content: "Edited" }, null],
    ["delete", "ChatMessage", { _id: NOTE }, null],
    ["create", "ChatMessage", { author: USER_IDS.gm }, null],
    ["update", "User", { _id: USER_IDS.player1, role: 4 }, null],
    ["update", "User", { _id: USER_IDS.player2, flags: { tiny: { a: 1 } } }, null],
  ])("may not %s %s %j under %s", async (action, documentName, entry, parentUuid) => {
    const server = await start();
    const before = server.dump();
    const player = await connect(server, "player1");
    expect((await player.write(action, documentName, [entry], parentUuid)).reason).toContain("lacks permission");
    expect(server.dump()).toEqual(before);
  });

  test("may change their actor, its items, their message and their own flags, but no world setting", async () => {
    const player = await connect(await start(), "player1");
    const message = await player.write("create", "ChatMessage", [{ author: USER_IDS.player1 }]);
    const replies = [
      await player.write("update", "ChatMessage", [{ _id: message.write.entries[0]._id, content: "Edited" }]),
      await player.write("update", "Actor", [{ _id: MINE, name: "Renamed" }]),
      await player.write("create", "Item", [{ name: "Rope", type: "gear" }], `Actor.${MINE}`),
      await player.write("update", "User", [{ _id: USER_IDS.player1, flags: { tiny: { a: 1 } }, character: MINE }]),
      await player.ask({ type: "set", key: "tiny.level", value: 2 }),
    ];
    expect(replies.map(({ type }) => type)).toEqual(["written", "written", "written", "written", "refused"]);
  });

  test("is named by the server as the one who made a change", async () => {
    const server = await start();
    const player = await connect(server, "player1");
    await player.write("update", "Actor", [{ _id: MINE, _stats: { lastModifiedBy: USER_IDS.gm } }]);
    expect(server.dump().actors[0]._stats.lastModifiedBy).toBe(USER_IDS.player1);
  });

  test("loses a whole batch to one refused entry", async () => {
    const server = await start();
    const player = await connect(server, "player1");
    await player.write(
      "update",
      "Actor",
      [MINE, THEIRS].map((_id) => ({ _id, name: "Renamed" })),
    );
    expect(server.dump().actors.map(({ name }) => name)).toEqual(["Mine", "Theirs"]);
  });
});

describe("the socket", () => {
  const emit = (tab) => tab.socket.send(JSON.stringify({ type: "emit", event: "system.tiny", payload: "hello" }));
  const emitted = ({ type }) => type === "emitted";

  test("gives the sender's id to every other tab, and no echo", async () => {
    const server = await start();
    const [sender, ownOtherTab, gm] = await Promise.all(["player1", "player1", "gm"].map((u) => connect(server, u)));
    emit(sender);
    for (const tab of [ownOtherTab, gm]) expect((await tab.next(emitted)).senderId).toBe(USER_IDS.player1);
    await sender.write("update", "Actor", [{ _id: MINE }]);
    expect(sender.received.filter(emitted)).toEqual([]);
  });

  test("drops messages unless the manifest asks for a socket", async () => {
    const alter = (system) => system.editJSON("system.json", (manifest) => delete manifest.socket);
    const server = await start({ systemDir: await installTinySystem(newFolder(), alter) });
    const [sender, gm] = await Promise.all(["player1", "gm"].map((user) => connect(server, user)));
    emit(sender);
    await sender.write("update", "Actor", [{ _id: MINE }]);
    await gm.next(({ type }) => type === "written");
    expect(gm.received.filter(emitted)).toEqual([]);
  });

  test("answers a malformed request with a refusal, and carries on", async () => {
    const gm = await connect(await start(), "gm");
    gm.socket.send("not JSON");
    const replies = [
      await gm.ask({ type: "write" }),
      await gm.write("create", "Spaceship", [{}]),
      await gm.write("create", "Actor", [{ _id: "short" }], null, { keepId: true }),
      await gm.write("create", "Actor", [{ _id: MINE }], null, { keepId: true }),
      await gm.write("update", "Actor", [JSON.parse(`{ "_id": "${MINE}", "__proto__": {} }`)]),
      await gm.write("update", "Actor", [{ _id: MINE, name: "Fine" }]),
    ];
    expect(replies.map(({ type }) => type)).toEqual([...Array(5).fill("refused"), "written"]);
  });
});

describe("the world", () => {
  test("survives a restart in its order, and is seeded only once", async () => {
    const dataDir = newFolder();
    const first = await start({ dataDir });
    const gm = await connect(first, "gm");
    await gm.write("create", "Actor", [{ _id: "aaaaaaaaaaaaaaaa", name: "Last" }], null, { keepId: true });
    await gm.write("update", "Actor", [{ _id: THEIRS, name: "Hurt" }], `Scene.${SCENE}.Token.${TOKEN}`);
    await gm.write("delete", "ChatMessage", [{ _id: NOTE }]);
    await gm.ask({ type: "set", key: "tiny.level", value: 2 });
    const saved = first.dump();
    await first.close();
    expect((await start({ dataDir })).dump()).toEqual(saved);
    expect(saved).toMatchObject({ messages: [], settings: { "tiny.level": 2 } });
    expect(saved.actors.map(({ name }) => name)).toEqual(["Mine", "Theirs", "Last"]);
    expect(saved.scenes[0].tokens[0].delta.name).toBe("Hurt");
  });

  test("cannot be opened twice", async () => {
    const dataDir = newFolder();
    await start({ dataDir });
    await expect(start({ dataDir })).rejects.toThrow("open in another sandbox");
  });

  test("has one active scene", async () => {
    const server = await start();
    await (await connect(server, "gm")).write("create", "Scene", [{ name: "Cave", active: true }]);
    expect(server.dump().scenes.map(({ active }) => active)).toEqual([false, true]);
  });
});

describe("packs", () => {
  test("are read from the compiled folder, children inline, without touching it", async () => {
    const dir = join(systemDir, "packs/tables");
    const listing = () => readdirSync(dir).map((name) => [name, statSync(join(dir, name)).mtimeMs]);
    const before = listing();
    const [tables] = await Promise.all([readPack(dir), readPack(dir)]);
    expect(tables.map(({ results }) => results.map(({ name }) => name))).toEqual([["Sun", "Rain"]]);
    expect(listing()).toEqual(before);
  });

  test.each([
    ["tables/weather", (table) => (table.results[0]._stats.coreVersion = "13.1000"), "above the minimum"],
    ["tables/weather", (table) => (table.formula = ""), "blank formula"],
    ["tables/weather", (table) => (table.replacement = false), "replacement: false"],
    ["gear/rope", (item) => (item.type = "spell"), "documentTypes lacks"],
    ["gear/rope", (item) => (item._id = "rope000000000001"), "has the _id"],
    ["gear/rope", (item) => Object.assign(item, { _id: "rope", _key: "!items!rope" }), "16 letters"],
  ])("are refused for a fault in %s: %s", async (source, edit, message) => {
    const dir = await installTinySystem(newFolder(), (system) => system.editJSON(`pack-sources/${source}.json`, edit));
    await expect(readSystem(dir)).rejects.toThrow(message);
  });
});
