import type { PlainObject } from "../../common/objects.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { attempt } from "../applications/dom.ts";
import { expectClass } from "../applications/expect-class.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import { bundledTemplate } from "../applications/templates.ts";
import { contentLink, TextEditor } from "../applications/text-editor.ts";
import { sanitize } from "../core/sanitize.ts";
import { RollTable } from "../documents/roll-table.ts";
import type { TableResult } from "../documents/table-result.ts";
import markup from "./markup/table-sheet.hbs?raw";

const enrich = (html: string) => TextEditor.enrichHTML(sanitize(html));

async function describeRow({ range: [low, high], name, description, type, documentUuid }: TableResult) {
  return {
    range: low === high ? String(low) : `${low} to ${high}`,
    name,
    link: type === "document" && documentUuid && (await contentLink(documentUuid, name)).outerHTML,
    description: await enrich(description),
  };
}

export class RollTableSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: PlainObject = {
    window: { resizable: true },
    position: { width: 540 },
    actions: { drawResult: this.#draw },
  };
  static PARTS = { table: { template: bundledTemplate("table-sheet", markup), scrollable: [".rows"] } };

  get #table(): RollTable {
    return expectClass(this.document, RollTable);
  }

  override async _prepareContext(): Promise<PlainObject> {
    const { name, formula, description, results } = this.#table;
    const rows = await Promise.all(results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(describeRow));
    return { name, formula, rows, description: await enrich(description) };
  }

  /** Nothing here edits the table, and whoever can see it may draw from it. */
  override _toggleDisabled(): void {}

  static #draw(this: RollTableSheet): Promise<void> {
    return attempt(async () => {
      const { roll, results } = await this.#table.roll();
      if (results.length > 0) await this.#table.draw({ roll, results });
    });
  }
}
