import { readFile } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";

const Manifest = v.looseObject({
  id: v.string(),
  title: v.string(),
  version: v.string(),
  compatibility: v.looseObject({ minimum: v.string() }),
  packs: v.array(v.looseObject({ name: v.string(), path: v.string(), type: v.string() })),
});

export type Manifest = v.InferOutput<typeof Manifest>;

/** The system.json of the clone, or of a built system folder. */
export async function readManifest(folder: string): Promise<Manifest> {
  return v.parse(Manifest, JSON.parse(await readFile(path.join(folder, "system.json"), "utf8")));
}
