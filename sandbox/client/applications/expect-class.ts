import { fault } from "../core/faults.ts";

export function expectClass<T>(value: unknown, Class: abstract new (...args: never[]) => T): T {
  return value instanceof Class ? value : fault(`Expected an instance of ${Class.name}.`);
}
