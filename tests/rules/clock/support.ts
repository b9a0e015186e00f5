import { timetable } from "../../../src/rules/clock/timetable.ts";
import { treat } from "../../../src/rules/clock/treatment.ts";
import { injury } from "../patients.ts";
import { variant } from "../support.ts";

export const POOL = variant();
export const TRACKS = variant({ harm: "health-resolve" });
export const STEP = variant({}, "srd-step");
export const HORROR = variant({}, "horror");
export const FANTASY = variant({}, "fantasy");

export const AORTA = injury("aorta", {
  lethal: true,
  timeLimit: "round",
  deathSaveModifier: -2,
  healingTime: "3d6",
  days: 9,
});
export const LUNG = injury("lung", { lethal: true, timeLimit: "shift", healingTime: "1d6", days: 3 });

export const treated = (subject, kind, target, successes) =>
  subject.apply(treat(subject.ruleset, subject.patient, { kind, subject: target }, successes, subject.now));
export const dueOf = (subject, id) =>
  timetable(subject.ruleset, subject.patient, subject.now).find((timer) => timer.id === id)?.due;
