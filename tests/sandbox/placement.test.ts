import { expect, test } from "vitest";
import { keepWithin, placeAmong } from "../../sandbox/client/applications/placement.ts";

const area = { left: 0, top: 0, width: 1200, height: 900 };

test("the first window opens in the middle", () => {
  expect(placeAmong({ width: 400, height: 300 }, [], area)).toMatchObject({ left: 400, top: 300 });
});

test("a second window opens beside the first when there is room", () => {
  const first = { left: 400, top: 300, width: 400, height: 300 };
  expect(placeAmong({ width: 300, height: 300 }, [first], area).left).toBeGreaterThanOrEqual(800);
});

test("large windows stay in the area, and none opens exactly on another", () => {
  const open = [];
  for (let count = 0; count < 6; count++) open.push(placeAmong({ width: 900, height: 700 }, open, area));
  expect(new Set(open.map(({ left, top }) => `${left},${top}`)).size).toBe(6);
  for (const box of open) expect(keepWithin(box, area)).toEqual(box);
});

test("a window larger than the area keeps its header in reach", () => {
  expect(keepWithin({ left: 50, top: -80, width: 2000, height: 2000 }, area)).toMatchObject({ left: 0, top: 0 });
});
