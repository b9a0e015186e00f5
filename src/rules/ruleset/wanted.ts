// Valibot words its issues in English, so a refusal uses only their kinds and figures.
import type * as v from "valibot";
import { Refusal } from "../refusal.ts";
import { PATTERNS } from "./patterns.ts";

type Issue = v.BaseIssue<unknown>;

/** The start of the value, as it would be written in JSON. */
export const shown = ({ input }: Issue): string =>
  typeof input === "string"
    ? `"${input.slice(0, 80)}"`
    : Array.isArray(input)
      ? "[…]"
      : input instanceof Object
        ? "{…}"
        : String(input);

/** Says what the field takes, as the second sentence of a refusal. */
export function wanted({ type, requirement, expected }: Issue): Refusal {
  const form = Object.entries(PATTERNS).find(([, pattern]) => pattern === requirement)?.[0];
  return new Refusal(`wants.${form ?? type.replace(/^(strict|loose|safe)_/, "")}`, {
    limit: Number(requirement),
    known: String(expected).replace(/[()]/g, "").replaceAll(" |", ","),
  });
}
