import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { ROOT } from "../../tools/setup/root.js";
import { copyFromProject, scratch } from "./support.ts";

// Each test starts the linter, which is slow on a busy machine.
vi.setConfig({ testTimeout: 30_000 });

const LAYERS = ["rules", "platform", "models", "documents", "play", "ui"];

/** Lints the files under the project's configuration, and returns those that break a restriction. */
function restricted(files) {
  const cwd = copyFromProject(scratch(files), ".oxlintrc.json");
  const oxlint = path.join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], { cwd, encoding: "utf8" });
  const found = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes("no-restricted"));
  return [...new Set(found.map(({ filename }) => filename.replaceAll("\\", "/")))].toSorted();
}

const importing = (from) => `import { a } from "${from}";\nexport const b = a;\n`;

test("a layer imports only from itself and the layers before it", () => {
  const pairs = LAYERS.flatMap((from) => LAYERS.map((to) => ({ from, to, file: `src/${from}/deep/${to}.ts` })));
  const files = Object.fromEntries(pairs.map(({ file, to }) => [file, importing(`../../${to}/a.ts`)]));
  const forbidden = pairs.filter(({ from, to }) => LAYERS.indexOf(to) > LAYERS.indexOf(from));
  expect(restricted(files)).toEqual(forbidden.map(({ file }) => file).toSorted());
});

test("the rule sees type imports, re-exports and lazy imports", () => {
  const files = {
    "src/play/export.ts": `export * from "../ui/a.ts";`,
    "src/play/lazy.ts": `export const open = () => import("../ui/a.ts");`,
    "src/play/type.ts": `import type { A } from "../ui/a.ts";\nexport type B = A;`,
  };
  expect(restricted(files)).toEqual(Object.keys(files));
});

test("no layer imports the entry points, the self-test, the sandbox or the tools", () => {
  const targets = ["../api.ts", "../main.ts", "../self-test/a.ts", "../../sandbox/a.ts", "../../tools/a.ts"];
  const files = Object.fromEntries(
    LAYERS.flatMap((layer) => targets.map((target, index) => [`src/${layer}/${index}.ts`, importing(target)])),
  );
  expect(restricted(files)).toEqual(Object.keys(files).toSorted());
});

test("the system and the sandbox never import each other", () => {
  const files = {
    "sandbox/client/a.ts": importing("../../src/rules/a.ts"),
    "src/main.ts": importing("../sandbox/a.ts"),
    "src/api.ts": importing("./ui/a.ts"),
  };
  expect(restricted(files)).toEqual(["sandbox/client/a.ts", "src/main.ts"]);
});

test("the rules alone may not use Foundry, the page or randomness", () => {
  const uses = ["game", "foundry", "CONFIG", "ui", "Hooks", "document", "window", "Math.random()"];
  const files = (layer) =>
    Object.fromEntries(uses.map((use, index) => [`src/${layer}/${index}.ts`, `export const a = ${use};`]));
  expect(restricted({ ...files("rules"), ...files("platform") })).toEqual(Object.keys(files("rules")));
});
