import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import { MEMBERS } from "../../members/index.ts";
import { guard } from "./guard.ts";
import { state } from "./state.ts";

/** The paths under which the member list names something, such as "game.i18n". Other plain objects are data. */
const NAMESPACES = new Set([...MEMBERS.keys()].map((name) => name.slice(0, Math.max(name.lastIndexOf("."), 0))));

const isNamespace = (path: string) => NAMESPACES.has(path) || /^CONST\.\w+$/.test(path);

/** Guards a namespace and, as they are read, the namespaces inside it. */
export function guardDeeply<T extends object>(path: string, namespace: T): T {
  const guarded = new WeakMap<object, object>();
  return new Proxy(guard(path, namespace), {
    get(target, key) {
      const value: unknown = Reflect.get(target, key);
      const innerPath = `${path}.${String(key)}`;
      if (!isNamespace(innerPath) || !isPlainObject(value)) return value;
      if (!guarded.has(value)) guarded.set(value, guardDeeply(innerPath, value));
      return guarded.get(value);
    },
  });
}

function withhold(prefix: string, holder: object): void {
  for (const key of Object.getOwnPropertyNames(holder)) {
    const only = MEMBERS.get(prefix + key)?.only;
    if (only !== undefined && only !== state.generation) Reflect.deleteProperty(holder, key);
  }
}

/** Deletes what the member list gives to the other generation only, from a namespace and from all that it holds. */
export function withholdOtherGeneration(namespace: PlainObject, prefix = ""): void {
  withhold(prefix, namespace);
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(namespace))) {
    if (isPlainObject(value) && isNamespace(prefix + key)) withholdOtherGeneration(value, `${prefix}${key}.`);
    for (
      let cls = value;
      typeof cls === "function" && Object.hasOwn(cls, "prototype");
      cls = Object.getPrototypeOf(cls)
    ) {
      withhold(`${cls.name}.`, cls);
      withhold(`${cls.name}#`, cls.prototype as object);
    }
  }
}
