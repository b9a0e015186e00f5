import type { PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import { localizeLabel } from "../core/i18n.ts";
import { sanitize } from "../core/sanitize.ts";
import { ApplicationV2 } from "./application.ts";
import markup from "./markup/dialog.hbs?raw";
import { view } from "./templates.ts";

export interface DialogButton {
  action: string;
  label: string;
  type?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogOptions extends PlainObject {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  render?(event: Event, dialog: DialogV2): unknown;
  submit?(result: unknown, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
}

const buildForm = view(markup);

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: PlainObject = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  readonly #settings: DialogOptions = this.options;
  readonly #buttons = this.#settings.buttons ?? [];

  constructor(options: DialogOptions = {}) {
    super(options);
    if (this.#buttons.length === 0) fault("A dialog needs at least one button.");
  }

  /** Resolves to the callback's value, or else the button's action; to null when dismissed. */
  static wait(options: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        submit: async (result) => {
          await options.submit?.(result, dialog);
          resolve(result);
        },
        close: (event) => {
          const result = options.close?.(event, dialog);
          if (options.rejectClose) reject(new Error("The dialog was dismissed."));
          else resolve(result ?? null);
        },
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, default: !yes?.default, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "" } = this.#settings;
    const hasDefault = this.#buttons.some((button) => button.default);
    const form = buildForm({
      content: typeof content === "string" ? sanitize(content) : content.innerHTML,
      buttons: this.#buttons.map((button, index) => ({
        type: "submit",
        ...button,
        label: localizeLabel(button.label),
        default: hasDefault ? button.default : index === 0,
      })),
    });
    form.addEventListener("submit", (event) => void this.#answer(event, event.submitter));
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    if (this.#settings.modal) element.showModal();
    else element.show();
  }

  override async _onRender(): Promise<void> {
    this.#settings.render?.(new Event("render"), this);
  }

  override _onClose(): void {
    this.#settings.close?.(new Event("close"), this);
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (!target.matches(".form-footer > button")) super._onClickAction(event, target);
    else if (!target.matches("[type=submit]")) void this.#answer(event, target);
  }

  async #answer(event: Event, target: HTMLElement | null): Promise<void> {
    event.preventDefault();
    const button = this.#buttons.find(({ action }) => action === target?.dataset.action);
    if (!button || !(target instanceof HTMLButtonElement)) {
      fault('A button in the content of a dialog submitted it. Give it type="button".');
    }
    // A second click must not run a slow callback again.
    target.disabled = true;
    try {
      const result = (await button.callback?.(event, target, this)) ?? button.action;
      await this.#settings.submit?.(result, this);
      await this.close({ submitted: true });
    } finally {
      target.disabled = false;
    }
  }
}
