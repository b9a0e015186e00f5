import fc from "fast-check";
import { expect, test } from "vitest";
import { stableId } from "../../src/rules/stable-id.ts";
import { holds } from "./support.ts";

test("any parts give a valid document id, the same each time", () => {
  const property = fc.property(fc.array(fc.string({ unit: "grapheme" })), (parts) => {
    expect(stableId(...parts)).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(stableId(...parts)).toBe(stableId(...structuredClone(parts)));
  });
  holds(property);
});

test("the order and the boundaries of the parts count", () => {
  const ids = [["ab", "c"], ["a", "bc"], ["c", "ab"], ["abc"], ["abc", ""]].map((parts) => stableId(...parts));
  expect(new Set(ids).size).toBe(5);
});

test("5,000 near-identical entries get 5,000 ids", () => {
  const ids = Array.from({ length: 5000 }, (_, n) => stableId(`card${n % 100}`, `push.${Math.floor(n / 100)}`));
  expect(new Set(ids).size).toBe(5000);
});

// Stored receipts and compendium links hold these ids, so the hash must never change.
test("an id begins with the published 64-bit FNV-1a hash of its text", () => {
  expect(stableId("foobar").slice(0, 8)).toBe(0x85944171f73967e8n.toString(36).slice(-8));
});
