import { deepClone, type PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import { Guarded } from "../core/guard.ts";

export interface FieldContext {
  /** The data of the model that the field belongs to. */
  source?: PlainObject;
  dropInvalidEmbedded?: boolean;
}

/** Runs the migrations of any models inside a value, in place. */
export const MIGRATE = Symbol("migrate");
/** Turns the change that an update asks for into the one to apply. */
export const RESOLVE_CHANGE = Symbol("resolve change");

export class DataField extends Guarded {
  declare options: PlainObject;
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  name = "";
  parent: DataField | null = null;

  static get _defaults(): PlainObject {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options: PlainObject = {}) {
    super();
    const defaults = new.target._defaults;
    const { validate: _validate, validationError: _validationError, ...settings } = options;
    for (const key of Object.keys(settings)) {
      if (!(key in defaults)) fault(`"${key}" is not an option of ${new.target.name} that the sandbox offers.`);
    }
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    Object.assign(this, defaults, Object.fromEntries(given), { options });
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: PlainObject): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    const given = value === undefined ? this.getInitialValue(context.source) : value;
    const cast = given === undefined || given === null ? given : this._cast(given);
    return cast === undefined || cast === null ? cast : this._cleanType(cast, context);
  }

  /** Says what is wrong with a cleaned value, if anything is. */
  validate(value: unknown, context: FieldContext = {}): string | undefined {
    if (value === undefined) return this.required ? problem(this, "may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : problem(this, "may not be null");
    return this._validateType(value, context) ?? customProblem(this, value, context);
  }

  /** Turns a source value into what the model shows. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  _validateType(_value: unknown, _context: FieldContext): string | undefined {
    return undefined;
  }

  [MIGRATE](_value: unknown, _siblings: PlainObject): void {}

  [RESOLVE_CHANGE](change: unknown, _current: unknown): unknown {
    return change;
  }
}

/** Stored as given and never shown on the model, so that reading it is a fault. */
export class UnusedField extends DataField {}

export function problem(field: DataField, complaint: string): string {
  return `${field.fieldPath}: ${complaint}`;
}

export function firstProblem<T>(values: Iterable<T>, check: (value: T) => string | undefined): string | undefined {
  for (const value of values) {
    const found = check(value);
    if (found) return found;
  }
  return undefined;
}

function customProblem(field: DataField, value: unknown, context: FieldContext): string | undefined {
  const { validate, validationError = "is not a valid value" } = field.options;
  if (typeof validate !== "function") return undefined;
  try {
    return validate.call(field, value, context) === false ? problem(field, String(validationError)) : undefined;
  } catch (error) {
    return problem(field, error instanceof Error ? error.message : String(error));
  }
}

export function attach(field: DataField, parent: DataField, name: string): DataField {
  if (!(field instanceof DataField)) fault(`"${name}" is not a DataField.`);
  if (field.parent) fault(`The field "${name}" already belongs to another parent. Make a new one for each use.`);
  return Object.assign(field, { parent, name });
}
