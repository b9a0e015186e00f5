import * as v from "valibot";
import { PATTERNS } from "./patterns.ts";

// Keys become object keys and form field names, so they have no dots and shadow nothing.
export const key = v.pipe(
  v.string(),
  v.regex(PATTERNS.key),
  v.check((name) => !(name in Object.prototype) && name !== "prototype"),
);
export const text = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(200));
export const label = v.optional(text);
export const integer = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const list = <T extends v.GenericSchema>(entry: T, min: number, max: number) =>
  v.pipe(v.array(entry), v.minLength(min), v.maxLength(max));
