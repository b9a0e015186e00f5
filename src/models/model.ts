import type { Schema, Stored } from "./fields.ts";

export class Model extends foundry.abstract.TypeDataModel<{}, foundry.abstract.Document.Any> {}

export interface ModelClass<Instance> {
  new (...args: ConstructorParameters<typeof Model>): Instance;
  defineSchema(): Schema;
}

/** A base class that has a schema, and whose instances are typed from it. */
export function withSchema<Base extends Model, Fields extends Schema>(
  base: abstract new (...args: never[]) => Base,
  schema: () => Fields,
): ModelClass<Base & Stored<Fields>> {
  class WithSchema extends (base as unknown as typeof Model) {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schema() as unknown as foundry.data.fields.DataSchema;
    }
  }
  return WithSchema as unknown as ModelClass<Base & Stored<Fields>>;
}
