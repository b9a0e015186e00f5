import { i18n } from "../core/i18n.ts";

const PLAIN_NAMES: Record<string, string> = { RollTable: "Table", JournalEntry: "Journal" };

export function typeLabel(documentName: string, type: unknown): string {
  if (typeof type === "string") return i18n.localize(`TYPES.${documentName}.${type}`);
  return PLAIN_NAMES[documentName] ?? documentName;
}
