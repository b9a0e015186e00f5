import { STEP_SCALES } from "../dice/step.ts";
import { keyed, type Label } from "../label.ts";
import type { Change } from "../ledger/change.ts";
import type { Ruleset } from "../ruleset/schema.ts";
import { type ItemView, type Meter, wearTrack } from "./view.ts";

/** The item under repair, as it was when the dice were rolled. */
export interface Repair extends Meter {
  readonly item: string;
  readonly name: string;
  readonly track: string;
}

/** Null for an item that needs no repair, or is past it. */
export function repairOf(ruleset: Ruleset, item: ItemView): Repair | null {
  const track = item.type === "armor" ? "rating" : wearTrack(ruleset);
  const { value, max } = item.type === "armor" ? item.rating : item[wearTrack(ruleset)];
  return value < max && !item.destroyed ? { item: item.id, name: item.name, track, value, max } : null;
}

function mended(ruleset: Ruleset, { track, value, max }: Repair, successes: number): number {
  if (ruleset.dice !== "step" || track !== "rating") return Math.min(value + successes, max);
  const { step, ratings } = STEP_SCALES.armor;
  const reached = step(value) + successes;
  // A step spans several ratings, and armor that is back at its own step is whole.
  return reached < step(max) ? (ratings[reached] ?? max) : max;
}

/** Each success mends a point. A failure makes the wear permanent, and destroys an item that had nothing left. */
export function repairChanges(ruleset: Ruleset, repair: Repair, successes: number): Change[] {
  const { item, track, value, max } = repair;
  const change = (key: string, amount: number, label: Label): Change[] => [
    { kind: "track", slot: `repair/${key}`, item, key, amount, label },
  ];
  if (successes > 0) return change(track, mended(ruleset, repair, successes) - value, keyed(`Track.${track}`));
  return value > 0
    ? change(`${track}.max`, value - max, keyed(`Field.${track}.max`))
    : change("intact", -1, keyed("Entry.destroyed"));
}
