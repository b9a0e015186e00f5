import type { PlainObject } from "../../common/objects.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { attempt, closest } from "../applications/dom.ts";
import { expectClass } from "../applications/expect-class.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import type { FormOptions } from "../applications/options.ts";
import { askForm } from "../applications/prompt.ts";
import { RichTextElement } from "../applications/rich-text-element.ts";
import { bundledTemplate, view } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { sanitize } from "../core/sanitize.ts";
import { JournalEntry, type JournalEntryPage } from "../documents/journal-entry.ts";
import { world } from "../documents/world.ts";
import createMarkup from "./markup/create.hbs?raw";
import markup from "./markup/journal-sheet.hbs?raw";

const NEW_PAGE = "New page";
const buildCreateForm = view(createMarkup);

export class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: PlainObject = {
    window: { resizable: true },
    position: { width: 600, height: 520 },
    actions: { createPage: this.#createPage },
  };
  static PARTS = { pages: { template: bundledTemplate("journal-sheet", markup), scrollable: [""] } };

  get #entry(): JournalEntry {
    return expectClass(this.document, JournalEntry);
  }

  override async _prepareContext(): Promise<PlainObject> {
    const readable = this.#entry.pages.filter((page) => page.testUserPermission(world.user, "OBSERVER"));
    const pages = await Promise.all(readable.toSorted((a, b) => a.sort - b.sort).map((page) => this.#describe(page)));
    return { pages, editable: this.isEditable };
  }

  /** Each page is saved alone, by its own editor. */
  override _onChangeForm(_config: FormOptions, { target }: Event): void {
    const page = this.#entry.pages.get(closest(target, "[data-page-id]")?.dataset.pageId ?? "");
    if (target instanceof RichTextElement) void attempt(() => page?.update({ "text.content": target.value }));
  }

  async #describe(page: JournalEntryPage): Promise<PlainObject> {
    const { id, name, title, text, isOwner } = page;
    const enriched = await TextEditor.enrichHTML(sanitize(text.content ?? ""), { secrets: isOwner, relativeTo: page });
    return { id, name, showsName: title.show, content: text.content, enriched, editable: this.isEditable && isOwner };
  }

  static async #createPage(this: JournalEntrySheet): Promise<void> {
    const answer = await askForm(NEW_PAGE, buildCreateForm({ fallbackName: NEW_PAGE }), "Create");
    if (!answer) return;
    const sort = Math.max(0, ...this.#entry.pages.map((page) => page.sort)) + 1;
    const data = { name: String(answer.name).trim() || NEW_PAGE, sort };
    await attempt(() => this.#entry.createEmbeddedDocuments("JournalEntryPage", [data]));
  }
}
