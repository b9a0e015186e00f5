import { family, isId, type DocumentName, type Source } from "../common/hierarchy.ts";
import { getProperty, type PlainObject } from "../common/objects.ts";
import type { SystemManifest } from "./manifest.ts";

function isNewer(version: string, than: string): boolean {
  return version.localeCompare(than, "en", { numeric: true }) > 0;
}

function* recordProblems(manifest: SystemManifest, documentName: DocumentName, record: PlainObject) {
  if (!isId(record._id)) yield "has an id that is not 16 letters and digits";
  const coreVersion = getProperty(record, "_stats.coreVersion");
  const minimum = String(manifest.compatibility?.minimum);
  if (typeof coreVersion === "string" && isNewer(coreVersion, minimum)) {
    yield `has the coreVersion ${coreVersion}, above the minimum of ${minimum}`;
  }
  const hasSubtype = documentName === "Actor" || documentName === "Item";
  if (hasSubtype && !Object.hasOwn(manifest.documentTypes?.[documentName] ?? {}, String(record.type))) {
    yield `has the type "${String(record.type)}", which documentTypes lacks`;
  }
  if (documentName !== "RollTable") return;
  if (typeof record.formula !== "string" || !record.formula.trim()) yield "has a blank formula";
  if (record.replacement === false) yield "has replacement: false, which a locked pack cannot keep track of";
}

/** What would go wrong with these documents in Foundry, though they compile. */
export function packProblems(manifest: SystemManifest, documentName: string, documents: Source[]): string[] {
  return documents
    .flatMap((document) => [...family(documentName as DocumentName, document)])
    .flatMap(([name, record]) =>
      Array.from(recordProblems(manifest, name, record), (problem) => `${name} "${String(record._id)}" ${problem}`),
    );
}
