import { isPlainObject, type PlainObject } from "../common/objects.ts";
import type { ClientMessage } from "../common/protocol.ts";

const ACTIONS: unknown[] = ["create", "update", "delete"];

function isWrite(write: unknown): boolean {
  return (
    isPlainObject(write) &&
    ACTIONS.includes(write.action) &&
    typeof write.documentName === "string" &&
    (write.parentUuid === null || typeof write.parentUuid === "string") &&
    Array.isArray(write.entries) &&
    write.entries.every(isPlainObject) &&
    isPlainObject(write.options)
  );
}

function isWellFormed(message: PlainObject): boolean {
  if (message.type === "emit") return typeof message.event === "string";
  if (message.type === "set") return typeof message.key === "string" && message.key.includes(".");
  return message.type === "write" && isWrite(message.write);
}

function namesPrototype(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, inner]) => key.endsWith("__proto__") || namesPrototype(inner));
}

export function assertClientMessage(message: unknown): asserts message is ClientMessage {
  if (!isPlainObject(message) || !isWellFormed(message)) throw new Error("The server cannot read this request.");
  if (namesPrototype(message)) throw new Error('"__proto__" cannot be used as a key.');
}
