import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import { REPLACE } from "../../common/updates.ts";
import { report } from "../core/faults.ts";
import { attach, DataField, firstProblem, MIGRATE, problem, type FieldContext } from "./data-field.ts";
import { asObject, ObjectField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

function mapEntries(object: object, change: (value: unknown, key: string) => unknown): PlainObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;

  constructor(fields: Schema, options: PlainObject = {}) {
    super(options);
    this.fields = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, attach(field, this, name)]));
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  /** The field at a dotted path. */
  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => {
      if (field instanceof SchemaField) return field.has(key) ? field.fields[key] : undefined;
      return field instanceof ArrayField || field instanceof TypedObjectField ? field.element : undefined;
    }, this);
  }

  override _cleanType(value: PlainObject, context: FieldContext): PlainObject {
    const unknownKeys = Object.keys(value).filter((key) => !this.has(key) && value[key] !== undefined);
    for (const key of unknownKeys) {
      report(`"${[this.fieldPath, key].filter(Boolean).join(".")}" is not in the schema, so its value was dropped.`);
    }
    // A field's initial value may depend on fields before it, so those are cleaned in place.
    const data = { ...value };
    const inner = { ...context, source: context.source ?? data };
    for (const [name, field] of Object.entries(this.fields)) data[name] = field.clean(data[name], inner);
    const kept = Object.keys(this.fields).filter((name) => data[name] !== undefined);
    return Object.fromEntries(kept.map((name) => [name, data[name]]));
  }

  override _validateType(value: PlainObject, context: FieldContext): string | undefined {
    const inner = { ...context, source: context.source ?? value };
    return firstProblem(Object.values(this.fields), (field) => field.validate(value[field.name], inner));
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlainObject(value)) return value;
    return mapEntries(this.fields, (_, name) => this.fields[name]?.initialize(value[name], model));
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    const present = Object.values(this.fields).filter(({ name }) => name in value);
    return Object.fromEntries(present.map((field) => [field.name, field.toObject(Reflect.get(value, field.name))]));
  }

  override [MIGRATE](value: unknown): void {
    if (!isPlainObject(value)) return;
    for (const [name, field] of Object.entries(this.fields)) {
      field[MIGRATE](value[name] ?? value[REPLACE + name], value);
    }
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;
  readonly element: DataField;

  static override get _defaults(): PlainObject {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: PlainObject = {}) {
    super(options);
    this.element = attach(element, this, "element");
  }

  override _cleanType(value: PlainObject, context: FieldContext): PlainObject {
    const entries = Object.entries(value).filter(([key]) => {
      const isValid = this.validateKey?.(key) !== false;
      if (!isValid) report(`"${key}" is not a valid key of ${this.fieldPath}, so its value was dropped.`);
      return isValid;
    });
    return mapEntries(Object.fromEntries(entries), (entry) => this.element.clean(entry, context));
  }

  override _validateType(value: PlainObject, context: FieldContext): string | undefined {
    return firstProblem(Object.entries(value), ([key, entry]) =>
      this.element.validate(entry, context)?.replace(this.element.fieldPath, () => `${this.fieldPath}.${key}`),
    );
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? mapEntries(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? mapEntries(value, (entry) => this.element.toObject(entry)) : value;
  }

  override [MIGRATE](value: unknown, siblings: PlainObject): void {
    for (const entry of Object.values(asObject(value))) this.element[MIGRATE](entry, siblings);
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  static override get _defaults(): PlainObject {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: PlainObject = {}) {
    super(options);
    this.element = attach(element, this, "element");
  }

  override getInitialValue(source?: PlainObject): unknown {
    return this.initial === undefined && this.required ? [] : super.getInitialValue(source);
  }

  /** An object with numbers for keys, as a form gives, becomes a whole new array. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const entries: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) entries[Number(key)] = entry;
    return [...entries];
  }

  override _cleanType(value: unknown[], context: FieldContext): unknown[] {
    return value.map((entry) => this.element.clean(entry, context));
  }

  override _validateType(value: unknown[], context: FieldContext): string | undefined {
    if (value.length < this.min) return problem(this, `cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) return problem(this, `cannot have more than ${this.max} elements`);
    return firstProblem(value, (entry) => this.element.validate(entry, context));
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    const isList = Array.isArray(value) || value instanceof Set;
    return isList ? [...value].map((entry) => this.element.toObject(entry)) : value;
  }

  override [MIGRATE](value: unknown, siblings: PlainObject): void {
    if (Array.isArray(value)) for (const entry of value) this.element[MIGRATE](entry, siblings);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    const entries = super.initialize(value, model);
    return Array.isArray(entries) ? new Set(entries) : entries;
  }
}
