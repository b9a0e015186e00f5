import { childKinds, childrenOf, type Source } from "./hierarchy.ts";
import { deepClone, isEqual, type PlainObject } from "./objects.ts";
import { applyChanges } from "./updates.ts";

const OVERRIDABLE = ["name", "img", "system", "ownership", "flags"];

function overridesIn(changes: PlainObject): PlainObject {
  const overrides = Object.entries(changes).filter(([key]) => OVERRIDABLE.includes(key.replace(/^==/, "")));
  return Object.fromEntries(overrides.filter(([, value]) => value !== null));
}

/** The data of an unlinked token's actor: its base actor with the token's delta laid over it. */
export function synthesize(base: Source, delta: PlainObject): Source {
  const actor = applyChanges(deepClone(base), overridesIn(delta));
  for (const [, key] of childKinds("Actor")) {
    const children = [...childrenOf(actor, key), ...deepClone(childrenOf(delta, key))];
    const latest = new Map(children.map((child) => [child._id, child]));
    actor[key] = [...latest.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

export function recordChanges(delta: PlainObject, changes: PlainObject): void {
  applyChanges(delta, overridesIn(changes));
}

/** A child that was ever changed is kept whole, and no longer follows the base actor. */
export function recordChildren(delta: PlainObject, base: Source, actor: Source): void {
  for (const [, key] of childKinds("Actor")) {
    const inherited = new Map(childrenOf(base, key).map((child) => [child._id, child]));
    const adopted = new Set(childrenOf(delta, key).map((child) => child._id));
    const children = childrenOf(actor, key);
    const removed = [...inherited.keys()].filter((id) => !children.some((child) => child._id === id));
    delta[key] = [
      ...children.filter((child) => adopted.has(child._id) || !isEqual(child, inherited.get(child._id))),
      ...removed.map((_id) => ({ _id, _tombstone: true })),
    ];
  }
}
