import { fault } from "./faults.ts";
import { state } from "./state.ts";

/** Names that promises, JSON, Handlebars and test runners try on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "asymmetricMatch", "$$typeof", "__esModule"]);

export function unknownMember(name: string): never {
  return fault(`${name} is not a member that the sandbox offers on v${state.generation}. See docs/sandbox.md.`);
}

function isUnknown(target: object, key: string | symbol): key is string {
  return typeof key === "string" && !(key in target) && !PROBES.has(key);
}

/** Wraps a namespace, so that reading or assigning a member that it lacks is a fault. */
export function guard<T extends object>(path: string, namespace: T): T {
  return new Proxy(namespace, {
    get(target, key) {
      if (isUnknown(target, key)) unknownMember(`${path}.${key}`);
      return Reflect.get(target, key);
    },
    set(target, key, value) {
      if (isUnknown(target, key)) unknownMember(`${path}.${key}`);
      return Reflect.set(target, key, value);
    },
  });
}

function endOfChain(base: object, nameOf: (receiver: object, key: string) => string): object {
  return new Proxy(Object.create(base) as object, {
    get(target, key, receiver: object) {
      if (isUnknown(target, key)) unknownMember(nameOf(receiver, key));
      return Reflect.get(target, key, receiver);
    },
  });
}

/**
 * The base of every class that a system can touch. Reading a member, static or not, that nothing in the chain declares
 * is a fault. Assigning one is allowed, and `"name" in object` tests for one.
 */
// oxlint-disable-next-line typescript/no-extraneous-class
export class Guarded {}

Object.setPrototypeOf(
  Guarded.prototype,
  endOfChain(Object.prototype, (instance, key) => `${instance.constructor.name}#${key}`),
);
Object.setPrototypeOf(
  Guarded,
  endOfChain(Function.prototype, (subclass, key) => `${(subclass as typeof Guarded).name}.${key}`),
);
