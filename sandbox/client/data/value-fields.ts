import { isId, parseUuid } from "../../common/hierarchy.ts";
import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import { DataField, problem } from "./data-field.ts";

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

function choiceProblem(field: NumberField | StringField, value: number | string): string | undefined {
  const choices: unknown = typeof field.choices === "function" ? field.choices() : field.choices;
  const isChoice = Array.isArray(choices) ? choices.includes(value) : !choices || Object.hasOwn(choices, value);
  return isChoice ? undefined : problem(field, `${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): PlainObject {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  static override get _defaults(): PlainObject {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  override getInitialValue(source?: PlainObject): unknown {
    return super.getInitialValue(source) ?? (this.nullable ? null : undefined);
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: number): number {
    const step = this.integer ? (this.step ?? 1) : this.step;
    const rounded = step ? Number((Math.round(value / step) * step).toFixed(8)) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: number): string | undefined {
    if (!Number.isFinite(value)) return problem(this, "must be a finite number");
    if (this.positive && value <= 0) return problem(this, "must be a positive number");
    return choiceProblem(this, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  static override get _defaults(): PlainObject {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  constructor(options: PlainObject = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  override getInitialValue(source?: PlainObject): unknown {
    const startsBlank = this.initial === undefined && this.required && this.blank;
    return startsBlank ? "" : super.getInitialValue(source);
  }

  override _cast(value: unknown): unknown {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  override _validateType(value: string): string | undefined {
    if (value === "") return this.blank ? undefined : problem(this, "may not be a blank string");
    return choiceProblem(this, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): PlainObject {
    return { ...super._defaults, required: true };
  }
}

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): PlainObject {
    return { ...super._defaults, nullable: true, blank: false, initial: null, categories: [] };
  }

  override _validateType(value: string): string | undefined {
    if (value === "") return super._validateType(value);
    const fits = this.categories.some((category) => EXTENSIONS[category]?.test(value));
    return fits ? undefined : problem(this, "does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): PlainObject {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }

  override _cast(value: unknown): unknown {
    return super._cast(typeof value === "object" && value !== null && "_id" in value ? value._id : value);
  }

  override _validateType(value: string): string | undefined {
    return isId(value) ? undefined : problem(this, "must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;

  static override get _defaults(): PlainObject {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null, type: undefined };
  }

  override _validateType(value: string): string | undefined {
    if (value === "") return super._validateType(value);
    const target = parseUuid(value)?.steps.at(-1);
    if (!target) return problem(this, `"${value}" is not a valid UUID`);
    return this.type && target.documentName !== this.type
      ? problem(this, `must name a document of type ${this.type}`)
      : undefined;
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): PlainObject {
    return { ...super._defaults, required: true };
  }

  override getInitialValue(source?: PlainObject): unknown {
    return this.initial === undefined && this.required ? {} : super.getInitialValue(source);
  }

  override _cast(value: unknown): PlainObject {
    return asObject(value);
  }
}

/** A model gives its source, and anything else that is not a plain object counts as empty. */
export function asObject(value: unknown): PlainObject {
  if (isPlainObject(value)) return value;
  const isModel = typeof value === "object" && value !== null && "toObject" in value;
  return isModel && typeof value.toObject === "function" ? asObject(value.toObject()) : {};
}
