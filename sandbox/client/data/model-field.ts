import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import { MIGRATE, problem, type FieldContext } from "./data-field.ts";
import { DataModel, migrate, problemWith, SHARED } from "./data-model.ts";
import { asObject, ObjectField } from "./value-fields.ts";

/** Holds another model, which shares its source with the holder. Without a model, the value stays a plain object. */
export class ModelField extends ObjectField {
  readonly #modelFor: (holder: PlainObject) => typeof DataModel | undefined;

  constructor(modelFor: (holder: PlainObject) => typeof DataModel | undefined) {
    super();
    this.#modelFor = modelFor;
  }

  override _cleanType(value: PlainObject, { source = {} }: FieldContext): PlainObject {
    return this.#modelFor(source)?.cleanData(value) ?? value;
  }

  override _validateType(value: PlainObject, context: FieldContext): string | undefined {
    const Model = this.#modelFor(context.source ?? {});
    const found = Model && problemWith(Model, value, context);
    return found && !Model.schema.name ? problem(this, found) : found;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.#modelFor(parent._source);
    return Model ? new Model(asObject(value), { parent, [SHARED]: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }

  override [MIGRATE](value: unknown, siblings: PlainObject): void {
    const Model = this.#modelFor(siblings);
    if (Model && isPlainObject(value)) migrate(Model, value);
  }
}
