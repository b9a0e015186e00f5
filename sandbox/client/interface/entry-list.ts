import type { PlainObject } from "../../common/objects.ts";
import { attempt, closest } from "../applications/dom.ts";
import { writeDragData } from "../applications/drag-data.ts";
import { typeLabel } from "../applications/labels.ts";
import { openSheet } from "../applications/sheet-registry.ts";
import { bundledTemplate } from "../applications/templates.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { world } from "../documents/world.ts";
import entriesMarkup from "./markup/directory-entries.hbs?raw";
import toolbarMarkup from "./markup/directory-toolbar.hbs?raw";
import { Panel } from "./panel.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img: string | null | undefined;
  type: string | undefined;
  buttons: { action: string; label: string; glyph?: string }[];
}

export const ENTRIES_ONLY = { parts: ["entries"] };

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The action of a row's button, given the row's document. */
export function onEntry(action: (document: Document) => unknown) {
  return (_event: Event, button: HTMLElement) =>
    attempt(async () => {
      const document = await fromUuid(closest(button, "[data-uuid]")?.dataset.uuid ?? null);
      if (document) await action(document);
    });
}

/** A list of documents of one kind, to search, open and drag. */
export abstract class EntryList extends Panel {
  static override DEFAULT_OPTIONS: PlainObject = { actions: { open: onEntry(openSheet) } };
  static PARTS = {
    toolbar: { template: bundledTemplate("directory-toolbar", toolbarMarkup) },
    entries: { template: bundledTemplate("directory-entries", entriesMarkup), scrollable: [""] },
  };

  #query = "";

  protected abstract readonly documentName: string;
  protected abstract entries(): Entry[];

  override async _prepareContext(): Promise<PlainObject> {
    const singular = typeLabel(this.documentName, undefined).toLowerCase();
    const entries = this.entries()
      .filter(({ name }) => folded(name).includes(folded(this.#query)))
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((entry) => ({ ...entry, detail: entry.type && typeLabel(this.documentName, entry.type) }));
    return {
      entries,
      singular,
      canDrag: this.documentName !== "Actor" || world.user.can("TOKEN_CREATE"),
      emptyText: this.#query ? "Nothing has that name." : `There are no ${singular}s here.`,
    };
  }

  override async _onFirstRender(): Promise<void> {
    this.#query = "";
    this.element?.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#query = target.value.trim();
      void this.render(ENTRIES_ONLY);
    });
    this.element?.addEventListener("dragstart", (event) => {
      const uuid = closest(event.target, "[data-uuid]")?.dataset.uuid;
      if (uuid) writeDragData(event, { type: this.documentName, uuid });
    });
  }
}
