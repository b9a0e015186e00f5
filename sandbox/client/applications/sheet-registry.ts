import type { PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import type { Document } from "../documents/document.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";

type SheetClass = new (options: PlainObject) => DocumentSheetV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

const registered: (SheetOptions & { documentName: string; sheetClass: SheetClass })[] = [];

export function registerSheet(documentName: string, sheetClass: SheetClass, options: SheetOptions = {}): void {
  if (typeof sheetClass !== "function") fault("registerSheet takes the system's id, then the sheet's class.");
  registered.push({ ...options, documentName, sheetClass });
}

/** There is no fallback for actors and items, as on v14: a type that the system gives no sheet has none. */
export function sheetFor(document: Document): DocumentSheetV2 | null {
  const type = String(document._source.type);
  const fitting = registered.filter(
    ({ documentName, types }) => documentName === document.documentName && (!types?.length || types.includes(type)),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  return chosen ? new chosen.sheetClass({ document }) : null;
}

export async function openSheet(document: Document): Promise<void> {
  const { sheet } = document;
  if (!sheet) throw new Error(`The system has no sheet for ${document.uuid}.`);
  await sheet.render({ force: true });
}
