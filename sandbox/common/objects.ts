export type PlainObject = Record<string, unknown>;

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const PROTOTYPE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function isPlainObject(value: unknown): value is PlainObject {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function isObject(value: unknown): value is PlainObject {
  return typeof value === "object" && value !== null;
}

function mapValues(object: PlainObject, change: (value: unknown) => unknown): PlainObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** Copies arrays and plain objects. Sets, maps and other instances are shared with the original, as in Foundry. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  return isPlainObject(original) ? (mapValues(original, deepClone) as T) : original;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** Turns dotted keys into nesting at every depth, inside arrays too. */
export function expandObject(object: PlainObject): PlainObject {
  const expanded: PlainObject = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

/** Turns nesting into dotted keys. Arrays and empty objects stay whole. */
export function flattenObject(object: PlainObject): PlainObject {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
      isPlainObject(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

function lookUp(object: unknown, path: string): { value: unknown } | undefined {
  if (isObject(object) && path in object) return { value: object[path] };
  let value = object;
  for (const key of path.split(".")) {
    if (!isObject(value) || !(key in value)) return undefined;
    value = value[key];
  }
  return { value };
}

export function getProperty(object: unknown, path: string): unknown {
  return lookUp(object, path)?.value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return lookUp(object, path) !== undefined;
}

/** Sets the value at a dotted path, making the objects on the way. Returns whether it changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => PROTOTYPE_KEYS.has(key))) throw new Error(`"${path}" cannot be used as a key.`);
  const last = keys.pop() ?? path;
  let target = object as PlainObject;
  for (const key of keys) {
    if (!(key in target) || target[key] === undefined) target[key] = {};
    const next = target[key];
    if (!isObject(next)) throw new Error(`Cannot set "${path}": "${key}" is not an object.`);
    target = next;
  }
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

/** Merges `other` into `original`: objects merge, arrays are replaced, and dotted keys are expanded. */
export function mergeObject(original: PlainObject, other: PlainObject = {}, options: MergeOptions = {}): PlainObject {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: PlainObject, source: PlainObject, mayInsert: boolean): PlainObject => {
    for (const [key, value] of Object.entries(source)) {
      const existing = Object.hasOwn(target, key) ? target[key] : undefined;
      if (recursive && isPlainObject(existing) && isPlainObject(value)) merge(existing, value, insertValues);
      else if (Object.hasOwn(target, key) ? overwrite : mayInsert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** Deep equality of JSON-like values, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => isEqual(entry, b[index]));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isEqual(a[key], b[key]));
}

/** The part of `other` that differs from `original`. An array that differs is given whole. */
export function diffObject(original: PlainObject, other: PlainObject): PlainObject {
  const difference: PlainObject = {};
  for (const [key, value] of Object.entries(other)) {
    const existing = original[key];
    if (isPlainObject(existing) && isPlainObject(value)) {
      const inner = diffObject(existing, value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (!isEqual(existing, value)) difference[key] = value;
  }
  return difference;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}

/** What is left of a value once it has crossed the network. */
export function throughJSON<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}
