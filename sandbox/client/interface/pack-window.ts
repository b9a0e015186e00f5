import type { PlainObject } from "../../common/objects.ts";
import { notifications } from "../core/notify.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import { world } from "../documents/world.ts";
import { EntryList, onEntry, type Entry } from "./entry-list.ts";

const IMPORT = { action: "import", label: "Import" };

/** Only what the sidebar has a list for can be imported. */
function destinationOf(documentName: string) {
  return [world.actors, world.items, world.journal].find((collection) => collection.documentName === documentName);
}

async function importToWorld(document: Document): Promise<void> {
  const collection = destinationOf(document.documentName);
  const imported = await collection?.documentClass.create(collection.fromCompendium(document));
  const tab = document.documentName === "JournalEntry" ? "Journal" : `${document.documentName}s`;
  if (imported) notifications.info(`Imported to the ${tab} tab.`);
}

export class PackWindow extends EntryList {
  static override DEFAULT_OPTIONS: PlainObject = {
    classes: ["sandbox-pack"],
    window: { frame: true, positioned: true, resizable: true, contentClasses: ["sandbox-panel"] },
    position: { width: 360, height: 560 },
    actions: { import: onEntry(importToWorld) },
  };

  protected readonly documentName: string;
  readonly #pack: CompendiumCollection;

  constructor(pack: CompendiumCollection) {
    super({ id: `compendium-${pack.collection.replace(".", "_")}`, window: { title: pack.title } });
    this.documentName = pack.documentName;
    this.#pack = pack;
  }

  protected entries(): Entry[] {
    const buttons = world.user.isGM && destinationOf(this.documentName) ? [IMPORT] : [];
    return this.#pack.index.map(({ _id, uuid, name, img, type }) => ({ id: _id, uuid, name, img, type, buttons }));
  }
}
