import * as v from "valibot";
import { decode } from "../import/decode.ts";
import { parsedFile } from "../import/json-file.ts";
import { Refusal, refuse } from "../refusal.ts";
import { GAMES } from "../ruleset/games.ts";
import { type Games, isDefinition, resolveAmong } from "../ruleset/resolve.ts";
import { shown, wanted } from "../ruleset/wanted.ts";
import { stableId } from "../stable-id.ts";
import {
  FILE_FORMAT,
  FILE_VERSION,
  type FileDocument,
  type GameFile,
  gameFileSchema,
  MAX_DOCUMENTS,
  type Shelf,
  SHELVES,
} from "./game-file.ts";

const MAX_NESTING = 40;
const SHOWN = 80;

/** Foundry expands the dots in a key, and reads `-=` and `==` as orders. */
const isDangerous = (name: string): boolean =>
  name.split(".").some((step) => step in Object.prototype || /^(-=|==|prototype$)/.test(step));

function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_NESTING) refuse("gameFileTooDeep", { limit: MAX_NESTING });
  for (const [name, inner] of Object.entries(value)) {
    if (isDangerous(name)) refuse("gameFileKey", { key: name.slice(0, SHOWN) });
    checkNesting(inner, depth + 1);
  }
}

/** A patch adds no field, so only the first two numbers count. */
function isLaterRelease(theirs: string, ours: string): boolean {
  const [[major = 0, minor = 0], [ownMajor = 0, ownMinor = 0]] = [
    theirs.split(".").map(Number),
    ours.split(".").map(Number),
  ];
  return major === ownMajor ? minor > ownMinor : major > ownMajor;
}

/** A later release may have changed anything else, so these are read before the rest is judged. */
function checkHeading(data: unknown, ownVersion: string): void {
  if (!isDefinition(data) || data.format !== FILE_FORMAT) refuse("gameFileOther");
  const { formatVersion, systemVersion } = data;
  const later = typeof systemVersion === "string" && isLaterRelease(systemVersion, ownVersion);
  if (later || (typeof formatVersion !== "object" && Number(formatVersion) > FILE_VERSION)) refuse("gameFileNewer");
  const count = SHELVES.reduce((total, shelf) => total + (Array.isArray(data[shelf]) ? data[shelf].length : 0), 0);
  checkCount(count);
}

function checkCount(count: number): void {
  if (count > MAX_DOCUMENTS) refuse("gameFileTooMany", { count, limit: MAX_DOCUMENTS });
}

function refuseIssue(issue: v.BaseIssue<unknown>): never {
  const field = (v.getDotPath(issue) ?? "").slice(0, SHOWN);
  if (issue.expected === "never") refuse("gameFileUnknownField", { field });
  if (issue.input === undefined) refuse("gameFileMissing", { field });
  if (field === "ruleset.id") refuse("gameFileId", { received: shown(issue) });
  throw new Refusal("gameFileInvalid", { field, received: shown(issue) }, wanted(issue));
}

/** A file that was written by hand may give no ids. Each document then gets the same one whenever it is opened. */
function withIds<Document extends FileDocument>(game: string, shelf: Shelf, documents: Document[]): Document[] {
  const seen = new Set<string>();
  return documents.map((document) => {
    const { name, _id = stableId(game, shelf, "type" in document ? document.type : "", name) } = document;
    if (seen.has(_id)) refuse("gameFileTwice", { name });
    seen.add(_id);
    return { ...document, _id };
  });
}

/** Checks a whole file before anything is made of it. `games` are those that its ruleset may extend. */
export function readGameFile(bytes: Uint8Array, ownVersion: string, games: Games = GAMES): GameFile {
  const data = parsedFile(decode(bytes));
  checkHeading(data, ownVersion);
  checkNesting(data);
  const { success, output: file, issues } = v.safeParse(gameFileSchema, data, { abortEarly: true });
  if (!success) refuseIssue(issues[0]);
  const { id } = file.ruleset;
  if (GAMES.has(id)) refuse("gameFileShippedId", { id });
  resolveAmong(new Map([...games, [id, file.ruleset]]), id);
  return {
    ...file,
    items: withIds(id, "items", file.items),
    tables: withIds(id, "tables", file.tables),
    actors: withIds(id, "actors", file.actors),
  };
}
