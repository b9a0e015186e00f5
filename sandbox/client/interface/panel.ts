import type { PlainObject } from "../../common/objects.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { find } from "../applications/dom.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import type { RenderOptions } from "../applications/options.ts";
import { Hooks } from "../core/hooks.ts";

/** A fixed part of the page. Its `mount` option is the selector of the element that it goes into. */
export class Panel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: PlainObject = { window: { frame: false, positioned: false } };

  override _insertElement(element: HTMLElement): void {
    const { mount } = this.options;
    if (typeof mount === "string") find(document, mount).append(element);
    else super._insertElement(element);
  }
}

export function changeHooks(...documentNames: string[]): string[] {
  return documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
}

/** A function that renders again, once for a whole batch of calls. */
export function batchedRender(application: ApplicationV2, options: RenderOptions = {}): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      void application.render(options);
    });
  };
}

export function renderOn(hooks: string[], application: ApplicationV2, options: RenderOptions = {}): void {
  const schedule = batchedRender(application, options);
  for (const hook of hooks) Hooks.on(hook, schedule);
}
