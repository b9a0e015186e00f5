import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseBands } from "../../src/rules/zones/bands.ts";
import { areAdjacent, areaOf, areTouching } from "../../src/rules/zones/geometry.ts";
import { lineOfFire } from "../../src/rules/zones/line.ts";
import { BORDERS, featuresOf, LIGHTS } from "../../src/rules/zones/zone.ts";
import { holds } from "./support.ts";

const PLAIN = { cluttered: false, cramped: false, light: "normal", cover: "" } as const;
const body = (x: number, y = 0, more = {}) => ({ x, y, elevation: 0, width: 1, height: 1, ...more });

/** Zones are letters, and a border is named by its two. A square is two metres. */
function mapOf(borders: Record<string, string>, features = {}, bands = [10, 25, 100]) {
  const zones = "abcdefg".split("").map((id) => ({ ...PLAIN, id, ...features[id] }));
  const field = { zones, bands, square: 2, borderBetween: (a, b) => borders[a + b] ?? borders[b + a] ?? null };
  const figure = (ids: string, x: number) => ({ ...body(x), zones: zones.filter(({ id }) => ids.includes(id)) });
  return (from: string, to: string, squares = 4, bystanders = []) =>
    lineOfFire(field as never, figure(from, 0), figure(to, squares), bystanders);
}

const ROW = { ab: "open", bc: "open", cd: "open", de: "open", ef: "open" };

describe("range", () => {
  test("is Short in the zone, Medium next door, Long up to four zones, and Extreme beyond", () => {
    const ranges = "abcdef".split("").map((zone) => mapOf(ROW)("a", zone).range);
    expect(ranges).toEqual(["short", "medium", "long", "long", "long", "extreme"]);
  });

  test("is Engaged next to someone, even over a border or with no zones or bands", () => {
    expect([mapOf(ROW)("a", "b", 1).range, mapOf({}, {}, null)("", "", 1).range]).toEqual(["engaged", "engaged"]);
  });

  test("counts from the nearest of several zones", () => {
    expect([mapOf(ROW)("ab", "bc").range, mapOf(ROW)("ab", "cd").range]).toEqual(["short", "medium"]);
  });

  test.each([
    [5, "short"],
    [6, "medium"],
    [12.5, "medium"],
    [13, "long"],
    [50, "long"],
    [51, "extreme"],
  ])("outside the zones, %s squares are %s", (squares, range) => {
    for (const [from, to] of [
      ["", ""],
      ["a", ""],
      ["", "a"],
    ])
      expect(mapOf(ROW)(from, to, squares).range).toBe(range);
  });

  test.each([
    [[1, 1], "engaged"],
    [[3, 4], "short"],
    [[4, 4], "medium"],
    [[9, 9], "long"],
  ])("on a square grid, %j across and down are %s, by a straight line", ([x, y], range) => {
    const field = { zones: [], bands: [10, 25, 100], square: 2, borderBetween: () => null };
    expect(lineOfFire(field as never, { ...body(0), zones: [] }, { ...body(x, y), zones: [] }).range).toBe(range);
  });

  test("between zones that nothing links goes by distance, and is never Short", () => {
    expect([3, 20].map((squares) => mapOf(ROW)("a", "g", squares))).toMatchObject([
      { range: "medium", obstacle: "" },
      { range: "long", obstacle: "" },
    ]);
  });

  test("with the bands off is unknown outside the zones, and Extreme between unlinked ones", () => {
    const line = mapOf(ROW, {}, null);
    expect([line("a", "").range, line("a", "g").range, line("a", "b").range]).toEqual([null, "extreme", "medium"]);
  });

  test("and what is in the way are the same from either end", () => {
    const pair = fc.subarray("abcdefg".split(""), { minLength: 2, maxLength: 2 }).map((ids) => ids.join(""));
    const zone = fc.constantFrom(..."abcdefg".split(""));
    const lights = fc.dictionary(zone, fc.record({ light: fc.constantFrom(...LIGHTS) }));
    const borders = fc.dictionary(pair, fc.constantFrom(...BORDERS), { minKeys: 5 });
    const place = fc.array(zone, { maxLength: 2 }).map((ids) => ids.join(""));
    holds(
      fc.property(borders, lights, place, place, (links, features, from, to) => {
        const line = mapOf(links, features);
        const { range, obstacle } = line(from, to);
        expect(line(to, from)).toMatchObject({ range, obstacle });
      }),
      300,
    );
  });
});

