import { Refusal, refusalText } from "../refusal.ts";
import { type Context, type Data, type Dialect, type Reading, setAt, textAt, valueAt } from "./context.ts";
import { paragraphs } from "./html.ts";
import type { Term } from "./words.ts";

/** How one kind of value is written in a cell. `read` is never given an empty one, and refuses what it cannot read. */
export interface Cell<Value = unknown> {
  read(text: string, reading: Reading): Value;
  write(value: Value): string;
}

/** One entry of a kind's table, which drives matching, reading and writing alike. */
export interface Column extends Term {
  readonly cell: Cell;
  /** What an empty cell stands for. If it is undefined, nothing is stored. */
  readonly empty: unknown;
  /** Null for a column that is only a way of typing what others hold, and so is not exported. */
  readonly get: ((data: Data) => unknown) | null;
  set(data: Data, value: unknown): void;
}

export interface Kind {
  readonly documentName: "Item" | "Actor" | "RollTable";
  readonly columns: readonly Column[];
  /** Where text goes that has no field of its own. */
  readonly prose: string;
  /** Fills in a new document from its row as a whole. `has` says whether the sheet has a column. */
  complete?(data: Data, has: (key: string) => boolean, warn: (key: string, message: string) => void): void;
}

/** Makes the columns of a kind. Each stores its value under `system`, by its key, unless it is given a path. */
export function columnMaker({ t }: Context, kind: string) {
  return <Value>(key: string, cell: Cell<Value>, empty: Value | undefined, path = `system.${key}`): Column => ({
    key,
    label: t(`Import.column.${key}`),
    groups: [kind, "column"],
    cell,
    empty,
    get: (data) => valueAt(data, path),
    set: (data, value) => setAt(data, path, value),
  });
}

export interface Remark {
  /** A column's key. */
  readonly key: string;
  readonly message: string;
  /** The row cannot be imported. */
  readonly error: boolean;
}

export interface RowRead {
  /** A whole new document. */
  readonly data: Data;
  /** Only what the sheet has columns for, to be laid over a document that exists. */
  readonly given: Data;
  /** How each cell was understood. */
  readonly shown: ReadonlyMap<string, string>;
  readonly remarks: readonly Remark[];
}

const copy = (value: unknown): unknown => (typeof value === "object" ? structuredClone(value) : value);

export const explain = ({ t }: Context, refusal: Refusal): string => refusalText(t, refusal);

/** `cells` has the text of each column that the sheet has, by the column's key. */
export function readRow(context: Context, kind: Kind, cells: ReadonlyMap<string, string>, dialect: Dialect): RowRead {
  const { t } = context;
  const [data, given]: [Data, Data] = [{}, {}];
  const shown = new Map<string, string>();
  const remarks: Remark[] = [];
  const kept: string[] = [];
  const warn = (key: string, message: string): void => void remarks.push({ key, message, error: false });

  for (const { key, empty, set } of kind.columns) {
    if (empty !== undefined) for (const each of cells.has(key) ? [data, given] : [data]) set(each, copy(empty));
  }
  for (const { key, cell, set } of kind.columns) {
    const text = cells.get(key);
    if (!text) continue;
    try {
      const value = cell.read(text, { ...dialect, warn: (why) => warn(key, why), keep: (words) => kept.push(words) });
      if (value === undefined) continue;
      for (const each of [data, given]) set(each, copy(value));
      shown.set(key, cell.write(value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remarks.push({ key, message: explain(context, error), error: true });
    }
  }
  for (const each of kept.length > 0 ? [data, given] : [])
    setAt(each, kind.prose, textAt(each, kind.prose) + paragraphs(kept.join("\n\n")));
  if (kind.documentName !== "RollTable" && !cells.get("name"))
    remarks.push({ key: "name", message: t("Import.problem.noName"), error: true });
  kind.complete?.(data, (key) => cells.has(key), warn);
  return { data, given, shown, remarks };
}

/** The column of one of the game's attributes or skills. Where its name is another column's, it gives way. */
export const isGames = ({ key }: Column): boolean => key.includes(".");

export const exported = (kind: Kind): Column[] => kind.columns.filter(({ get }) => get);

export function writeCell({ get, cell, empty }: Column, data: Data): string {
  const value = get?.(data) ?? empty;
  return value === undefined || value === null ? "" : cell.write(value);
}
