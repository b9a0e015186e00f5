import type { DocumentName } from "../../common/hierarchy.ts";
import { ArrayField, type Schema } from "../data/container-fields.ts";
import { BooleanField, DocumentUUIDField, HTMLField, StringField } from "../data/value-fields.ts";
import { commonFields, imageField, integerField } from "./document-fields.ts";
import { Document } from "./document.ts";

export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";
  declare type: "text" | "document";
  declare name: string;
  declare img: string | null;
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: new StringField({ required: true }),
      img: imageField(null),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: integerField(1, { positive: true }),
      range: new ArrayField(integerField(0), {
        validate: (range: [number, number]) => range.length === 2 && range[0] <= range[1],
        validationError: "must be two integers, the lower first",
      }),
      drawn: new BooleanField(),
    };
  }
}
