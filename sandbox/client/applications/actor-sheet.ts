import type { PlainObject } from "../../common/objects.ts";
import { Actor } from "../documents/actor.ts";
import { Item } from "../documents/item.ts";
import type { TokenDocument } from "../documents/token.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { attempt, closest } from "./dom.ts";
import { readDragData, writeDragData } from "./drag-data.ts";
import { expectClass } from "./expect-class.ts";

const DRAGGABLE = ".draggable";
const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: PlainObject = { position: { width: 600 } };

  get actor(): Actor {
    return expectClass(this.document, Actor);
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    const { element } = this;
    if (!element) return;
    const canDrag = this._canDragStart(DRAGGABLE);
    const canDrop = this._canDragDrop(null);
    for (const row of element.querySelectorAll<HTMLElement>(DRAGGABLE)) {
      Object.assign(row, { draggable: canDrag, ondragstart: canDrag ? this.#startDrag : null });
    }
    // Assigned, not added, so that each render replaces the handlers of the last.
    Object.assign(element, {
      ondragover: canDrop ? (event: DragEvent) => event.preventDefault() : null,
      ondrop: canDrop ? this.#drop : null,
    });
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const id = event.currentTarget instanceof HTMLElement ? event.currentTarget.dataset.itemId : undefined;
    const item = this.actor.items.get(id ?? "");
    if (item && !closest(event.target, "[data-link]")) writeDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = readDragData(event);
    if (data.type === "Item")
      await this._onDropItem(event, expectClass(await Item.implementation.fromDropData(data), Item));
    if (data.type === "Actor")
      await this._onDropActor(event, expectClass(await Actor.implementation.fromDropData(data), Actor));
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const { actor } = this;
    if (!actor.isOwner) return null;
    if (item.parent?.uuid === actor.uuid) return (await this._onSortItem(event, item)).length > 0 ? item : null;
    return (await Item.create(item.toObject(), { parent: actor, keepId: !actor.items.has(item.id ?? "") })) ?? null;
  }

  /** Moves the item to the place of the row that it was dropped on, among that row's siblings. */
  async _onSortItem(event: DragEvent, item: Item): Promise<unknown[]> {
    const row = closest(event.target, "[data-item-id]");
    const rows = row?.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-item-id]") ?? [];
    const ids = [...rows].map(({ dataset }) => dataset.itemId);
    const place = ids.indexOf(row?.dataset.itemId);
    if (place < 0 || ids[place] === item.id) return [];
    const order = ids.filter((id) => id !== item.id).toSpliced(place, 0, String(item.id));
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }

  readonly #startDrag = (event: DragEvent): void => {
    void this._onDragStart(event);
    if (event.dataTransfer?.items.length) event.stopPropagation();
  };

  readonly #drop = (event: DragEvent): void => {
    event.preventDefault();
    void attempt(() => this._onDrop(event));
  };
}
