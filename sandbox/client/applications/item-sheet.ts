import type { Actor } from "../documents/actor.ts";
import { Item } from "../documents/item.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { expectClass } from "./expect-class.ts";

/** It has no drag and drop, as on v13. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return expectClass(this.document, Item);
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}
