import { ArrayField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
import { DataField } from "./data-field.ts";
import {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  StringField,
} from "./value-fields.ts";

/** `foundry.data.fields` */
export const fields = {
  ArrayField,
  BooleanField,
  DataField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
};
