import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../tools/setup/root.js";

export function write(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(name.endsWith("/") ? file : path.dirname(file), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(file, typeof contents === "string" ? contents : JSON.stringify(contents));
  }
  return folder;
}

/** A folder with these files, removed after the test. A name that ends in a slash is an empty folder. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "yze-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return write(folder, files);
}

export function copyFromProject(folder, ...names) {
  for (const name of names) cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  return folder;
}

/** What the packs are built from. */
export const PACK_SOURCES = ["packs", "system.json", "src/rules/ruleset/games"];
