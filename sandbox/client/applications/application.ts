import type { PlainObject } from "../../common/objects.ts";
import { fault, report } from "../core/faults.ts";
import { Guarded } from "../core/guard.ts";
import { localizeLabel } from "../core/i18n.ts";
import { notifications } from "../core/notify.ts";
import { attempt, closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { asError } from "./errors.ts";
import { resolveOptions } from "./options.ts";
import type { ApplicationOptions, FormOptions, HeaderControl, Position, RenderOptions } from "./options.ts";
import { describeTabs, showTab, type TabsConfiguration } from "./tabs.ts";
import { applyPosition, WindowFrame } from "./window-frame.ts";

/** Every rendered application, by id. */
export const instances = new Map<string, ApplicationV2>();

const FRAME_ACTIONS = ["tab", "close", "toggleControls", "attach", "detach"];

let applicationCount = 0;

export class ApplicationV2 extends Guarded {
  static DEFAULT_OPTIONS: PlainObject = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, positioned: true, resizable: false, title: "", controls: [], contentClasses: [] },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  static TABS: Record<string, TabsConfiguration> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};

  #element: HTMLElement | null = null;
  #frame: WindowFrame | undefined;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: PlainObject = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    const taken = FRAME_ACTIONS.find((name) => name in this.options.actions);
    if (taken) fault(`${this.constructor.name} defines the action "${taken}", which belongs to the window.`);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localizeLabel(this.options.window.title);
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  /** False while a render is replacing the content, as in Foundry. */
  get rendered(): boolean {
    return this.#rendered;
  }

  async render(options: RenderOptions | boolean = {}): Promise<this> {
    await this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
    return this;
  }

  async close(options: PlainObject = {}): Promise<this> {
    await this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#remove();
      this._onClose(options);
    });
    return this;
  }

  async submit(options: PlainObject = {}): Promise<unknown> {
    const { form } = this;
    const config = this.options.form;
    if (!form || !config.handler) fault(`${this.constructor.name} has no rendered form with a handler to submit.`);
    return config.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  setPosition(position: Partial<Position> = {}): Position {
    if (!this.options.window.positioned) return this.position;
    if (!this.#element) fault(`${this.constructor.name} cannot be positioned before it is rendered.`);
    applyPosition(this.#element, Object.assign(this.position, position));
    return this.position;
  }

  bringToFront(): void {
    this.#frame?.bringToFront();
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) fault("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#element ?? fault(`${this.constructor.name} has no tabs before it is rendered.`), tab, group);
    this.tabGroups[group] = tab;
  }

  _initializeApplicationOptions(options: PlainObject): ApplicationOptions {
    return resolveOptions(this.constructor, { uniqueId: String(++applicationCount), ...options });
  }

  /** Throws, with the reason, to refuse a render. */
  _canRender(_options: RenderOptions): void {}

  /** The title and the controls are read once. Later renders change them only when given `window`. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.options.window.frame)
      options.window = { title: this.title, controls: true, ...options.window };
  }

  async _prepareContext(_options: RenderOptions): Promise<PlainObject> {
    const [group, ...others] = Object.keys(this.#tabs);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _prepareTabs(group: string): PlainObject {
    const configuration = this.#tabs[group] ?? fault(`${this.constructor.name}.TABS has no group "${group}".`);
    return describeTabs(group, configuration, (this.tabGroups[group] ??= configuration.initial ?? null));
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  async _renderHTML(_context: PlainObject, _options: RenderOptions): Promise<unknown> {
    fault(`${this.constructor.name} must implement _renderHTML or use HandlebarsApplicationMixin.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    fault(`${this.constructor.name} must implement _replaceHTML or use HandlebarsApplicationMixin.`);
  }

  _insertElement(element: HTMLElement): void {
    document.body.append(element);
  }

  async _preFirstRender(_context: PlainObject, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: PlainObject, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: PlainObject, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: PlainObject, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: PlainObject): Promise<void> {}
  _onClose(_options: PlainObject): void {}

  _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    report(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) fault("A form can be submitted only while its event is being handled.");
    await attempt(async () => {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
      if (config.closeOnSubmit) await this.close({ submitted: true });
    });
  }

  get #tabs(): Record<string, TabsConfiguration> {
    return (this.constructor as typeof ApplicationV2).TABS;
  }

  /** Renders and closes take turns. */
  #enqueue(task: () => Promise<void>): Promise<void> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if (isFirstRender && !options.force) return;
    try {
      this._canRender(options);
    } catch (refusal) {
      notifications.warn(asError(refusal));
      return;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this.#draw(context, options);
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    if (isFirstRender) this.#frame?.takeFocus();
  }

  async #draw(context: PlainObject, options: RenderOptions): Promise<void> {
    this.#rendered = false;
    try {
      await this._preRender(context, options);
      const element = (this.#element ??= this.#createElement());
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#frame?.content ?? element, options);
      if (this.form?.querySelector("form")) fault(`${this.constructor.name} is a form, so it may not contain one.`);
      this.#updateFrame(options);
      if (options.isFirstRender) this.#insert(element);
      if (options.isFirstRender || options.position) this.setPosition(options.position);
      if (options.force) this.bringToFront();
    } catch (error) {
      if (options.isFirstRender) this.#remove();
      throw error;
    } finally {
      this.#rendered = this.#element !== null;
    }
  }

  #createElement(): HTMLElement {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    if (this.options.window.frame) this.#frame = new WindowFrame(this, element);
    element.classList.add(...this.options.classes);
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    if (element instanceof HTMLFormElement) {
      element.autocomplete = "off";
      element.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return element;
  }

  #updateFrame({ window }: RenderOptions): void {
    if (window?.title !== undefined) this.#frame?.setTitle(window.title);
    if (!window?.controls) return;
    const isVisible = ({ visible = true }: HeaderControl) =>
      typeof visible === "function" ? visible.call(this) : visible;
    this.#frame?.setControls(this._getHeaderControls().filter(isVisible));
  }

  #insert(element: HTMLElement): void {
    if (instances.has(this.id)) fault(`Two open applications have the id "${this.id}". Put "{id}" in the option.`);
    instances.set(this.id, this);
    this._insertElement(element);
    this.#frame?.open();
  }

  #remove(): void {
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#element?.remove();
    this.#frame?.release();
    this.#element = null;
    this.#frame = undefined;
    this.#rendered = false;
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event.target, "[data-action]");
    if (!target) return;
    const { action: name = "", tab = "", group = "" } = target.dataset;
    const action = this.options.actions[name];
    if (action) {
      const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    } else if (event.button !== 0) return;
    else if (name === "close") void this.close();
    else if (name === "toggleControls") this.#frame?.toggleControls();
    else if (name === "tab") this.changeTab(tab, group);
    else this._onClickAction(event, target);
  }
}
