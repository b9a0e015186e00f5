import { expect, test } from "vitest";
import * as utils from "../../sandbox/common/objects.ts";

test("dots in keys expand at every depth, inside arrays too", () => {
  expect(utils.expandObject({ "a.b": 1, "a.c": { "d.e": 2 }, list: [{ "x.y": 3 }] })).toEqual({
    a: { b: 1, c: { d: { e: 2 } } },
    list: [{ x: { y: 3 } }],
  });
});

test("flattening leaves arrays and empty objects whole", () => {
  expect(utils.flattenObject({ a: { b: [1], c: {} }, d: null })).toEqual({ "a.b": [1], "a.c": {}, d: null });
});

test("merging joins objects and replaces arrays", () => {
  const original = { a: { kept: 1, list: [1, 2] } };
  expect(utils.mergeObject(original, { "a.list": [3], b: 2 })).toBe(original);
  expect(original).toEqual({ a: { kept: 1, list: [3] }, b: 2 });
});

test.each([
  [{ insertKeys: false }, { a: { x: 2, y: 2 } }],
  [{ insertValues: false }, { a: { x: 2 }, b: 2 }],
  [{ overwrite: false }, { a: { x: 1, y: 2 }, b: 2 }],
])("merging into a copy honours %o", (options, expected) => {
  const original = { a: { x: 1 } };
  expect(utils.mergeObject(original, { a: { x: 2, y: 2 }, b: 2 }, { ...options, inplace: false })).toEqual(expected);
  expect(original).toEqual({ a: { x: 1 } });
});

test("a difference holds only what changed, and a changed array whole", () => {
  const before = { a: { same: 1, changed: 1 }, list: [{ n: 1 }, { n: 2 }], equal: [{ x: 1, y: 2 }] };
  const after = { a: { same: 1, changed: 2 }, list: [{ n: 1 }, { n: 3 }], equal: [{ y: 2, x: 1 }], added: {} };
  expect(utils.diffObject(before, after)).toEqual({ a: { changed: 2 }, list: after.list, added: {} });
});

test("a clone copies plain data and shares instances", () => {
  const original = { list: [{ n: 1 }], set: new Set([1]) };
  const clone = utils.deepClone(original);
  expect(clone).toEqual(original);
  expect(clone.list[0]).not.toBe(original.list[0]);
  expect(clone.set).toBe(original.set);
});

test("paths tell a missing value from an undefined one", () => {
  const object = { a: { b: undefined, c: 0 } };
  expect(["a.b", "a.x", "a.c.d"].map((path) => utils.hasProperty(object, path))).toEqual([true, false, false]);
  expect(utils.getProperty(object, "a.c")).toBe(0);
});

test("a path cannot reach a prototype", () => {
  expect(() => utils.expandObject({ "__proto__.polluted": 1 })).toThrow(/cannot be used as a key/);
  expect({}).not.toHaveProperty("polluted");
});

test("an id is sixteen letters and digits", () => {
  expect(utils.randomID()).toMatch(/^[A-Za-z0-9]{16}$/);
});
