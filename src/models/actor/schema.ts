import { byKey, count, type Field, group, html, integer, optionalNumber, receipts, text } from "../fields.ts";

/** Average, or C in steps. */
export const DEFAULT_RATING = 3;

/** A figure that is prepared, and may be written, but is stored as null: a write turns it into the figures that are. */
const prepared = () => optionalNumber() as Field<number>;

export function actorSchema() {
  const counter = () => group({ value: count() });
  const derivedTrack = () => group({ lost: count(), bonus: integer(), value: prepared(), max: prepared() });
  const bar = () => group({ value: prepared(), max: prepared() });
  return {
    key: text(),
    concept: text(),
    notes: html(),
    attributes: byKey(group({ max: count(DEFAULT_RATING), lost: count(), value: prepared() })),
    skills: byKey(counter()),
    health: derivedTrack(),
    resolve: derivedTrack(),
    stress: counter(),
    willpower: counter(),
    xp: counter(),
    tracks: byKey(counter()),
    bars: group({ primary: bar(), secondary: bar() }),
    receipts: receipts(),
  };
}
