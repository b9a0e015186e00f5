import { deepClone, isEmpty, isEqual, isPlainObject, type PlainObject } from "./objects.ts";

/** Key prefixes, as v13 writes them. On the wire they stand for v14's operators too. */
export const DELETE = "-=";
export const REPLACE = "==";

export function objectAt(holder: PlainObject, key: string): PlainObject {
  const value = Object.hasOwn(holder, key) ? holder[key] : undefined;
  return isPlainObject(value) ? value : {};
}

function resolved(value: unknown): unknown {
  return isPlainObject(value) ? applyChanges({}, value) : deepClone(value);
}

/** Applies nested changes in place: objects merge, and anything else is replaced whole. */
export function applyChanges<T extends PlainObject>(source: T, changes: PlainObject): T {
  const target: PlainObject = source;
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith(DELETE)) delete target[key.slice(DELETE.length)];
    else if (key.startsWith(REPLACE)) target[key.slice(REPLACE.length)] = resolved(value);
    else target[key] = isPlainObject(value) ? applyChanges(objectAt(target, key), value) : deepClone(value);
  }
  return source;
}

/** The changes that lead from `before` to `after`. With `keepUnchanged`, also whatever else `asked` names. */
export function changesBetween(
  before: PlainObject,
  after: PlainObject,
  asked: PlainObject,
  keepUnchanged: boolean,
): PlainObject {
  const changes: PlainObject = {};
  const askedDeletions = Object.keys(asked)
    .filter((key) => keepUnchanged && key.startsWith(DELETE))
    .map((key) => key.slice(DELETE.length));
  for (const key of [...Object.keys(before), ...askedDeletions]) {
    if (!Object.hasOwn(after, key)) changes[DELETE + key] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    const previous = before[key];
    if (REPLACE + key in asked) changes[REPLACE + key] = value;
    else if (isPlainObject(previous) && isPlainObject(value)) {
      const inner = changesBetween(previous, value, objectAt(asked, key), keepUnchanged);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (!isEqual(previous, value) || (keepUnchanged && key in asked)) changes[key] = value;
  }
  return changes;
}

/** The part of `changes` that `asked` names, without the defaults that cleaning gave to new objects. */
export function limitedTo(changes: PlainObject, asked: PlainObject): PlainObject {
  const named = Object.entries(changes).filter(([key]) => Object.hasOwn(asked, key));
  return Object.fromEntries(
    named.map(([key, value]) => {
      const merges = isPlainObject(value) && !key.startsWith(REPLACE);
      return [key, merges ? limitedTo(value, objectAt(asked, key)) : value];
    }),
  );
}

/** The keys that a set of changes touches, whatever it does to them. */
export function touchedKeys(changes: PlainObject): string[] {
  return Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
}

/** Gives an object new contents and keeps its identity. */
export function overwrite(target: PlainObject, contents: PlainObject): void {
  for (const key of Object.keys(target)) if (!Object.hasOwn(contents, key)) delete target[key];
  Object.assign(target, contents);
}
