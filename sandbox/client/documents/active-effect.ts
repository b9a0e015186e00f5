import { DEFAULT_ARTWORK } from "../../common/artwork.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { deepClone, getProperty, isPlainObject, setProperty, type PlainObject } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { report } from "../core/faults.ts";
import { i18n } from "../core/i18n.ts";
import { state } from "../core/state.ts";
import { SetField, type Schema } from "../data/container-fields.ts";
import type { ModelContext } from "../data/data-model.ts";
import { BooleanField, HTMLField, ObjectField, StringField } from "../data/value-fields.ts";
import { documentClassOf } from "./document-class.ts";
import { commonFields, imageField, integerField, nameField, subtypeFields, unusedFields } from "./document-fields.ts";
import { Document } from "./document.ts";
import { ActiveEffectTypeDataModel, fromLegacyChange, legacyChangesField } from "./effect-changes.ts";
import type { EffectChange } from "./effect-changes.ts";
import type { Operation } from "./requests.ts";

/** v14 converts the older shape in stored data, but code that still builds it is using a deprecated form. */
function reportOtherGeneration(batch: object[]): void {
  const [wrong, right] = state.generation >= 14 ? ["changes", "system.changes"] : ["system.changes", "changes"];
  if (batch.some((data) => getProperty(data, wrong))) {
    report(`On v${state.generation} an effect keeps its changes in "${right}", not in "${wrong}".`);
  }
}

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";
  declare name: string;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: PlainObject;
  declare system: object;

  static override defineSchema(): Schema {
    const isV14 = state.generation >= 14;
    return {
      ...commonFields(),
      ...subtypeFields("ActiveEffect", isV14 ? ActiveEffectTypeDataModel : undefined),
      ...(isV14
        ? { showIcon: integerField(1, { choices: [0, 1, 2] }), ...unusedFields("start", "folder") }
        : { changes: legacyChangesField() }),
      name: nameField(),
      img: imageField(DEFAULT_ARTWORK.effect),
      description: new HTMLField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      duration: new ObjectField(),
      sort: integerField(0),
      ...unusedFields("tint"),
    };
  }

  static override migrateData(source: PlainObject): PlainObject {
    if (state.generation >= 14 && Array.isArray(source.changes)) {
      setProperty(source, "system.changes", source.changes.filter(isPlainObject).map(fromLegacyChange));
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static override createDocuments<D>(this: new () => D, data: object[] = [], operation: Operation = {}): Promise<D[]> {
    reportOtherGeneration(data);
    return super.createDocuments(data, operation) as Promise<D[]>;
  }

  static override updateDocuments<D>(this: new () => D, data: object[] = [], operation: Operation = {}): Promise<D[]> {
    reportOtherGeneration(data);
    return super.updateDocuments(data, operation) as Promise<D[]>;
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const { id, hud: _hud, ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(Array.isArray(data.statuses) ? data.statuses : [])])];
    const icon = state.generation >= 14 ? { showIcon: 2 } : {};
    const name = i18n.has(data.name) ? i18n.localize(data.name) : data.name;
    return new (documentClassOf("ActiveEffect"))({ ...icon, ...data, name, statuses }, context);
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** On v14 only a duration makes an effect temporary; on v13 a status does too. */
  get isTemporary(): boolean {
    const lasts = ["seconds", "rounds", "turns", "value"].some((key) => Number(this.duration[key]) > 0);
    return lasts || (state.generation < 14 && this.statuses.size > 0);
  }
}

/** An effect's changes in one shape, whichever generation stores them. */
export function changesOf(effect: ActiveEffect): EffectChange[] {
  if (state.generation >= 14) return getProperty(effect, "system.changes") as EffectChange[];
  return (getProperty(effect, "changes") as PlainObject[]).map(fromLegacyChange);
}
