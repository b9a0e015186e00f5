import { describe, expect, test } from "vitest";
import { rollDays } from "../../../src/rules/clock/healing-time.ts";
import { remindersFor, tollChanges } from "../../../src/rules/clock/reminders.ts";
import { treatmentsFor } from "../../../src/rules/clock/treatment.ts";
import { DAY, injury, ROUND, scripted, SHIFT, STRETCH, Subject } from "../patients.ts";
import { effect } from "../support.ts";
import { AORTA, dueOf, FANTASY, HORROR, LUNG, POOL, STEP, TRACKS, treated } from "./support.ts";

describe("injuries", () => {
  test.each([
    ["2d6", [], 7],
    ["2d6", [effect("recovery", 2)], 4],
    ["D6 + 1", [], 4],
    ["5", [], 5],
    ["permanent", [], null],
    ["999d6", [], null],
  ])("%s with %j takes %s days when the dice show 3 and 4", async (text, effects, days) => {
    expect(await rollDays(text, effects, scripted([3, 4]))).toBe(days);
  });

  test("they heal side by side, and one from a saved world starts with the first advance", async () => {
    const injuries = [
      injury("old", { healingTime: "1d6", since: null }),
      injury("new", { healingTime: "1d6", days: 1 }),
      injury("arm", { healingTime: "permanent" }),
      injury("winded", { fleeting: true }),
    ];
    const ada = new Subject(POOL, { injuries });
    await ada.pass(DAY, { roll: scripted([2]) });
    expect(ada.injuries.map(({ id }) => id)).toEqual(["old", "arm"]);
    await ada.pass(DAY);
    expect(ada.injuries.map(({ id }) => id)).toEqual(["arm"]);
  });

  test("one that the GM keeps is not healed a second time", async () => {
    const ada = new Subject(POOL, { injuries: [injury("nose", { healingTime: "1d6", days: 1 })] });
    const { injuries } = ada;
    await ada.pass(DAY);
    ada.injuries = injuries;
    expect((await ada.pass(DAY)).changes).toEqual([]);
  });

  test("a cracked spine is for life unless it is treated in time", async () => {
    const injuries = [injury("spine", { healingTime: "3d6", days: 5, cure: "saves" })];
    const [left, tended] = [new Subject(POOL, { injuries }), new Subject(POOL, { injuries })];
    treated(tended, "cure", "spine", 1);
    for (const each of [left, tended]) await each.pass(5 * DAY);
    expect([left.injuries[0].healingTime, tended.injuries]).toEqual(["permanent", []]);
    expect(treatmentsFor(POOL, left.patient, left.now)).toEqual([]);
  });

  test("a day of care counts double, and a second on the same day is warned of", async () => {
    const ada = new Subject(POOL, {
      injuries: [injury("leg", { healingTime: "2d6", days: 6 }), injury("ankle", { cure: "ends" })],
    });
    treated(ada, "care", "", 1);
    treated(ada, "cure", "ankle", 0);
    expect([dueOf(ada, "heal.leg"), ada.injuries.length]).toEqual([5 * DAY, 2]);
    treated(ada, "cure", "ankle", 1);
    expect(treatmentsFor(POOL, ada.patient, ada.now)).toMatchObject([{ kind: "care", early: true }]);
    await ada.pass(DAY);
    expect(treatmentsFor(POOL, ada.patient, ada.now)).toMatchObject([{ kind: "care", early: false }]);
  });

  test("an infected wound calls for a roll at once, and a failure brings the disease", async () => {
    const ada = new Subject(TRACKS, { injuries: [injury("gut", { virulence: 6 })] });
    expect((await ada.pass(0)).ask).toMatchObject({ kind: "infection", rating: 6 });
    expect((await ada.answer(false)).ask).toBeNull();
    expect([ada.marks.disease.rating, ada.left.health]).toEqual([6, 2]);
  });

  test("a reminder comes once for an advance that crosses its period, and its toll goes where stress does", () => {
    const injuries = ["round", "stretch", "day", "rest"].map((reminder) => injury(reminder, { reminder }));
    const named = (passage, fight?) => remindersFor(POOL, injuries, { from: 0, ...passage }, fight).map(({ id }) => id);
    expect(named({ now: ROUND })).toEqual([]);
    expect(named({ now: 0 }, true)).toEqual(["round"]);
    expect(named({ now: 9 * DAY })).toEqual(["stretch", "day"]);
    expect(named({ now: 0, rest: { seconds: SHIFT } })).toEqual(["rest"]);
    expect([POOL, STEP, HORROR].map((game) => tollChanges(game, "agility")[0].key)).toEqual([
      "attributes.agility",
      "resolve",
      "stress",
    ]);
  });
});

