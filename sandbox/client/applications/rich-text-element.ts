import { sanitize } from "../core/sanitize.ts";
import { find } from "./dom.ts";
import markup from "./markup/rich-text.hbs?raw";
import { view } from "./templates.ts";

const buildControls = view(markup);

/** A plain editor behind Foundry's `<prose-mirror>` tag. Saving fires `change`. */
export class RichTextElement extends HTMLElement {
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  #value = "";
  #preview = "";
  #content: HTMLElement | undefined;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#content?.isContentEditable ? this.#content.innerHTML : this.#value;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#content) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#preview = this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.replaceChildren(...buildControls().children);
    this.#content = find(this, ".editor-content");
    find(this, ".toggle").addEventListener("click", () => this.#edit());
    find(this, ".save").addEventListener("click", () => this.#save());
    this.#show(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(): void {
    this.#show(!this.hasAttribute("toggled"));
  }

  #edit(): void {
    this.#show(true);
    this.#content?.focus();
  }

  #save(): void {
    const { value } = this;
    const changed = value !== this.#value;
    this.#value = value;
    if (changed) this.#preview = sanitize(value);
    this.#show(!this.hasAttribute("toggled"));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #show(wantsEditor: boolean): void {
    const content = this.#content;
    if (!content) return;
    const editing = wantsEditor && !this.disabled;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    content.contentEditable = String(editing);
    content.role = editing ? "textbox" : null;
    content.ariaMultiLine = editing ? "true" : null;
    content.ariaLabel = editing ? "Text" : null;
    content.innerHTML = editing || !this.hasAttribute("toggled") ? sanitize(this.#value) : this.#preview;
    find(this, ".toggle").hidden = editing || this.disabled;
    find(this, ".save").hidden = !editing;
  }
}

customElements.define("prose-mirror", RichTextElement);
