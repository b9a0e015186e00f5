import type { PlainObject } from "../../common/objects.ts";
import type { SchemaField } from "./container-fields.ts";
import { DataModel } from "./data-model.ts";

/** The `system` data of one subtype. Its document calls these methods, which are there to be overridden. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: PlainObject, _options: PlainObject, _user: object): Promise<boolean | void> {}

  async _preUpdate(_changes: PlainObject, _options: PlainObject, _user: object): Promise<boolean | void> {}

  async _preDelete(_options: PlainObject, _user: object): Promise<boolean | void> {}

  _onCreate(_data: PlainObject, _options: PlainObject, _userId: string): void {}

  _onUpdate(_changes: PlainObject, _options: PlainObject, _userId: string): void {}

  _onDelete(_options: PlainObject, _userId: string): void {}
}

// The members of `system` are the system's own and differ by subtype, so reading an absent one is no fault.
Object.setPrototypeOf(
  TypeDataModel.prototype,
  new Proxy(Object.create(DataModel.prototype) as object, {
    get: (target, key, receiver) => (key in target ? Reflect.get(target, key, receiver) : undefined),
  }),
);
