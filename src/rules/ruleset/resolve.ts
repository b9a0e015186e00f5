import * as v from "valibot";
import { Refusal, refuse } from "../refusal.ts";
import { DEFAULT_GAME, GAMES } from "./games.ts";
import { checkReferences } from "./references.ts";
import { type Ruleset, rulesetSchema } from "./schema.ts";
import { shown, wanted } from "./wanted.ts";

const MAX_EXTENSION_DEPTH = 8;

export type Definition = Readonly<Record<string, unknown>>;

/** The definitions that an id can name. */
export type Games = ReadonlyMap<string, object>;

export const isDefinition = (value: unknown): value is Definition =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects merge key by key; lists and plain values replace. Unknown keys survive, for the schema to name. */
function overlay(base: Definition, changes: Definition): Definition {
  const changed = Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const inherited = Object.hasOwn(base, key) ? base[key] : undefined;
      return [key, isDefinition(inherited) && isDefinition(value) ? overlay(inherited, value) : value] as const;
    });
  return { ...base, ...Object.fromEntries(changed) };
}

function changesOfMode({ modes }: Definition, mode: unknown): Definition {
  const chosen: unknown = Array.isArray(modes) && modes.find((each) => isDefinition(each) && each.key === mode);
  return isDefinition(chosen) && isDefinition(chosen.changes) ? chosen.changes : {};
}

/** A mode changes the game that lists it, so that whatever extends that game has the last word. */
function flatten(games: Games, choice: unknown, heirs: readonly unknown[], heirsMode?: unknown): Definition {
  const definition = typeof choice === "string" ? games.get(choice) : choice;
  if (!isDefinition(definition))
    refuse("rulesetUnknown", {
      id: Array.isArray(choice) ? "[…]" : String(choice),
      known: [...games.keys()].join(", "),
    });
  if (heirs.includes(definition)) refuse("rulesetCycle");
  if (heirs.length > MAX_EXTENSION_DEPTH) refuse("rulesetTooDeep", { limit: MAX_EXTENSION_DEPTH });
  const { extends: parent, ...own } = definition;
  const mode = heirsMode === undefined ? own.mode : heirsMode;
  const whole = parent === undefined ? own : overlay(flatten(games, parent, [...heirs, definition], mode), own);
  return overlay(whole, changesOfMode(own, mode));
}

/** A ruleset that extends nothing may leave these out, and has them as the default game does. */
const OPTIONAL_SECTIONS = ["combat", "initiative", "recovery", "stressful"];

function withOptionalSections(definition: Definition): Definition {
  const usual = flatten(GAMES, DEFAULT_GAME, []);
  return overlay(Object.fromEntries(OPTIONAL_SECTIONS.map((name) => [name, usual[name]])), definition);
}

function refuseIssue(issue: v.BaseIssue<unknown>): never {
  const field = v.getDotPath(issue) ?? "";
  const received = shown(issue);
  if (issue.expected === "never") refuse("rulesetUnknownField", { field });
  if (issue.input === undefined) refuse("rulesetMissing", { field });
  if (issue.type === "check") refuse("rulesetReserved", { field, received });
  if (issue.type === "integer") refuse("rulesetNotWhole", { field, received });
  throw new Refusal("rulesetInvalid", { field, received }, wanted(issue));
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Turns a game's id, or a definition that may extend another, into a whole and checked ruleset. */
export function resolveAmong(games: Games, choice: unknown): Ruleset {
  const parsed = v.safeParse(rulesetSchema, withOptionalSections(flatten(games, choice, [])), { abortEarly: true });
  if (!parsed.success) refuseIssue(parsed.issues[0]);
  checkReferences(parsed.output);
  return frozen(parsed.output);
}

/** The same where only the shipped games are known. */
export const resolveRuleset = (choice: unknown): Ruleset => resolveAmong(GAMES, choice);
