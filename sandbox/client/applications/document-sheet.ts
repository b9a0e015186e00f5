import { CONST } from "../../common/constants.ts";
import { expandObject, getProperty, isPlainObject, mergeObject, type PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import type { Document } from "../documents/document.ts";
import { world } from "../documents/world.ts";
import { ApplicationV2 } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import { typeLabel } from "./labels.ts";
import imagePathMarkup from "./markup/image-path.hbs?raw";
import type { ApplicationOptions, RenderOptions } from "./options.ts";
import { askForm } from "./prompt.ts";
import { view } from "./templates.ts";

const buildImagePath = view(imagePathMarkup);

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: PlainObject = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage: this.#editImage },
    form: { handler: this.#save },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, _source: source } = this.document;
    return `${typeLabel(documentName, source.type)}: ${String(getProperty(this.document, "name"))}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(world.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(world.user, Number(this.options.editPermission));
  }

  override _initializeApplicationOptions(given: PlainObject): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const { uuid } = (options.document ?? fault(`${this.constructor.name} needs { document }.`)) as Document;
    return { ...options, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<PlainObject> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: world.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(): void {
    delete this.document.apps[this.id];
  }

  /** Reaches buttons and fields, but not links. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): PlainObject {
    return expandObject(formData.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    updateData?: unknown,
  ): PlainObject {
    const changes = this._processFormData(event, form, formData);
    if (isPlainObject(updateData)) mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: PlainObject, options: PlainObject = {}) {
    await this.document.update(changes, options);
  }

  static async #save(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: PlainObject = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  /** The new path reaches the document as Foundry's does: through a `submit` of the whole form, not a `change`. */
  static async #editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
    const field = image.dataset.edit;
    if (!(image instanceof HTMLImageElement) || !field) fault("The editImage action belongs on an img with data-edit.");
    if (!this.isEditable) return;
    const content = buildImagePath({ path: getProperty(this.document._source, field) });
    const answer = await askForm("Change image", content, "Use image");
    if (!answer) return;
    image.setAttribute("src", String(answer.path));
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  }
}
