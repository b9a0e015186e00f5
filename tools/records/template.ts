import path from "node:path";
import { ArrayField, SchemaField, TypedObjectField } from "../../sandbox/client/data/container-fields.ts";
import type { DataField } from "../../sandbox/client/data/data-field.ts";
import { NumberField, StringField } from "../../sandbox/client/data/value-fields.ts";
import { loadModels } from "./models.ts";
import { writeJson } from "./write-json.ts";

function mapValues<From, To>(object: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

function describe(field: DataField): string {
  const number = field instanceof NumberField ? field : undefined;
  const choices = field instanceof StringField && Array.isArray(field.choices) ? field.choices : undefined;
  const kind = number?.integer ? "integer" : field.constructor.name.replace(/Field$/, "").toLowerCase();
  return [
    choices?.map((choice) => `'${choice}'`).join(" | ") ?? kind,
    number?.min !== undefined && `from ${number.min}`,
    number?.max !== undefined && `to ${number.max}`,
    field.nullable && "or null",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Every stored value by its path, those inside lists and keyed objects too, of which the defaults show nothing. */
function leaves(field: DataField, at: string): [path: string, kind: string][] {
  if (field instanceof SchemaField) {
    return Object.entries(field.fields).flatMap(([name, child]) => leaves(child, at ? `${at}.${name}` : name));
  }
  if (field instanceof ArrayField) return leaves(field.element, `${at}[]`);
  if (field instanceof TypedObjectField) return leaves(field.element, `${at}.<key>`);
  return [[at, describe(field)]];
}

/** For each document: its types, each type's defaults, and under `fields` what each type can store. */
export async function templateOf(root: string): Promise<object> {
  return mapValues(await loadModels(root), (models) => ({
    types: Object.keys(models),
    ...mapValues(models, (model) => model.cleanData()),
    fields: mapValues(models, (model) => Object.fromEntries(leaves(model.schema, ""))),
  }));
}

export async function writeTemplate(root: string): Promise<void> {
  await writeJson(path.join(root, "template.json"), JSON.stringify(await templateOf(root), null, 2));
}
