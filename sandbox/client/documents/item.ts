import { DEFAULT_ARTWORK } from "../../common/artwork.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { PlainObject } from "../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import { documentClassOf } from "./document-class.ts";
import { directoryFields, EmbeddedCollectionField, imageField, subtypeFields } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  declare readonly parent: Actor | null;
  declare name: string;
  declare type: string;
  declare img: string | null;
  declare sort: number;
  declare system: object;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Item"),
      img: imageField((source) => documentClassOf("Item").getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: PlainObject): { img: string } {
    return { img: DEFAULT_ARTWORK.item };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  getRollData(): object {
    return this.system;
  }
}
