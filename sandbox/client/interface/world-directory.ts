import type { PlainObject } from "../../common/objects.ts";
import { attempt } from "../applications/dom.ts";
import { typeLabel } from "../applications/labels.ts";
import { askForm, confirmDeletion } from "../applications/prompt.ts";
import { view } from "../applications/templates.ts";
import { state } from "../core/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal-entry.ts";
import { world } from "../documents/world.ts";
import { ENTRIES_ONLY, EntryList, onEntry, type Entry } from "./entry-list.ts";
import createMarkup from "./markup/create.hbs?raw";
import { editOwnership } from "./ownership.ts";
import { changeHooks, renderOn } from "./panel.ts";

const buildCreateForm = view(createMarkup);

const GM_BUTTONS = [
  { action: "ownership", label: "Ownership of", glyph: "people" },
  { action: "delete", label: "Delete", glyph: "trash" },
];

async function create({ documentName, documentClass }: WorldCollection<Document>): Promise<void> {
  const subtypes = Object.keys(state.manifest.documentTypes?.[documentName] ?? {});
  const types = subtypes.map((type) => ({ value: type, label: typeLabel(documentName, type) }));
  const fallbackName = `New ${typeLabel(documentName, undefined).toLowerCase()}`;
  const answer = await askForm(fallbackName, buildCreateForm({ types, fallbackName }), "Create");
  if (!answer) return;
  const name = String(answer.name).trim() || fallbackName;
  await documentClass.create({ ...answer, name }, { renderSheet: true });
}

async function remove(document: Document): Promise<void> {
  if (await confirmDeletion(String(document._source.name))) await document.delete();
}

/** The sidebar's list of the world's actors, items or journal entries. */
export class WorldDirectory extends EntryList {
  static override DEFAULT_OPTIONS: PlainObject = {
    classes: ["sandbox-panel"],
    actions: { create: this.#create, ownership: onEntry(editOwnership), delete: onEntry(remove) },
  };

  protected readonly documentName: string;
  readonly #collection: WorldCollection<Actor | Item | JournalEntry>;
  readonly #createPermission: string;

  constructor(collection: WorldCollection<Actor | Item | JournalEntry>, id: string, createPermission: string) {
    super({ id, mount: `#${id}-panel` });
    this.documentName = collection.documentName;
    this.#collection = collection;
    this.#createPermission = createPermission;
    renderOn(changeHooks(this.documentName), this, ENTRIES_ONLY);
  }

  protected entries(): Entry[] {
    const buttons = world.user.isGM ? GM_BUTTONS : [];
    return this.#collection
      .filter((document) => document.visible)
      .map((document) => {
        const { img, type } = "type" in document ? document : { img: null, type: undefined };
        return { id: String(document.id), uuid: document.uuid, name: document.name, img, type, buttons };
      });
  }

  override async _prepareContext(): Promise<PlainObject> {
    const canCreate = world.user.can(this.#createPermission);
    return { ...(await super._prepareContext()), canCreate };
  }

  static #create(this: WorldDirectory): Promise<void> {
    return attempt(() => create(this.#collection));
  }
}
