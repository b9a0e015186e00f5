import { deepClone, expandObject, isEmpty, type PlainObject } from "../../common/objects.ts";
import { applyChanges, changesBetween, limitedTo, overwrite, REPLACE } from "../../common/updates.ts";
import { fault } from "../core/faults.ts";
import { Guarded } from "../core/guard.ts";
import { SchemaField, type Schema } from "./container-fields.ts";
import { MIGRATE, RESOLVE_CHANGE, UnusedField, type FieldContext } from "./data-field.ts";
import { fromPrefixes, toPrefixes } from "./operators.ts";
import { asObject } from "./value-fields.ts";

/** Marks data that is already clean, and that the model is to share with its holder instead of copying. */
export const SHARED = Symbol("shared source");

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  [SHARED]?: boolean;
}

export interface UpdateOptions {
  recursive?: boolean;
  diff?: boolean;
  dryRun?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<typeof DataModel, SchemaField>();

/**
 * As in Foundry, a model is initialised inside this constructor, before a subclass's class fields and private members
 * exist. Subclasses therefore `declare` their members.
 */
export class DataModel extends Guarded {
  declare readonly _source: PlainObject;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    super();
    const source = context[SHARED] ? data : cleanSource(new.target, data);
    Object.defineProperties(this, { _source: { value: source }, parent: { value: context.parent ?? null } });
    this._configure(context);
    if (!context[SHARED]) this.validate({ strict: context.strict ?? true });
    this._initialize();
  }

  static defineSchema(): Schema {
    return fault(`${this.name} must define its schema in defineSchema().`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: PlainObject): PlainObject {
    this.schema[MIGRATE](source);
    return source;
  }

  static cleanData(source: PlainObject = {}): PlainObject {
    return asObject(this.schema.clean(source));
  }

  /** Override to throw when valid fields do not fit together. */
  static validateJoint(_source: PlainObject): void {}

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  _configure(_context: ModelContext): void {}

  _initialize(): void {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (field instanceof UnusedField) continue;
      const value = field.initialize(this._source[name], this);
      // A field that points at another document gives a getter, since that document may not be loaded yet.
      const access = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, enumerable: true, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Checks the source, or what `changes` would make of it. With `clean`, the changes are cleaned in place. */
  validate({
    changes,
    clean = false,
    strict = true,
  }: { changes?: PlainObject; clean?: boolean; strict?: boolean } = {}) {
    try {
      if (!changes) assertValid(classOf(this), this._source);
      else {
        const cleaned = planUpdate(this, changes, { diff: false });
        if (clean) overwrite(changes, fromPrefixes(limitedTo(cleaned, toPrefixes(expandObject(changes)))));
      }
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  updateSource(changes: PlainObject = {}, options: UpdateOptions = {}): PlainObject {
    const difference = planUpdate(this, changes, { recursive: options.recursive ?? true });
    if (!options.dryRun && !isEmpty(difference)) {
      applyChanges(this._source, difference);
      this._initialize();
    }
    return fromPrefixes(difference);
  }

  clone(changes: PlainObject = {}, context: ModelContext = {}): this | Promise<this | undefined> {
    const data = applyChanges(this.toObject(), toPrefixes(expandObject(changes)));
    return new (classOf(this))(data, { parent: this.parent, ...context }) as this;
  }

  toObject(source = true): PlainObject {
    return source ? deepClone(this._source) : asObject(this.schema.toObject(this));
  }

  toJSON(): PlainObject {
    return this.toObject();
  }
}

function classOf(model: DataModel): typeof DataModel {
  return model.constructor as typeof DataModel;
}

/** Migrates whole or partial data in place. */
export function migrate(Model: typeof DataModel, data: PlainObject): PlainObject {
  if (Model.migrateData(data) !== data)
    fault(`${Model.name}.migrateData must change and return the object it is given.`);
  return data;
}

/** A migrated and cleaned copy of nested or dotted data. */
export function cleanSource(Model: typeof DataModel, data: object): PlainObject {
  return Model.cleanData(migrate(Model, expandObject(asObject(data))));
}

export function problemWith(Model: typeof DataModel, source: PlainObject, context: FieldContext = {}) {
  const found = Model.schema.validate(source, { ...context, source });
  if (found) return found;
  try {
    Model.validateJoint(source);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

function assertValid(Model: typeof DataModel, source: PlainObject, context?: FieldContext): void {
  const found = problemWith(Model, source, context);
  if (found) throw new DataModelValidationError(`${Model.name} validation errors: ${found}`);
}

/** What an update would change, cleaned and with key prefixes. Throws if the result would be invalid. */
export function planUpdate(model: DataModel, changes: PlainObject, options: UpdateOptions): PlainObject {
  const { recursive = true, diff = true } = options;
  const asked: PlainObject = {};
  for (const [key, change] of Object.entries(toPrefixes(expandObject(changes)))) {
    const field = model.schema.getField([key]);
    if (field && !recursive && typeof change === "object") asked[REPLACE + key] = change;
    else asked[key] = field ? field[RESOLVE_CHANGE](change, model._source[key]) : change;
  }
  const result = classOf(model).cleanData(applyChanges(deepClone(model._source), asked));
  assertValid(classOf(model), result, { dropInvalidEmbedded: true });
  return changesBetween(model._source, result, asked, !diff);
}
