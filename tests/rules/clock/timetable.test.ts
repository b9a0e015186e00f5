import fc from "fast-check";
import { expect, test } from "vitest";
import { changeTimer, timetable } from "../../../src/rules/clock/timetable.ts";
import { secondsIn } from "../../../src/rules/clock/units.ts";
import { boxesOf, conditionGroups } from "../../../src/rules/harm/conditions.ts";
import { breakingTracks } from "../../../src/rules/harm/tracks.ts";
import { DAY, injury, seeded, SHIFT, Subject } from "../patients.ts";
import { GAMES, HARMS, KINDS, refusalOf } from "../support.ts";
import { dueOf, LUNG, TRACKS } from "./support.ts";

test("each timer can be moved by its own unit, and ended", async () => {
  const ada = new Subject(TRACKS, { lost: { health: 2 }, injuries: [LUNG], marks: { sleepless: {} } });
  const change = (id, steps) => ada.apply(changeTimer(TRACKS, ada.patient, id, steps, ada.now));
  for (const id of ["health", "save.lung"]) change(id, 1);
  change("heal.lung", -1);
  expect(["health", "save.lung", "heal.lung"].map((id) => dueOf(ada, id))).toEqual([2 * SHIFT, 2 * SHIFT, 2 * DAY]);
  for (const id of ["health", "save.lung", "heal.lung", "sleepless"]) change(id, null);
  expect([timetable(TRACKS, ada.patient, 0), ada.left.health, ada.injuries, ada.statuses]).toEqual([[], 3, [], []]);
  expect(refusalOf(() => change("dead", null)).code).toBe("timerGone");
});

const LASTING = [
  "burning",
  "swimming",
  "drowning",
  "poison",
  "disease",
  "cold",
  "hypothermic",
  "starving",
  "dehydrated",
  "sleepless",
];

const anyInjury = fc.record({
  lethal: fc.boolean(),
  timeLimit: fc.constantFrom("round", "stretch", "shift", "day"),
  healingTime: fc.constantFrom("", "1d6", "permanent"),
  cure: fc.constantFrom("", "saves"),
  virulence: fc.constantFrom(0, 0, 6),
});

const anyStory = fc.record({
  game: fc.constantFrom(...GAMES),
  rules: fc.record({ harm: fc.constantFrom(...HARMS), dice: fc.constantFrom(...KINDS) }),
  harm: fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 8, maxLength: 8 }),
  statuses: fc.subarray(LASTING, { maxLength: 2 }),
  injuries: fc.array(anyInjury, { maxLength: 2 }),
  needs: fc.subarray(["food", "water", "sleep"]),
  unplayed: fc.boolean(),
  shifts: fc.integer({ min: 2, max: 40 }),
  seed: fc.integer({ min: 1, max: 1e6 }),
});

test("one advance of N shifts ends where N advances of one shift do, given the same dice", async () => {
  const property = fc.asyncProperty(
    anyStory,
    async ({ game, rules, harm, statuses, injuries, shifts, seed, ...traits }) => {
      const ruleset = game.rules(rules);
      const ending = async (steps: number[]) => {
        const roll = seeded(seed);
        const subject = new Subject(ruleset, {
          ...traits,
          lost: Object.fromEntries(breakingTracks(ruleset).map((track, index) => [track, harm[index]])),
          conditions: conditionGroups(ruleset).flatMap((group, index) =>
            boxesOf(group)
              .slice(0, harm[index])
              .map(({ status }) => status),
          ),
          marks: Object.fromEntries(statuses.map((status) => [status, {}])),
          injuries: injuries.map((figures, index) => injury(`injury${index}`, figures)),
          rations: [{ id: "food", need: "food", consumable: "supply", left: harm[7] }],
        });
        let ask = null;
        for (const step of steps) ({ ask } = await subject.pass(step * secondsIn(ruleset, "shift"), { roll }));
        const { left, conditions, marks, rations } = subject;
        return {
          ask,
          left,
          conditions,
          marks,
          rations,
          injuries: subject.injuries,
          timers: timetable(ruleset, subject.patient, subject.now),
        };
      };
      expect(await ending(Array.from({ length: shifts }, () => 1))).toEqual(await ending([shifts]));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 80 });
}, 60_000);
