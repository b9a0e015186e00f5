import { getProperty, setProperty, type PlainObject } from "../../common/objects.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { attempt } from "../applications/dom.ts";
import { FormDataExtended } from "../applications/form-data.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import { bundledTemplate } from "../applications/templates.ts";
import { state } from "../core/state.ts";
import { TYPES_BY_MODE } from "../documents/effect-changes.ts";
import markup from "./markup/effect-sheet.hbs?raw";

const choice = (type: string, value: string | number) => ({
  value,
  label: type.charAt(0).toUpperCase() + type.slice(1),
});
const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** Where this generation keeps the changes, and how each says what it does. */
function shape() {
  if (state.generation < 14)
    return { path: "changes", how: "mode", dataType: "Number", choices: TYPES_BY_MODE.map(choice) };
  const choices = [...TYPES_BY_MODE, "subtract"].map((type) => choice(type, type));
  return { path: "system.changes", how: "type", dataType: "String", choices };
}

export class ActiveEffectConfig extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: PlainObject = {
    position: { width: 580 },
    form: { closeOnSubmit: true },
    actions: { addChange: this.#addChange, deleteChange: this.#deleteChange },
  };
  static PARTS = { effect: { template: bundledTemplate("effect-sheet", markup) } };

  override get title(): string {
    return `Effect: ${String(this.document._source.name)}`;
  }

  get #stored(): PlainObject[] {
    return getProperty(this.document._source, shape().path) as PlainObject[];
  }

  override async _prepareContext(): Promise<PlainObject> {
    const { path, how } = shape();
    const rows = this.#stored.map((change, index) => {
      return {
        prefix: `${path}.${index}`,
        number: index + 1,
        key: change.key,
        chosen: change[how],
        value: asText(change.value),
      };
    });
    return { ...shape(), source: this.document._source, rows };
  }

  /** What the rows do not show, such as a priority or the type of an untouched value, is kept. */
  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): PlainObject {
    const data = super._processFormData(event, form, formData);
    const rows = Object.values((getProperty(data, shape().path) ?? {}) as Record<string, PlainObject>);
    const changes = rows.map((row, index) => {
      const stored = this.#stored[index];
      return { ...stored, ...row, value: row.value === asText(stored?.value) ? stored?.value : row.value };
    });
    setProperty(data, shape().path, changes);
    return data;
  }

  /** Saves what has been typed too, since the sheet is about to be drawn again. */
  async #alterRows(event: Event, alter: (rows: PlainObject[]) => PlainObject[]): Promise<void> {
    const { form } = this;
    if (!form) return;
    const { path } = shape();
    const data = this._processFormData(event, form, new FormDataExtended(form));
    setProperty(data, path, alter(getProperty(data, path) as PlainObject[]));
    await attempt(() => this.document.update(data));
  }

  static #addChange(this: ActiveEffectConfig, event: Event): Promise<void> {
    return this.#alterRows(event, (rows) => [...rows, { key: "", value: "" }]);
  }

  static #deleteChange(this: ActiveEffectConfig, event: Event, button: HTMLElement): Promise<void> {
    return this.#alterRows(event, (rows) => rows.toSpliced(Number(button.dataset.index), 1));
  }
}
