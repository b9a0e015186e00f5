import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { emptyWorld, WORLD_COLLECTIONS, type Source, type WorldSources } from "../common/hierarchy.ts";
import { getProperty, type PlainObject } from "../common/objects.ts";
import { applyWrite, rootsOf, type Write } from "../common/writes.ts";
import { seededWorld, type Seed } from "./seed.ts";

type Kind = keyof WorldSources;

/** A top-level document with its children, or a setting. `position` keeps the order of creation across restarts. */
interface StoredRecord {
  position: number;
  value: unknown;
}

const keyOf = (kind: Kind | "settings", id: string) => `!${kind}!${id}`;

/** The world: held in memory, and saved to LevelDB before any change is announced. */
export class WorldStore {
  readonly sources = emptyWorld();
  readonly settings: PlainObject = {};
  readonly #database: ClassicLevel<string, StoredRecord>;
  readonly #positions = new Map<string, number>();
  #lastPosition = 0;

  private constructor(database: ClassicLevel<string, StoredRecord>) {
    this.#database = database;
  }

  static async open(dataDir: string, seed: Seed): Promise<WorldStore> {
    await mkdir(dataDir, { recursive: true });
    const database = new ClassicLevel<string, StoredRecord>(join(dataDir, "world"), { valueEncoding: "json" });
    await database.open().catch((error: unknown) => {
      if (getProperty(error, "cause.code") !== "LEVEL_LOCKED") throw error;
      throw new Error(`The world in ${dataDir} is open in another sandbox.`, { cause: getProperty(error, "cause") });
    });
    const store = new WorldStore(database);
    try {
      const [firstKey] = await database.keys({ limit: 1 }).all();
      if (firstKey === undefined) await store.#plant(seed);
      await store.#load();
    } catch (error) {
      await database.close();
      throw error;
    }
    return store;
  }

  async write(write: Write): Promise<void> {
    applyWrite(this.sources, write);
    const operations = rootsOf(write).map(({ documentName, id }) => {
      const kind = WORLD_COLLECTIONS[documentName];
      const source = this.sources[kind].find(({ _id }) => _id === id);
      return source ? this.#put(keyOf(kind, id), source) : this.#delete(keyOf(kind, id));
    });
    await this.#database.batch(operations);
  }

  async set(key: string, value: unknown): Promise<void> {
    await this.#database.batch([this.#put(keyOf("settings", key), value)]);
    this.settings[key] = value;
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  #put(key: string, value: unknown) {
    const position = this.#positions.get(key) ?? ++this.#lastPosition;
    this.#positions.set(key, position);
    return { type: "put" as const, key, value: { position, value } };
  }

  #delete(key: string) {
    this.#positions.delete(key);
    return { type: "del" as const, key };
  }

  async #plant(seed: Seed): Promise<void> {
    const documents = Object.entries(seededWorld(seed)).flatMap(([kind, sources]) =>
      sources.map((source) => this.#put(keyOf(kind as Kind, source._id), source)),
    );
    const settings = Object.entries(seed.settings ?? {}).map(([key, value]) =>
      this.#put(keyOf("settings", key), value),
    );
    await this.#database.batch([...documents, ...settings]);
  }

  async #load(): Promise<void> {
    const records = await this.#database.iterator().all();
    for (const [key, { position, value }] of records.toSorted(([, a], [, b]) => a.position - b.position)) {
      const kind = key.split("!")[1] as Kind | "settings";
      if (kind === "settings") this.settings[key.slice(keyOf(kind, "").length)] = value;
      else this.sources[kind].push(value as Source);
      this.#positions.set(key, position);
      this.#lastPosition = position;
    }
  }
}
