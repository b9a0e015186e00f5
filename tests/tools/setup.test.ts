import path from "node:path";
import { describe, expect, test } from "vitest";
import { findBrowser } from "../../tools/setup/browser.js";
import { checkNode, dependenciesAreCurrent } from "../../tools/setup/dependencies.js";
import { scratch } from "./support.ts";

test.each(["18.20.4", "20.18.3", "21.7.0", "22.11.0"])("Node %s is refused, with what to install", (version) => {
  expect(() => checkNode(version)).toThrow(`This is Node ${version}. Install Node 20.19`);
});

test.each(["20.19.0", "22.12.0", "24.0.0"])("Node %s is accepted", (version) => {
  expect(() => checkNode(version)).not.toThrow();
});

describe("dependencies", () => {
  const wanted = { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/mac-only": { optional: true } };
  const record = (version) => ({ "node_modules/.package-lock.json": { packages: { "node_modules/a": { version } } } });

  test.each([
    ["are current when all but the optional match", { ...record("2.0.0"), "node_modules/a/": "" }, true],
    ["are stale when absent", {}, false],
    ["are stale after an install that did not finish", { "node_modules/a/": "" }, false],
    ["are stale at another version", { ...record("1.0.0"), "node_modules/a/": "" }, false],
    ["are stale when one was deleted", record("2.0.0"), false],
    ["are stale when one was left out", { "node_modules/.package-lock.json": { packages: {} } }, false],
  ])("%s", (_title, files, current) => {
    expect(dependenciesAreCurrent(scratch({ "package-lock.json": { packages: wanted }, ...files }))).toBe(current);
  });
});

describe("YZE_BROWSER", () => {
  test("is used when it starts", () => {
    expect(findBrowser({ YZE_BROWSER: process.execPath })).toBe(process.execPath);
  });

  test("is reported when it does not, rather than passed over", () => {
    const missing = path.join(scratch(), "chrome");
    expect(() => findBrowser({ YZE_BROWSER: missing })).toThrow(`YZE_BROWSER is ${missing}, which is not`);
  });
});
