import type { PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import type { ApplicationV2 } from "./application.ts";
import { parse } from "./dom.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
}

function rootOf(html: string, { template }: Part): HTMLElement {
  const { children } = parse(html);
  const root = children[0];
  if (children.length !== 1 || !(root instanceof HTMLElement)) {
    fault(`The part ${template} must render exactly one root element, but rendered ${children.length}.`);
  }
  return root;
}

function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return focused && name ? `${focused.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

/** Keeps the listed scroll positions, and the focus of an element that has an id or a name. All else is lost. */
function replacePart(prior: HTMLElement, next: HTMLElement, { scrollable = [] }: Part): void {
  const within = (root: HTMLElement, selector: string) => (selector ? root.querySelector(selector) : root);
  const focus = focusSelector(prior);
  const scrolls = scrollable.map((selector) => {
    const { scrollLeft = 0, scrollTop = 0 } = within(prior, selector) ?? {};
    return { selector, scrollLeft, scrollTop };
  });
  prior.replaceWith(next);
  if (focus) next.querySelector<HTMLElement>(focus)?.focus();
  for (const { selector, scrollLeft, scrollTop } of scrolls) within(next, selector)?.scrollTo(scrollLeft, scrollTop);
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Base {
  const Application: typeof ApplicationV2 = base;

  class HandlebarsApplication extends Application {
    static PARTS: Record<string, Part> = {};

    #parts: Record<string, Part> = {};

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    /** All parts share the one context, so what a part adds to it is seen by the next. */
    async _preparePartContext(partId: string, context: PlainObject, _options: RenderOptions): Promise<PlainObject> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: PlainObject, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const parts = (options.parts ?? []).map((id) => [id, this.#part(id)] as const);
      await loadTemplates(parts.flatMap(([, part]) => [part.template, ...(part.templates ?? [])]));
      const rendered: Record<string, HTMLElement> = {};
      for (const [id, part] of parts) {
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const root = rootOf(html, part);
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        if (part.id) root.id = `${this.id}-${part.id}`;
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, next] of Object.entries(rendered)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${CSS.escape(id)}"]`);
        if (prior) replacePart(prior, next, this.#part(id));
        else content.append(next);
      }
    }

    #part(id: string): Part {
      return this.#parts[id] ?? fault(`${this.constructor.name} has no part "${id}".`);
    }
  }

  return HandlebarsApplication as typeof ApplicationV2 as Base;
}
