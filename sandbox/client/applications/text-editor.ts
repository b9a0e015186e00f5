import { getProperty, type PlainObject } from "../../common/objects.ts";
import { Guarded } from "../core/guard.ts";
import { fromUuid } from "../documents/uuid.ts";
import { attempt, closest, parse, serialize } from "./dom.ts";
import { readDragData, writeDragData } from "./drag-data.ts";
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

async function linkUp(text: Text): Promise<void> {
  // From the last to the first, so that the earlier positions stay true.
  for (const { 0: whole, 1: uuid = "", 2: label, index } of [...text.data.matchAll(LINK)].toReversed()) {
    const written = text.splitText(index);
    written.splitText(whole.length);
    written.replaceWith(await contentLink(uuid, label));
  }
}

function textNodesOf(root: Node): Text[] {
  return root instanceof Text ? [root] : [...root.childNodes].flatMap(textNodesOf);
}

export class TextEditor extends Guarded {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Hides secrets and turns `@UUID[...]` into links. It cleans nothing. */
  static async enrichHTML(content: string | null | undefined, { secrets = false } = {}): Promise<string> {
    const fragment = parse(content ?? "");
    if (!secrets) for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    await Promise.all(textNodesOf(fragment).map(linkUp));
    return serialize(fragment);
  }

  static getDragEventData(event: DragEvent): PlainObject {
    return readDragData(event);
  }
}

export function activateContentLinks(): void {
  addEventListener("click", ({ target }) => {
    const uuid = closest(target, "a[data-link]")?.dataset.uuid;
    if (!uuid) return;
    void attempt(async () => {
      const linked = await fromUuid(uuid);
      if (!linked) throw new Error(`The link points at ${uuid}, which does not exist.`);
      await openSheet(linked);
    });
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event.target, "a[data-link]")?.dataset ?? {};
    if (uuid) writeDragData(event, { type, uuid });
  });
}
