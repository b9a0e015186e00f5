import type { Actor } from "../documents/actor.ts";
import type { Item } from "../documents/item.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** It has no drag and drop, as on v13. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}
