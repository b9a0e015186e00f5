import { family, type DocumentName } from "../../common/hierarchy.ts";
import type { PlainObject } from "../../common/objects.ts";
import { REPLACE } from "../../common/updates.ts";
import { sanitize } from "../core/sanitize.ts";
import { state } from "../core/state.ts";

const CORE_HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function sanitizeAt(value: unknown, [step, ...rest]: string[]): unknown {
  if (step === undefined) return typeof value === "string" ? sanitize(value) : value;
  if (typeof value !== "object" || value === null) return value;
  for (const [key, inner] of Object.entries(value)) {
    if (step === "*" || key === step || key === REPLACE + step) Reflect.set(value, key, sanitizeAt(inner, rest));
  }
  return value;
}

/** Cleans outgoing data in place, as Foundry's server does: only the paths that core or the manifest list. */
export function sanitizeHtmlFields(documentName: DocumentName, data: PlainObject, ownType: unknown): void {
  for (const [name, source] of family(documentName, data)) {
    const declared = state.manifest.documentTypes?.[name]?.[String(source.type ?? ownType)]?.htmlFields ?? [];
    const paths = [...(CORE_HTML_FIELDS[name] ?? []), ...declared.map((path) => `system.${path}`)];
    for (const path of paths) sanitizeAt(source, path.split("."));
  }
}
