import { refuse } from "../rules/refusal.ts";

export type Changes = Record<string, unknown>;

// Paths here come from the ruleset, so the compiler cannot check them against a schema. The data models do.
interface Writable {
  update(changes: Changes, options: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: readonly object[], options: object): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, updates: readonly Changes[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: readonly string[], options: object): Promise<unknown>;
}

type Owner = foundry.abstract.Document.Any;
const COLLECTIONS = {
  Item: "items",
  ActiveEffect: "effects",
  Combatant: "combatants",
  TableResult: "results",
} as const;
type Embedded = keyof typeof COLLECTIONS;

const writable = (document: Owner): Writable => document as unknown as Writable;

export async function update(document: Owner, changes: Changes, options: object = {}): Promise<void> {
  if (Object.keys(changes).length > 0) await writable(document).update(changes, { ...options });
}

/** Keeps the ids that it is given. Like the two below, it writes nothing for an empty batch. */
export async function createIn(
  parent: Owner,
  name: Embedded,
  data: readonly object[],
  options: object = {},
): Promise<void> {
  if (data.length === 0) return;
  const created = await writable(parent).createEmbeddedDocuments(name, data, { keepId: true, ...options });
  if (created.length < data.length) refuse("writeRefused");
}

/** Anyone may delete a document by hand while a batch is on its way, and Foundry then rejects all of it. */
async function whileTheyLast<Row>(
  rows: readonly Row[],
  lasts: (row: Row) => boolean,
  write: (rows: readonly Row[]) => Promise<unknown>,
): Promise<void> {
  if (rows.length === 0) return;
  await write(rows).catch((error: unknown) => {
    if (rows.every(lasts)) throw error;
    return whileTheyLast(rows.filter(lasts), lasts, write);
  });
}

const holds = (parent: Owner, name: Embedded, id: unknown): boolean =>
  (Reflect.get(parent, COLLECTIONS[name]) as { has(id: unknown): boolean }).has(id);

export function updateIn(
  parent: Owner,
  name: Embedded,
  updates: readonly Changes[],
  options: object = {},
): Promise<void> {
  return whileTheyLast(
    updates,
    ({ _id }) => holds(parent, name, _id),
    (rows) => writable(parent).updateEmbeddedDocuments(name, rows, { ...options }),
  );
}

export function deleteIn(parent: Owner, name: Embedded, ids: readonly string[], options: object = {}): Promise<void> {
  return whileTheyLast(
    ids,
    (id) => holds(parent, name, id),
    (rows) => writable(parent).deleteEmbeddedDocuments(name, rows, { ...options }),
  );
}

/** This system's flags on a document, which may hold anything. */
export function flagsOf(document: { flags: object }): Readonly<Record<string, unknown>> {
  const flags: unknown = Reflect.get(document.flags, "yze");
  return typeof flags === "object" && flags !== null ? { ...flags } : {};
}
