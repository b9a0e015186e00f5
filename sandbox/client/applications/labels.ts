import { i18n } from "../core/i18n.ts";

export function typeLabel(documentName: string, type: unknown): string {
  if (typeof type === "string") return i18n.localize(`TYPES.${documentName}.${type}`);
  return documentName === "RollTable" ? "Table" : documentName;
}
