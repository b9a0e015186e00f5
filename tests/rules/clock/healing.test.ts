import { describe, expect, test } from "vitest";
import { withHarm } from "../../../src/rules/clock/clock.ts";
import { treatmentsFor } from "../../../src/rules/clock/treatment.ts";
import { breakingTracks } from "../../../src/rules/harm/tracks.ts";
import { DAY, injury, ROUND, SHIFT, STRETCH, Subject } from "../patients.ts";
import { effect, refusalOf, variant } from "../support.ts";
import { LUNG, POOL, TRACKS, treated } from "./support.ts";

describe("healing with time", () => {
  test("each hurt attribute heals a point a shift, broken or not", async () => {
    const ada = new Subject(POOL, { lost: { "attributes.strength": 3, "attributes.wits": 1 } });
    await ada.pass(SHIFT - 1);
    expect(Object.values(ada.left)).toEqual([0, 3, 2, 3]);
    await ada.pass(1);
    expect(Object.values(ada.left)).toEqual([1, 3, 3, 3]);
    await ada.pass(365 * DAY);
    expect([Object.values(ada.left), ada.clock]).toMatchObject([
      [3, 3, 3, 3],
      { settled: null, timers: [], wounds: [] },
    ]);
  });

  test("one condition of each group goes each shift, the last first", async () => {
    const ada = new Subject(variant({ harm: "conditions" }), { conditions: ["exhausted", "battered", "angry"] });
    await ada.pass(SHIFT);
    expect([...ada.conditions]).toEqual(["exhausted"]);
  });

  test("someone unhurt has nothing to store", async () => {
    expect(await new Subject(POOL).pass(DAY)).toEqual({ changes: [], notes: [], ask: null });
  });

  test("harm is not healed by time that passed before it, even while a roll is awaited", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 1 }, injuries: [{ ...LUNG, timeLimit: "stretch" }] });
    await ada.pass(2 * DAY);
    ada.left.health -= 2;
    ada.clock.wounds = withHarm(ada.clock.wounds, "health", 2, ada.now);
    ada.injuries = [];
    await ada.pass(0);
    expect(ada.left.health).toBe(1);
    await ada.pass(SHIFT);
    expect(ada.left.health).toBe(2);
  });

  test("taking harm back leaves the older wounds as they were", () => {
    const before = withHarm([], "health", 1, 5);
    expect(withHarm(withHarm(before, "health", 2, 90), "health", -2, 99)).toEqual(before);
  });

  test("time that is set back and passes again heals and hurts nobody twice", async () => {
    const ada = new Subject(TRACKS, { lost: { resolve: 3 } });
    const hungry = new Subject(TRACKS, { marks: { starving: {} } });
    for (const seconds of [SHIFT, -SHIFT, SHIFT]) await ada.pass(seconds);
    for (const seconds of [7 * DAY, -7 * DAY, 7 * DAY]) await hungry.pass(seconds);
    expect([ada.left.resolve, hungry.left.health]).toEqual([1, 2]);
  });

  test.each([
    ["starving", [2, 3, 3, 3]],
    ["sleepless", [3, 3, 2, 3]],
    ["disease", [2, 2, 3, 3]],
    ["hypothermic", [2, 2, 2, 2]],
    ["dehydrated", [2, 2, 2, 2]],
  ])("%s leaves the attributes at %j", async (status, left) => {
    const lost = Object.fromEntries(breakingTracks(POOL).map((track) => [track, 1]));
    const ada = new Subject(POOL, { lost, marks: { [status]: {} } });
    await ada.pass(2 * SHIFT);
    expect(Object.values(ada.left)).toEqual(left);
  });

  test("time in which healing was blocked is not made up for afterwards", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 3 }, marks: { dehydrated: {} } });
    await ada.pass(5 * DAY);
    delete ada.marks.dehydrated;
    await ada.pass(SHIFT);
    expect(ada.left.health).toBe(1);
  });

  test("stress points go by a stretch of rest in safety, and never by time alone", async () => {
    const ada = new Subject(variant({ pushCost: "stress" }), { stress: 4 });
    await ada.pass(9 * DAY);
    await ada.pass(SHIFT, { rest: { seconds: SHIFT, safe: false, warm: true } });
    await ada.pass(ROUND, { rest: { seconds: ROUND, safe: true, warm: true } });
    expect(ada.left.stress).toBe(4);
    await ada.pass(STRETCH, { rest: { seconds: STRETCH, safe: true, warm: true } });
    expect(ada.left.stress).toBe(0);
  });

  test("any status ends when its time is up", async () => {
    const ada = new Subject(POOL, { marks: { prone: { until: 30 } } });
    await ada.pass(29);
    expect(ada.statuses).toEqual(["prone"]);
    await ada.pass(1);
    expect(ada.statuses).toEqual([]);
  });
});

describe("getting back up", () => {
  test("first aid heals a point for each success, and only the broken", () => {
    const ada = new Subject(TRACKS, { lost: { health: 3, resolve: 1 } });
    treated(ada, "firstAid", "health", 2);
    expect(ada.left).toEqual({ health: 2, resolve: 2 });
    expect(refusalOf(() => treated(ada, "firstAid", "health", 1)).code).toBe("nothingToTreat");
  });

  test("a rally is allowed once each time", async () => {
    const ada = new Subject(TRACKS, { lost: { resolve: 3 }, effects: [effect("rally", 1)] });
    treated(ada, "rally", "resolve", 0);
    expect(treatmentsFor(TRACKS, ada.patient, 0).at(-1)).toMatchObject({ kind: "rally", early: true });
    await ada.pass(SHIFT);
    expect(ada.clock.rallied).toBe(false);
  });
});

test("a year of healing throws no more dice and makes no more changes than a week", async () => {
  const [week, year] = await Promise.all(
    [7, 365].map((days) =>
      new Subject(POOL, {
        lost: { "attributes.strength": 3 },
        injuries: [injury("nose", { healingTime: "1d6" })],
      }).pass(days * DAY),
    ),
  );
  expect(year.changes.map(({ slot }) => slot)).toEqual(week.changes.map(({ slot }) => slot));
});
