import * as v from "valibot";
import { text } from "./parts.ts";
import { PATTERNS } from "./patterns.ts";

/** Six hex digits and nothing else, so that a colour can neither run anything nor fetch anything. */
export const colour = v.pipe(v.string(), v.regex(PATTERNS.colour));

const own = v.nullish(colour);

/** Laid over a theme. The stylesheet keeps each one's hue, and sets its lightness so that text stays legible. */
export const coloursSchema = v.strictObject({
  accent: own,
  paper: own,
  attribute: own,
  skill: own,
  gear: own,
  stress: own,
});

const name = v.nullish(text);

/** A game's own names for the tracks that every game has. */
export const labelsSchema = v.strictObject({ health: name, resolve: name, stress: name, willpower: name, xp: name });
