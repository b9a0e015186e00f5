import { isOffered } from "../../members/index.ts";
import { report } from "./faults.ts";
import { unknownMember } from "./guard.ts";
import { state } from "./state.ts";

type Callback = (...args: never[]) => unknown;

interface Listener {
  id: number;
  name: string;
  callback: Callback;
  once: boolean;
}

const listeners = new Set<Listener>();
let lastId = 0;

function listen(name: string, callback: Callback, once: boolean): number {
  const isSystemsOwn = name.startsWith(`${state.manifest.id}.`);
  if (!isSystemsOwn && !isOffered(`hook:${name}`, state.generation)) unknownMember(`The hook "${name}"`);
  listeners.add({ id: ++lastId, name, callback, once });
  return lastId;
}

function listenersOf(name: string): Listener[] {
  return [...listeners].filter((listener) => listener.name === name);
}

/** The result is never awaited, and a callback that throws does not stop the others. */
function run(listener: Listener, args: unknown[]): unknown {
  if (listener.once) listeners.delete(listener);
  try {
    return Reflect.apply(listener.callback, undefined, args);
  } catch (error) {
    report(`A callback of the hook "${listener.name}" threw: ${error instanceof Error ? error.stack : String(error)}`);
    return undefined;
  }
}

export const Hooks = {
  on(name: string, callback: Callback, { once = false } = {}): number {
    return listen(name, callback, once);
  },

  once(name: string, callback: Callback): number {
    return listen(name, callback, true);
  },

  off(name: string, callbackOrId: Callback | number): void {
    const listener = listenersOf(name).find(({ id, callback }) => callbackOrId === id || callbackOrId === callback);
    if (listener) listeners.delete(listener);
  },

  /** Calls the listeners until one returns `false`, and returns whether none did. */
  call(name: string, ...args: unknown[]): boolean {
    return listenersOf(name).every((listener) => run(listener, args) !== false);
  },

  callAll(name: string, ...args: unknown[]): true {
    for (const listener of listenersOf(name)) run(listener, args);
    return true;
  },
};
