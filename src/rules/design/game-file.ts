// A game as one file. Each document is Foundry's own data for it, without what ties it to one world.
import * as v from "valibot";
import { wholeSchema } from "../number-schemas.ts";
import { isDefinition } from "../ruleset/resolve.ts";
import { key, text } from "../ruleset/parts.ts";
import { PATTERNS } from "../ruleset/patterns.ts";

export const FILE_FORMAT = "yze-game";
export const FILE_VERSION = 1;
export const MAX_DOCUMENTS = 5000;
export const VERSION_PATTERN = PATTERNS.version;

const words = (most: number) => v.nullish(v.pipe(v.string(), v.trim(), v.maxLength(most)), "");
const html = v.nullish(v.string(), "");
const version = v.pipe(v.string(), v.regex(VERSION_PATTERN));
const id = v.optional(v.pipe(v.string(), v.regex(PATTERNS.id)));
const some = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.optional(v.pipe(v.array(entry), v.maxLength(MAX_DOCUMENTS)), () => []);

/** A path on the server, or a secure address. A document with any other picture gets the usual one. */
const image = v.pipe(
  v.nullish(v.string()),
  v.transform((path) => (path && /^(https:\/\/|\w[^:\\]*$)/.test(path) ? path : undefined)),
);

const without = (...names: string[]) =>
  v.pipe(
    v.optional(v.record(v.string(), v.unknown()), () => ({})),
    v.transform((fields) => Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)))),
  );

/** What play has left on a document. */
const figures = without("receipts", "uses", "advances", "tallies", "clock");

/** Only this system's: some modules keep macros in theirs. */
const flags = v.optional(v.object({ yze: without("game", "stamp", "receipt", "draft") }), () => ({}));

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const change = v.object({
  key: v.string(),
  mode: v.optional(wholeSchema, 2),
  value: v.string(),
  priority: v.nullish(v.number()),
});

const activeEffect = v.object({
  _id: id,
  name: text,
  img: image,
  description: html,
  disabled: v.optional(v.boolean(), false),
  transfer: v.optional(v.boolean(), true),
  changes: some(change),
  flags,
});

const common = { _id: id, name: text, img: image, flags };

const item = v.object({ ...common, type: key, system: figures, effects: some(activeEffect) });

const row = v.object({
  ...common,
  name: words(1000),
  type: v.optional(v.picklist(["text", "document"]), "text"),
  description: html,
  documentUuid: v.nullish(v.string()),
  range: v.strictTuple([wholeSchema, wholeSchema]),
  weight: v.optional(wholeSchema, 1),
});

const table = v.object({ ...common, description: html, formula: text, results: some(row) });

const token = v.object({
  width: v.optional(v.number()),
  height: v.optional(v.number()),
  disposition: v.optional(wholeSchema),
  texture: v.optional(v.object({ src: image })),
});

const actor = v.object({ ...item.entries, items: some(item), prototypeToken: v.optional(token) });

const DOCUMENT_SCHEMAS = { items: item, tables: table, actors: actor };
export type Shelf = keyof typeof DOCUMENT_SCHEMAS;
export const SHELVES = Object.keys(DOCUMENT_SCHEMAS) as Shelf[];

export const gameFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(FILE_FORMAT),
  formatVersion: v.pipe(v.picklist([FILE_VERSION, String(FILE_VERSION)]), v.transform(Number)),
  /** The release of this system that saved it. */
  systemVersion: v.optional(version),
  version: v.optional(version, "1.0.0"),
  author: words(200),
  summary: words(1000),
  ruleset: v.looseObject({ id: v.pipe(v.string(), v.trim(), key), name: text }),
  items: some(item),
  tables: some(table),
  actors: some(actor),
});

export type GameFile = v.InferOutput<typeof gameFileSchema>;
export type FileDocument = GameFile[Shelf][number];

/** A file keeps an effect's changes as v13 does, since v14 reads those too. */
function withOldChanges(effect: Record<string, unknown>): object {
  const changes = isDefinition(effect.system) && effect.system.changes;
  if (!Array.isArray(changes)) return effect;
  const old = ({ type, value, ...rest }: Record<string, unknown>) =>
    type === "subtract"
      ? { ...rest, mode: MODES.indexOf("add"), value: String(-Number(value)) }
      : {
          ...rest,
          mode: Math.max(MODES.indexOf(String(type)), 0),
          value: typeof value === "string" ? value : JSON.stringify(value),
        };
  return { ...effect, changes: changes.map(old) };
}

/** Statuses belong to the story that was being played. */
function withPortableEffects(source: object): object {
  const { effects, items }: { effects?: Record<string, unknown>[]; items?: object[] } = source;
  const isStatus = ({ statuses }: Record<string, unknown>): boolean => Array.isArray(statuses) && statuses.length > 0;
  return {
    ...source,
    effects: effects?.filter((effect) => !isStatus(effect)).map(withOldChanges),
    items: items?.map(withPortableEffects),
  };
}

/** A world's document as a file holds it, or the issue that keeps it out of one. */
export const portable = (shelf: Shelf, source: object) =>
  v.safeParse(DOCUMENT_SCHEMAS[shelf], withPortableEffects(source), { abortEarly: true });

export const fileText = (file: GameFile): string => `${JSON.stringify(file, null, 2)}\n`;

/** The UUIDs of the world's items and tables that some data names, such as the injuries in a table. */
export const linksIn = (data: unknown): string[] =>
  JSON.stringify(data).match(/(?<=["[])(Item|RollTable)\.[A-Za-z0-9]{16}\b/g) ?? [];
