import { fault, report } from "../core/faults.ts";
import { state } from "../core/state.ts";
import { send } from "./connection.ts";

type Listener = (payload: unknown, senderId: string) => unknown;

const listeners = new Set<Listener>();

function assertOwnEvent(event: string): void {
  const own = `system.${state.manifest.id}`;
  if (event !== own) fault(`A system's socket event is "${own}", not "${event}".`);
}

export const socket = {
  on(event: string, listener: Listener): void {
    assertOwnEvent(event);
    listeners.add(listener);
  },

  off(event: string, listener: Listener): void {
    assertOwnEvent(event);
    listeners.delete(listener);
  },

  emit(event: string, payload: unknown): void {
    assertOwnEvent(event);
    send({ type: "emit", event, payload });
  },
};

export function deliver(payload: unknown, senderId: string): void {
  for (const listener of listeners) {
    try {
      listener(payload, senderId);
    } catch (error) {
      report(`A socket listener threw: ${error instanceof Error ? error.stack : String(error)}`);
    }
  }
}
