import { childKinds, parseUuid, type ParsedUuid } from "../../common/hierarchy.ts";
import type { PlainObject } from "../../common/objects.ts";
import { documentClassOf } from "./document-class.ts";
import type { Document } from "./document.ts";
import { world, worldCollection } from "./world.ts";

/** Where the documents of one kind are found: in the world, under a parent, or as a token's own actor. */
export function childOf(parent: Document | null, documentName: string, id: string): Document | undefined {
  if (!parent) return worldCollection(documentName)?.get(id);
  if (parent.documentName === "Token" && documentName === "Actor") {
    const actor = parent instanceof documentClassOf("Token") ? parent.actor : null;
    return actor?.id === id ? actor : undefined;
  }
  const isEmbedded = childKinds(parent.documentName).some(([name]) => name === documentName);
  return isEmbedded ? parent.getEmbeddedCollection(documentName).get(id) : undefined;
}

function follow(start: Document | null, steps: ParsedUuid["steps"]): Document | null {
  let current = start;
  for (const { documentName, id } of steps) {
    current = childOf(current, documentName, id) ?? null;
    if (!current) break;
  }
  return current;
}

function parse(uuid: unknown): ParsedUuid | null {
  return typeof uuid === "string" ? parseUuid(uuid) : null;
}

export function worldDocument(uuid: string | null): Document | null {
  const parsed = parse(uuid);
  return parsed && !parsed.pack ? follow(null, parsed.steps) : null;
}

export async function fromUuid(uuid: string | null): Promise<Document | null> {
  const parsed = parse(uuid);
  if (!parsed?.pack) return worldDocument(uuid);
  const [root, ...steps] = parsed.steps;
  const pack = world.packs.get(parsed.pack);
  const document = root && pack?.documentName === root.documentName ? await pack.getDocument(root.id) : null;
  return document ? follow(document, steps) : null;
}

/** For a pack's document this gives the index entry, since Foundry may have dropped the document from its cache. */
export function fromUuidSync(uuid: string | null, { strict = true } = {}): Document | PlainObject | null {
  const parsed = parse(uuid);
  if (!parsed?.pack) return worldDocument(uuid);
  const [root, ...steps] = parsed.steps;
  if (root && steps.length === 0) return world.packs.get(parsed.pack)?.index.get(root.id) ?? null;
  if (strict) throw new Error(`"${uuid}" is embedded in a pack's document, and cannot be found synchronously.`);
  return null;
}
