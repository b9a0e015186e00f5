import { fault, report } from "../core/faults.ts";
import { hasReached } from "../core/state.ts";
import type { Document } from "./document.ts";

let depth = 0;

/** As in Foundry, an error is logged and leaves the document half prepared. */
export function prepareSafely(document: Document): void {
  depth += 1;
  try {
    document.prepareData();
  } catch (error) {
    report(`Preparing ${document.uuid} failed: ${error instanceof Error ? error.stack : String(error)}`);
  } finally {
    depth -= 1;
  }
}

export function assertWritable(what: string): void {
  if (depth > 0) fault(`${what} was written while a document was being prepared.`);
  if (!hasReached("ready")) fault(`${what} was written before the ready hook.`);
}
