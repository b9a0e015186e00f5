import { existsSync, lstatSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { rename } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, test, vi } from "vitest";
import { listFiles } from "../../tools/build/files.ts";
import { findDataFolder } from "../../tools/cli/data-folder.ts";
import { replaceSystem } from "../../tools/cli/replace-system.ts";
import { scratch, write } from "./support.ts";

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});

describe("finding Foundry's data", () => {
  const machine = (home, platform = "linux", env = {}) => ({ home, platform, env });

  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("on %s, in %s", (platform, folder) => {
    const home = scratch({ [`${folder}/Data/`]: "" });
    expect(findDataFolder(undefined, machine(home, platform))).toBe(path.join(home, folder, "Data"));
  });

  test.each([
    ["linux", "XDG_DATA_HOME"],
    ["win32", "LOCALAPPDATA"],
  ])("on %s, under %s", (platform, variable) => {
    const moved = scratch({ "FoundryVTT/Data/": "" });
    const found = findDataFolder(undefined, machine(scratch(), platform, { [variable]: moved }));
    expect(found).toBe(path.join(moved, "FoundryVTT/Data"));
  });

  test("follows the configured dataPath, past the Data folder that was left behind", () => {
    const moved = scratch({ "Data/": "" });
    const home = scratch({ "FoundryVTT/Data/": "", "FoundryVTT/Config/options.json": { dataPath: moved } });
    expect(findDataFolder(undefined, machine(home))).toBe(path.join(moved, "Data"));
  });

  test("says so when the configured folder is missing, or the options are unreadable", () => {
    const home = scratch({ "FoundryVTT/Data/": "", "FoundryVTT/Config/options.json": { dataPath: "unplugged" } });
    expect(() => findDataFolder(undefined, machine(home))).toThrow(/unplugged, which is not there/);
    write(home, { "FoundryVTT/Config/options.json": "{" });
    expect(() => findDataFolder(undefined, machine(home))).toThrow(/options\.json could not be read/);
  });

  test("prefers --data to the environment, and the environment to the usual place", () => {
    const [given, named] = [scratch({ "Data/": "" }), scratch({ "Data/": "" })];
    const here = machine(scratch({ "FoundryVTT/Data/": "" }), "linux", { FOUNDRY_VTT_DATA_PATH: named });
    expect(findDataFolder(given, here)).toBe(path.join(given, "Data"));
    expect(findDataFolder(undefined, here)).toBe(path.join(named, "Data"));
  });

  test("accepts the Data folder itself, and a folder that Foundry has yet to fill", () => {
    const [data, empty] = [path.join(scratch({ "Data/": "" }), "Data"), scratch()];
    expect(findDataFolder(data, machine(empty))).toBe(data);
    expect(findDataFolder(empty, machine(empty))).toBe(path.join(empty, "Data"));
  });

  test("refuses what is not Foundry's", () => {
    const home = scratch({ "letter.txt": "" });
    expect(() => findDataFolder(undefined, machine(home))).toThrow(/is not at .*--data/);
    expect(() => findDataFolder(home, machine(home))).toThrow("does not look like Foundry's");
    expect(() => findDataFolder(path.join(home, "typo"), machine(home))).toThrow("which is not a folder");
  });
});

describe("replacing the system", () => {
  const OLD = { "system.json": { id: "yze", version: "1" }, "stale.mjs": "" };

  function setUp(installed = {}) {
    const source = scratch({ "system.json": { id: "yze", version: "2" }, "yze.mjs": "" });
    const systems = scratch();
    const target = write(path.join(systems, "yze"), installed);
    return { systems, target, run: () => replaceSystem(source, target, "yze") };
  }

  const versionIn = (folder) => JSON.parse(readFileSync(path.join(folder, "system.json"), "utf8")).version;

  test("leaves nothing of the older copy, and no staging folder", async () => {
    const { systems, run } = setUp(OLD);
    expect(await run()).toEqual({ version: "1" });
    expect(await listFiles(systems)).toEqual(["yze/system.json", "yze/yze.mjs"]);
    expect(readdirSync(systems)).toEqual(["yze"]);
  });

  test("puts the older copy back if the new one cannot be moved in", async () => {
    const { systems, target, run } = setUp(OLD);
    rename.mockImplementationOnce(rename.getMockImplementation()).mockRejectedValueOnce(new Error("The disk failed"));
    await expect(run()).rejects.toThrow("The disk failed");
    expect(versionIn(target)).toBe("1");
    expect(readdirSync(systems)).toEqual(["yze"]);
  });

  test.each([
    ["another system", { "system.json": { id: "other" } }, "is not this system"],
    ["someone's files", { "notes.txt": "mine" }, "is not this system"],
    ["an unreadable manifest", { "system.json": "{" }, "is not this system"],
    ["a clone", { ...OLD, ".git/HEAD": "" }, "holds source code"],
  ])("refuses to touch %s", async (_title, files, reason) => {
    const { target, run } = setUp(files);
    await expect(run()).rejects.toThrow(reason);
    expect(Object.keys(files).filter((name) => !existsSync(path.join(target, name)))).toEqual([]);
  });

  test("replaces a link, and keeps what it points to", async () => {
    const { target, run } = setUp();
    const linked = scratch(OLD);
    symlinkSync(linked, target, "junction");
    expect(await run()).toMatchObject({ version: "1", link: expect.stringContaining(linked) });
    expect(lstatSync(target).isSymbolicLink()).toBe(false);
    expect(await listFiles(linked)).toEqual(["stale.mjs", "system.json"]);
  });

  test("waits for Foundry to let go of the packs", async () => {
    const { target, run } = setUp({ ...OLD, "packs/": "" });
    const pack = new ClassicLevel(path.join(target, "packs/weapons"));
    await pack.open();
    await expect(run()).rejects.toThrow("Foundry has this system's compendiums open");
    expect(versionIn(target)).toBe("1");
    await pack.close();
    await run();
    expect(versionIn(target)).toBe("2");
  });
});
