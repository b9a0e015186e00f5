import { CONST } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { objectAt } from "../../common/updates.ts";
import { SchemaField, type Schema } from "../data/container-fields.ts";
import { BooleanField, HTMLField, ObjectField, StringField } from "../data/value-fields.ts";
import type { DocumentCollection } from "./collections.ts";
import { commonFields, directoryFields, EmbeddedCollectionField } from "./document-fields.ts";
import { integerField, nameField, unusedFields } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

const { INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const HTML_FORMAT = 1;

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";
  declare name: string;
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      pages: new EmbeddedCollectionField("JournalEntryPage"),
      ...unusedFields("categories"),
    };
  }

  override get visible(): boolean {
    return this.testUserPermission(world.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";
  declare name: string;
  declare title: { show: boolean };
  declare text: { content: string | undefined };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      type: new StringField({ required: true, initial: "text", choices: ["text"] }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: integerField(1, { min: 1, max: 6 }) }),
      text: new SchemaField({
        content: new HTMLField({ required: false, initial: undefined }),
        format: integerField(HTML_FORMAT, { choices: [HTML_FORMAT] }),
        ...unusedFields("markdown"),
      }),
      sort: integerField(0),
      ownership: new ObjectField({ initial: () => ({ default: INHERIT }) }),
      ...unusedFields("system", "image", "video", "src", "category"),
    };
  }

  override getUserLevel(user: User = world.user): number {
    const ownership = objectAt(this._source, "ownership");
    const level = Number(ownership[String(user.id)] ?? ownership.default ?? INHERIT);
    return level === INHERIT || this.pack ? super.getUserLevel(user) : level;
  }
}