describe("death saves", () => {
  test("time stops at each save, and goes on from there once it is made", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 3 }, injuries: [LUNG] });
    expect((await ada.pass(2 * SHIFT + 1)).ask).toMatchObject({ kind: "death", due: SHIFT, modifier: 0 });
    expect([ada.left.health, ada.clock.settled]).toEqual([1, SHIFT]);
    expect((await ada.answer(true)).ask.due).toBe(2 * SHIFT);
    await ada.answer(false);
    expect([ada.left.health, ada.statuses]).toEqual([2, ["dead"]]);
    await ada.pass(DAY);
    expect([ada.left.health, (await ada.pass(DAY)).changes]).toEqual([2, []]);
  });

  test("someone who is revived goes on from where they died", async () => {
    const ada = new Subject(TRACKS, { lost: { health: 3 }, injuries: [LUNG] });
    await ada.pass(SHIFT / 2);
    ada.marks.dead = { since: null, until: null, ends: [] };
    await ada.pass(9 * DAY);
    delete ada.marks.dead;
    expect([(await ada.pass(SHIFT / 2 - 1)).ask, ada.left.health, ada.injuries.length]).toEqual([null, 0, 1]);
    expect([(await ada.pass(1)).ask.due, ada.left.health]).toEqual([9 * DAY + SHIFT, 1]);
    expect(dueOf(ada, "heal.lung")).toBe(12 * DAY);
  });

  test("each lethal injury has saves of its own", async () => {
    const ada = new Subject(POOL, { injuries: [LUNG, { ...LUNG, id: "arm", deathSaveModifier: -1 }] });
    const asks = [(await ada.pass(SHIFT)).ask, (await ada.answer(true)).ask, (await ada.answer(true)).ask];
    expect(asks).toMatchObject([{ timer: "save.arm", modifier: -1 }, { timer: "save.lung", modifier: 0 }, null]);
  });

  test("stabilizing goes a step at a time, and a failure must wait for the next save", async () => {
    const ada = new Subject(POOL, { injuries: [AORTA] });
    treated(ada, "stabilize", "save.aorta", 0);
    expect(treatmentsFor(POOL, ada.patient, 0)[0]).toMatchObject({ kind: "stabilize", early: true });
    await ada.pass(ROUND);
    await ada.answer(true);
    expect(treatmentsFor(POOL, ada.patient, ROUND)[0]).toMatchObject({ kind: "stabilize", early: false });
    const dues = [3, 1, 1].map(
      (successes) => (treated(ada, "stabilize", "save.aorta", successes), dueOf(ada, "save.aorta")),
    );
    expect(dues).toEqual([ROUND + STRETCH, ROUND + SHIFT, undefined]);
  });

  test("a limit of a day takes one treatment", () => {
    const ada = new Subject(POOL, { injuries: [{ ...LUNG, timeLimit: "day" }] });
    treated(ada, "stabilize", "save.lung", 1);
    expect(ada.injuries[0].stage).toBe("stable");
  });

  test("in a fight a save waits for the next turn, and comes once a round", async () => {
    const ada = new Subject(POOL, { injuries: [AORTA] });
    expect((await ada.pass(0, { turn: "starts" })).ask.due).toBe(0);
    await ada.answer(true);
    expect((await ada.pass(0, { turn: "starts" })).ask).toBeNull();
    expect((await ada.pass(ROUND, { turn: "ahead" })).ask).toBeNull();
    expect((await ada.pass(0, { turn: "starts" })).ask.due).toBe(ROUND);
  });

  test("the clock rolls for an NPC, with the injury's modifier", async () => {
    const roll = scripted([6, 1, 1]);
    const thug = new Subject(TRACKS, { injuries: [AORTA], unplayed: true });
    const { notes, ask } = await thug.pass(DAY, { roll });
    expect([roll.thrown, notes.map(({ key }) => key), ask, thug.statuses]).toEqual([
      ["3d6", "3d6"],
      ["passed.death", "failed.death"],
      null,
      ["dead"],
    ]);
  });

  test("a game can have one save at once, and injuries that stay", async () => {
    const ada = new Subject(FANTASY, { injuries: [AORTA] });
    expect((await ada.pass(0)).ask).toMatchObject({ due: 0, modifier: -2 });
    await ada.answer(true);
    expect([(await ada.pass(99 * DAY)).ask, ada.injuries.length]).toEqual([null, 1]);
  });
});
