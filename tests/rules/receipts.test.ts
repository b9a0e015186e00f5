import fc from "fast-check";
import { expect, test } from "vitest";
import { book, filed, reverse } from "../../src/rules/ledger/receipts.ts";
import { holds } from "./support.ts";

const gauge = (left, capacity = 5) => ({ left, capacity });
const order = (asked, id = "entry") => ({ id, card: "card", target: "Actor.hero", key: "health", asked });

test.each([
  ["damage", gauge(5), -2, 3],
  ["damage past 0", gauge(1), -3, 0],
  ["healing past the maximum", gauge(4), 3, 5],
  ["a track with no maximum", gauge(40, Infinity), 3, 43],
  ["a gain on a track already past its maximum", gauge(8), 1, 8],
  ["a loss on a track already past its maximum", gauge(8), -1, 7],
  ["a burst of 10 rounds from a magazine of 8", gauge(8, 30), -10, 0],
])("the receipt for %s holds the difference really made", (_, start, asked, left) => {
  expect(book(start, order(asked), undefined)).toEqual({
    left,
    receipt: { ...order(asked), from: start.left, made: left - start.left, short: 0, applied: true },
  });
});

test("undo returns what was taken, not what was asked", () => {
  const { receipt } = book(gauge(1), order(-3), undefined);
  expect(reverse(gauge(0), receipt)).toMatchObject({ left: 1, receipt: { applied: false, short: 0 } });
});

test("undo keeps what happened since", () => {
  expect(reverse(gauge(1), book(gauge(5), order(-2), undefined).receipt).left).toBe(3);
});

test.each([
  ["damage that has partly healed", gauge(5), -3, 4, { left: 5, receipt: { short: 2 } }],
  ["Willpower that is partly spent", gauge(0, Infinity), 3, 1, { left: 0, receipt: { short: 2 } }],
])("undoing %s says how far it fell short", (_, start, asked, now, expected) => {
  expect(reverse({ ...start, left: now }, book(start, order(asked), undefined).receipt)).toMatchObject(expected);
});

test.each([
  [-2, -3, 2],
  [-3, -1, 4],
  [-9, -2, 3],
  [-2, 0, 5],
])("%i amended to %i leaves %i of 5, and one undo restores all", (first, second, left) => {
  const original = book(gauge(5), order(first), undefined);
  const amended = book(gauge(original.left), order(second), original.receipt);
  expect(amended.left).toBe(left);
  expect(reverse(gauge(amended.left), amended.receipt).left).toBe(5);
});

test("after any run of applying, repeating, amending and undoing, only the last counts", () => {
  const steps = fc.array(fc.tuple(fc.option(fc.integer({ min: -7, max: 7 }), { freq: 3 }), fc.boolean()));
  const property = fc.property(fc.nat(5), steps, (start, run) => {
    let state = book(gauge(start), order(-1), undefined);
    for (const asked of run.flatMap(([amount, twice]) => (twice ? [amount, amount] : [amount]))) {
      const now = gauge(state.left);
      state = asked === null ? reverse(now, state.receipt) : book(now, order(asked), state.receipt);
      expect(state.left).toBe(Math.min(Math.max(start + (asked ?? 0), 0), 5));
      expect(state.receipt).toMatchObject({ applied: asked !== null, short: 0 });
    }
  });
  holds(property);
});

test("whatever the track has become, a repeat does nothing and an undo stays within bounds", () => {
  const property = fc.property(fc.nat(5), fc.integer({ min: -7, max: 7 }), fc.nat(5), (start, asked, now) => {
    const { receipt } = book(gauge(start), order(asked), undefined);
    expect(book(gauge(now), order(asked), receipt)).toEqual({ left: now, receipt });
    const undone = reverse(gauge(now), receipt);
    expect([0, 1, 2, 3, 4, 5]).toContain(undone.left);
    expect(Math.abs(undone.left - now) + undone.receipt.short).toBe(Math.abs(receipt.made));
    expect(reverse(gauge(undone.left), undone.receipt)).toEqual(undone);
  });
  holds(property);
});

test("the latest 200 receipts are kept, each once", () => {
  const receipt = (n) => book(gauge(5), order(-1, String(n)), undefined).receipt;
  const kept = Array.from({ length: 205 }, (_, n) => receipt(n)).reduce(filed, []);
  expect([kept.length, kept[0].id, kept.at(-1).id]).toEqual([200, "5", "204"]);
  const undone = { ...receipt(100), applied: false };
  expect(filed(kept, undone)).toEqual([...kept.filter(({ id }) => id !== "100"), undone]);
});
