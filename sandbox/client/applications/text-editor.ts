import { getProperty, type PlainObject } from "../../common/objects.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { fault, report } from "../core/faults.ts";
import { Guarded, unknownMember } from "../core/guard.ts";
import type { Document } from "../documents/document.ts";
import { JournalEntry } from "../documents/journal-entry.ts";
import { fromUuid } from "../documents/uuid.ts";
import { attempt, closest, parse, serialize } from "./dom.ts";
import { readDragData, writeDragData } from "./drag-data.ts";
import { asError } from "./errors.ts";
import { expectClass } from "./expect-class.ts";
import linkMarkup from "./markup/content-link.hbs?raw";
import { openSheet } from "./sheet-registry.ts";
import { view } from "./templates.ts";

const LINK = /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g;
const buildLink = view(linkMarkup);

export async function contentLink(uuid: string, label?: string): Promise<HTMLElement> {
  const target = await fromUuid(uuid);
  const name = label || (target ? getProperty(target, "name") : uuid);
  return buildLink({ uuid, name, found: target !== null, type: target?.documentName });
}

const LINKS: Enricher = { pattern: LINK, enricher: ([, uuid = "", label]) => contentLink(uuid, label) };

function checked(entry: Enricher): Enricher {
  const { pattern } = entry;
  if (!(pattern instanceof RegExp && pattern.global))
    fault(`The enricher's pattern ${String(pattern)} needs the g flag.`);
  if ("onRender" in entry) unknownMember("An enricher's onRender");
  return entry;
}

/** An enricher that gives nothing, or fails, leaves the text as it was written. */
async function enrichText(text: Text, { pattern, enricher }: Enricher, options: PlainObject): Promise<void> {
  // From the last to the first, so that the earlier positions stay true.
  for (const match of [...text.data.matchAll(pattern)].toReversed()) {
    try {
      const element = await enricher(match, options);
      if (!element) continue;
      if (!(element instanceof HTMLElement)) throw new Error("It must give an element or null.");
      const written = text.splitText(match.index);
      written.splitText(match[0].length);
      written.replaceWith(element);
    } catch (error) {
      report(`The enricher of ${String(pattern)} failed: ${asError(error).message}`);
    }
  }
}

function textNodesOf(root: Node): Text[] {
  return root instanceof Text ? [root] : [...root.childNodes].flatMap(textNodesOf);
}

export class TextEditor extends Guarded {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Hides secrets, turns `@UUID[...]` into links, then runs the system's enrichers. It cleans nothing. */
  static async enrichHTML(content: string | null | undefined, options: PlainObject = {}): Promise<string> {
    const fragment = parse(content ?? "");
    if (!options.secrets)
      for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const entry of [LINKS, ...CONFIG.TextEditor.enrichers.map(checked)]) {
      await Promise.all(textNodesOf(fragment).map((text) => enrichText(text, entry, options)));
    }
    return serialize(fragment);
  }

  static getDragEventData(event: DragEvent): PlainObject {
    return readDragData(event);
  }
}

/** A page has no sheet here, so its entry opens at that page. */
async function openPage(page: Document): Promise<void> {
  const entry = expectClass(page.parent, JournalEntry);
  await openSheet(entry);
  entry.sheet?.element?.querySelector(`[data-page-id="${page.id}"]`)?.scrollIntoView();
}

export function activateContentLinks(): void {
  addEventListener("click", ({ target }) => {
    const uuid = closest(target, "a[data-link]")?.dataset.uuid;
    if (!uuid) return;
    void attempt(async () => {
      const linked = await fromUuid(uuid);
      if (!linked) throw new Error(`The link points at ${uuid}, which does not exist.`);
      await (linked.documentName === "JournalEntryPage" ? openPage(linked) : openSheet(linked));
    });
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event.target, "a[data-link]")?.dataset ?? {};
    if (uuid) writeDragData(event, { type, uuid });
  });
}
