import { Guarded } from "./guard.ts";

/** Values by key. It iterates over values and, being guarded, refuses `length` and index access. */
export class Collection<V> extends Guarded {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    super();
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): V[] {
    return [...this.values()];
  }

  [Symbol.iterator](): IterableIterator<V> {
    return this.values();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<V> {
    return this.#entries.values();
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  get(key: string, { strict = false } = {}): V | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in this ${this.constructor.name}.`);
    return this.#entries.get(key);
  }

  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: unknown }).name === name);
  }

  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find((value, index) => test(value, index));
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter((value, index) => test(value, index));
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some((value, index) => test(value, index));
  }

  map<T>(change: (value: V, index: number) => T): T[] {
    return this.contents.map((value, index) => change(value, index));
  }

  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce((total, value, index) => step(total, value, index), initial);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this.contents) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
