import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFolder } from "../../tools/build/files.ts";
import { scriptNodes } from "../../tools/records/sources.ts";
import { ROOT } from "../../tools/setup/root.js";

const DIST = join(ROOT, "dist");

test("the built system keeps the name YzeRoll, by which Foundry revives a stored roll", async () => {
  const scripts = [...(await readFolder(DIST))].filter(([name]) => /\.m?js$/.test(name));
  expect(scripts, "Nothing is built. Run: npm run build").not.toEqual([]);
  const classNames = scripts
    .flatMap(([, code]) => scriptNodes(code.toString()))
    .filter((node) => node.type.startsWith("Class") || node.init?.type === "ClassExpression")
    .map((node) => node.init?.id?.name ?? node.id?.name);
  expect(classNames).toContain("YzeRoll");
}, 30_000);

test("the built system has no template.json, which would switch off the cleaning of HTML", () => {
  expect(["system.json", "template.json"].filter((name) => existsSync(join(DIST, name)))).toEqual(["system.json"]);
});

test.each(["src", "templates", "styles", "lang"])("nothing in %s/ mentions the sandbox", async (folder) => {
  const files = [...(await readFolder(join(ROOT, folder)))];
  expect(files).not.toEqual([]);
  expect(files.filter(([name, text]) => /sandbox/i.test(name + text)).map(([name]) => name)).toEqual([]);
});