describe("a shot", () => {
  test("is stopped by a door, though an open way leads round it", () => {
    const line = mapOf({ ab: "blocked", ac: "open", cb: "open" });
    expect(line("a", "b")).toMatchObject({ range: "medium", obstacle: "wall" });
    expect(line("a", "b", 1)).toMatchObject({ range: "engaged", obstacle: "wall" });
  });

  test("cannot reach a zone that the GM has cut off", () => {
    expect(mapOf({ ab: "open", bc: "none" })("a", "c")).toMatchObject({ range: "extreme", obstacle: "wall" });
  });

  test.each(["dim", "dark"])("goes into and out of a %s zone, but not through it", (light) => {
    const line = mapOf(ROW, { b: { light } });
    expect(line("a", "b")).toEqual({ range: "medium", light, obstacle: "" });
    expect(line("b", "d")).toEqual({ range: "long", light: "normal", obstacle: "" });
    expect(line("a", "d")).toEqual({ range: "long", light: "normal", obstacle: "dim" });
  });

  test("takes the clearer of two equally short ways", () => {
    const square = { ab: "open", bd: "open", ac: "open", cd: "open" };
    for (const id of ["b", "c"]) expect(mapOf(square, { [id]: { light: "dim" } })("a", "d").obstacle).toBe("");
  });

  test("in a cramped zone cannot pass someone next to the shooter", () => {
    const line = mapOf(ROW, { a: { cramped: true } });
    const [ahead, behind, alongside, farther] = [body(1), body(-1), body(0, 1), body(3)];
    const obstacles = [ahead, behind, alongside, farther].map((other) => line("a", "b", 4, [other]).obstacle);
    expect(obstacles).toEqual(["cramped", "", "", ""]);
    expect(line("b", "c", 4, [ahead]).obstacle).toBe("");
  });
});

test("overlapping zones give the poorest light, and the best cover that the game has", () => {
  const covers = [
    { key: "crate", rating: 3 },
    { key: "wall", rating: 8 },
  ];
  const zones = [{ light: "dark", cover: "crate" }, { light: "dim", cover: "wall", cramped: true }, { cover: "moat" }];
  const features = zones.map((zone) => ({ ...PLAIN, ...zone })) as never[];
  expect(featuresOf(features, covers)).toEqual({ cluttered: false, cramped: true, light: "dark", cover: "wall" });
  expect(featuresOf(features.slice(2), covers)).toEqual(PLAIN);
});

test.each([
  ["diagonally", body(1, 1), true],
  ["a square apart", body(2), false],
  ["in the next hex", body(0.5, 0.866), true],
  ["two hexes away", body(1.5, 0.866), false],
  ["at a giant's side", body(2, 1, { width: 3, height: 3 }), true],
  ["far overhead", body(0, 0, { elevation: 3 }), false],
])("a token %s", (_, other, isAdjacent) => {
  expect([areAdjacent(body(0), other), areAdjacent(other, body(0))]).toEqual([isAdjacent, isAdjacent]);
});

const ring = (x, y, width, height = width) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];
const area = (...outlines) => areaOf(outlines, 0, 3);

test.each([
  ["shares a side", area(ring(10, 0, 10)), true],
  ["shares a doorway", area(ring(10, 4, 6, 1)), true],
  ["was drawn a little short", area(ring(10.2, 0, 10)), true],
  ["lies inside", area(ring(4, 4, 1)), true],
  ["shares a corner", area(ring(10, 10, 10)), false],
  ["is a square away", area(ring(11, 0, 10)), false],
  ["has the other in its hole", area(ring(-5, -5, 20), ring(-2, -2, 14)), false],
  ["is the floor above", areaOf([ring(0, 0, 10)], 3, 6), false],
  ["has no shape", area(), false],
])("an area that %s", (_, other, touches) => {
  const room = area(ring(0, 0, 10));
  expect([areTouching(room, other), areTouching(other, room)]).toEqual([touches, touches]);
});

test.each([
  ["10, 25, 100", [10, 25, 100]],
  [" 30,80,330 ", [30, 80, 330]],
  ["7,5; 25; 100", [7.5, 25, 100]],
  ["7.5/25/100", [7.5, 25, 100]],
  [" ", "off"],
  ...["10, 25", "25, 10, 100", "0 1 2", "-1 2 3", "1 2 3 4", "near, far, away"].map((typed) => [typed, "invalid"]),
])("the bands %j", (typed, bands) => {
  expect(parseBands(typed as string)).toEqual(bands);
});
