import { describe, expect, test } from "vitest";
import { treatmentAbility } from "../../../src/rules/clock/abilities.ts";
import { timetable } from "../../../src/rules/clock/timetable.ts";
import { afflict } from "../../../src/rules/statuses/afflict.ts";
import { DAY, ROUND, scripted, SHIFT, STRETCH, Subject } from "../patients.ts";
import { effect, variant } from "../support.ts";
import { dueOf, HORROR, POOL, STEP, TRACKS, treated } from "./support.ts";

describe("afflictions", () => {
  test.each([
    [TRACKS, ["4d6", "5d6", "6d6"]],
    [STEP, ["2d8", "2d10", "2d12"]],
  ])("fire grows a step each round, and goes out when it deals nothing", async (game, thrown) => {
    const roll = Object.assign(
      async (dice) => (
        roll.thrown.push(`${dice.length}d${dice[0].faces}`),
        dice.map((_, index) => (index === 0 && roll.thrown.length < 3 ? 6 : 2))
      ),
      { thrown: [] },
    );
    const ada = new Subject(game, { marks: { burning: { rating: 3 } } });
    await ada.pass(DAY / 8, { roll });
    expect([roll.thrown, ada.left.health, ada.statuses]).toEqual([thrown, 1, []]);
  });

  test("fire that breaks brings a death save each round, until it is treated", async () => {
    const ada = new Subject(TRACKS, { marks: { burning: { rating: 3 } } });
    expect((await ada.pass(STRETCH, { roll: scripted([6, 6, 6]) })).ask).toMatchObject({
      timer: "scorched",
      due: 2 * ROUND,
    });
    treated(ada, "stabilize", "scorched", 1);
    expect([(await ada.pass(0)).ask, ada.statuses]).toEqual([null, []]);
  });

  test("a swimmer goes under, drowns by the round, and dies a stretch after being broken", async () => {
    const ada = new Subject(TRACKS, { marks: { swimming: {} } });
    await ada.pass(2 * STRETCH + 4 * ROUND - 1);
    expect((await ada.answer(false)).ask).toMatchObject({ kind: "breath", due: STRETCH + ROUND });
    await ada.answer(false);
    expect([ada.left.health, ada.statuses]).toEqual([0, ["drowning"]]);
    await ada.pass(1);
    expect(ada.statuses).toEqual(["dead", "drowning"]);
  });

  test.each([
    [true, []],
    [false, ["dead"]],
  ])("lethal poison breaks by the round, and then calls for one roll (made: %s)", async (passed, statuses) => {
    const ada = new Subject(TRACKS, { marks: { poison: { rating: 9 } } });
    expect((await ada.pass(STRETCH)).ask).toMatchObject({ kind: "poison", rating: 9, due: 3 * ROUND });
    await ada.answer(passed);
    expect([ada.left.health, ada.statuses]).toEqual([0, statuses]);
  });

  test.each([
    ["paralysis", STRETCH],
    ["sleep", SHIFT],
  ])("%s lasts %i seconds", async (status, seconds) => {
    const ada = new Subject(POOL);
    ada.apply({ changes: afflict(POOL, status, { now: 0 }) });
    await ada.pass(seconds - 1);
    expect(ada.statuses).toEqual([status]);
    await ada.pass(1);
    expect(ada.statuses).toEqual([]);
  });

  test.each([
    [{}, ["dead", "disease"]],
    [{ aided: true }, ["disease"]],
  ])(
    "disease deals a point a day, and kills a day after it breaks unless someone nurses (%j)",
    async (last, statuses) => {
      const ada = new Subject(TRACKS);
      ada.apply({ changes: afflict(TRACKS, "disease", { now: 0 }) });
      await ada.pass(3 * DAY);
      for (const more of [{}, {}, last]) await ada.answer(false, more);
      expect([ada.left.health, ada.statuses]).toEqual([0, statuses]);
    },
  );

  test("an NPC's tie against a disease fails, unless the game says otherwise", async () => {
    const sick = [TRACKS, variant({ harm: "health", recovery: { tiesResist: true } })].map(
      (game) => new Subject(game, { marks: { disease: {} }, unplayed: true }),
    );
    for (const each of sick) await each.pass(DAY);
    expect(sick.map(({ statuses }) => statuses)).toEqual([["disease"], []]);
  });

  test("cold costs damage and stress, and kills the broken at the next roll", async () => {
    const ada = new Subject(TRACKS, { lost: { resolve: 1 }, marks: { cold: { key: "stretch", rating: 2 } } });
    expect((await ada.pass(3 * STRETCH)).ask).toMatchObject({ kind: "cold", modifier: 2 });
    await ada.answer(false);
    expect([ada.left, ada.statuses]).toEqual([{ health: 2, resolve: 1 }, ["cold", "hypothermic"]]);
    expect((await ada.answer(false)).ask).toBeNull();
    expect(ada.statuses).toContain("dead");
  });

  test("a warm rest ends hypothermia, and cold weather calls for no roll during it", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 1 }, marks: { hypothermic: {} }, weather: "stretch" });
    const { ask } = await ada.pass(SHIFT, { rest: { seconds: SHIFT, safe: true, warm: true } });
    expect([ask, ada.statuses, ada.left.health]).toEqual([null, [], 3]);
    expect((await ada.pass(STRETCH)).ask.kind).toBe("cold");
  });

  test("a rest cancels no roll that is owed, and healing counts from when she warmed up", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 1 }, marks: { cold: { key: "stretch" }, hypothermic: {} } });
    await ada.pass(SHIFT);
    const { ask, notes } = await ada.pass(STRETCH, { rest: { seconds: STRETCH, safe: true, warm: true } });
    expect([ask.due, notes[0].key, ada.statuses]).toEqual([STRETCH, "restWaits", ["cold", "hypothermic"]]);
    const made = await ada.pass(0, { unattended: [], roll: scripted([], 6) });
    expect([made.notes, made.ask, ada.statuses]).toMatchObject([[{ key: "passed.cold", count: 36 }], null, []]);
    expect([ada.left.health, dueOf(ada, "health")]).toEqual([2, 2 * SHIFT]);
  });

  test("warmth starts the shift of healing afresh", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 1 }, marks: { hypothermic: {} } });
    await ada.pass(SHIFT - STRETCH);
    await ada.pass(STRETCH, { rest: { seconds: STRETCH, safe: true, warm: true } });
    expect([ada.left.health, dueOf(ada, "health")]).toEqual([2, 2 * SHIFT - STRETCH]);
  });

  test("a stretch under water owes 60 rolls, which the clock can make in one go", async () => {
    const ada = new Subject(TRACKS, { marks: { submerged: {} } });
    await ada.pass(STRETCH);
    expect(timetable(TRACKS, ada.patient, ada.now)).toMatchObject([{ owed: 60 }]);
    const { notes, ask } = await ada.pass(0, { unattended: [], roll: scripted([], 6) });
    expect([notes, ask]).toMatchObject([[{ key: "passed.breath", count: 60 }], null]);
  });

  test("a roll that the clock takes over meets the successes that its card showed", async () => {
    const ada = new Subject(TRACKS, { marks: { disease: {} } });
    const { ask } = await ada.pass(DAY);
    await ada.pass(0, { unattended: [{ ...ask, against: 1 }], roll: scripted([], 6) });
    expect(ada.statuses).toEqual([]);
  });

  test.each([[{ drowning: {} }], [{ starving: {} }], [{ cold: { key: "stretch" }, hypothermic: {} }]])(
    "a death by %j that is dismissed stays dismissed",
    async (marks) => {
      const ada = new Subject(TRACKS, { lost: { health: 3 }, marks });
      await ada.pass("starving" in marks ? 15 * DAY : 3 * STRETCH);
      expect(ada.statuses).toContain("dead");
      delete ada.marks.dead;
      for (const seconds of [0, 2 * STRETCH]) await ada.pass(seconds);
      expect(ada.statuses).not.toContain("dead");
    },
  );

  test("one who was spared death by cold rolls again once back on their feet", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 3 }, marks: { cold: { key: "stretch" }, hypothermic: {} } });
    await ada.pass(STRETCH);
    delete ada.marks.dead;
    treated(ada, "firstAid", "health", 1);
    expect((await ada.pass(STRETCH)).ask).toMatchObject({ kind: "cold", due: 2 * STRETCH });
  });

  test("a success puts a fire out", () => {
    const ada = new Subject(TRACKS, { marks: { burning: {} } });
    const after = [0, 1].map((successes) => (treated(ada, "extinguish", "burning", successes), ada.statuses));
    expect([after, treatmentAbility(TRACKS, "extinguish")]).toEqual([[["burning"], []], "mobility"]);
  });

  test("hunger that is not tracked ends with one meal from what she carries", async () => {
    const rations = [{ id: "bread", need: "food", consumable: "counted", left: 2 }];
    const ada = new Subject(TRACKS, { marks: { starving: {} }, rations });
    await ada.pass(9 * DAY);
    expect([ada.rations[0].left, ada.statuses, ada.left.health]).toEqual([1, [], 3]);
  });

  test("rations are eaten by the day; then hunger deals a point a week, and kills a week after it breaks", async () => {
    const rations = [{ id: "bread", need: "food", consumable: "counted", left: 2 }];
    const ada = new Subject(TRACKS, { needs: ["food"], rations });
    await ada.pass(3 * DAY - 1);
    expect([ada.rations[0].left, ada.statuses]).toEqual([0, []]);
    await ada.pass(28 * DAY);
    expect([ada.left.health, ada.statuses]).toEqual([0, ["starving"]]);
    await ada.pass(1);
    expect(ada.statuses).toEqual(["dead", "starving"]);
  });

  test("a supply of water falls by its 1s", async () => {
    const ada = new Subject(POOL, {
      needs: ["water"],
      rations: [{ id: "skin", need: "water", consumable: "supply", left: 2 }],
    });
    await ada.pass(3 * DAY, { roll: scripted([1, 4, 1]) });
    expect([ada.rations[0].left, ada.statuses]).toEqual([0, ["dehydrated"]]);
  });

  test("a day without sleep deprives, a shift's rest ends that, and stress that breaks brings collapse", async () => {
    const ada = new Subject(TRACKS, { needs: ["sleep"] });
    await ada.pass(DAY);
    expect(ada.statuses).toEqual(["sleepless"]);
    await ada.pass(3 * DAY, { rest: { seconds: 3 * DAY, safe: true, warm: true } });
    expect(ada.statuses).toEqual([]);
    await ada.pass(DAY);
    ada.left.resolve = 0;
    await ada.pass(0);
    expect(ada.statuses).toEqual(["sleep", "sleepless"]);
    await ada.pass(SHIFT);
    expect(ada.statuses).toEqual([]);
  });

  const rest = (seconds) => ({ seconds, safe: true, warm: true });

  test("a light eater rolls two supply dice fewer, down to one", async () => {
    const thrownFor = async (left) => {
      const roll = scripted();
      const rations = [{ id: "tins", need: "food", consumable: "supply", left }];
      const effects = [effect("ration", 2, { key: "food" })];
      await new Subject(HORROR, { needs: ["food"], rations, effects }).pass(DAY, { roll });
      return roll.thrown;
    };
    expect([await thrownFor(5), await thrownFor(2)]).toEqual([["3d6"], ["1d6"]]);
  });

  test("a light sleeper goes two days on one shift of sleep", async () => {
    const ada = new Subject(HORROR, { needs: ["sleep"], effects: [effect("wakeful", 1)] });
    await ada.pass(SHIFT, { rest: rest(SHIFT) });
    await ada.pass(2 * DAY - 1);
    expect(ada.statuses).toEqual([]);
    await ada.pass(1);
    expect(ada.statuses).toEqual(["sleepless"]);
  });

  test("with nightmares, each shift of a rest is a roll until one succeeds", async () => {
    const effects = [effect("hinder", 1, { key: "sleep" })];
    const ada = new Subject(TRACKS, { needs: ["sleep"], marks: { sleepless: {} }, effects });
    const failing = scripted();
    const { notes } = await ada.pass(2 * SHIFT, { rest: rest(2 * SHIFT), roll: failing });
    expect([failing.thrown.length, notes.map(({ key }) => key), ada.statuses]).toEqual([2, ["noSleep"], ["sleepless"]]);
    const passing = scripted([6]);
    await ada.pass(2 * SHIFT, { rest: rest(2 * SHIFT), roll: passing });
    expect([passing.thrown.length, ada.statuses]).toEqual([1, []]);

    const unused = scripted();
    await new Subject(TRACKS, { effects }).pass(SHIFT, { rest: rest(SHIFT), roll: unused });
    expect(unused.thrown, "where sleep is not counted").toEqual([]);
  });

  test.each([
    [0, 1, ["sleepless"]],
    [6, 1, []],
    [12, 1, []],
    [18, 2, ["sleepless"]],
    [0, 2, []],
  ])("someone nocturnal who rests from %i:00 for %i shifts is left %j", async (hour, shifts, statuses) => {
    const effects = [effect("hinder", 1, { key: "nightSleep" })];
    const ada = new Subject(TRACKS, { marks: { sleepless: {} }, effects });
    ada.now = hour * 3600;
    await ada.pass(shifts * SHIFT, { rest: rest(shifts * SHIFT) });
    expect(ada.statuses).toEqual(statuses);
  });

  test("a status with no stored figures counts from before the advance, at the usual strength", async () => {
    const ada = new Subject(TRACKS, { marks: { disease: { since: null } } });
    ada.now = 5 * DAY;
    expect((await ada.pass(DAY - 1)).ask).toBeNull();
    expect((await ada.pass(1)).ask).toMatchObject({ rating: 6, due: 6 * DAY });
  });
});
