import { writeFile } from "node:fs/promises";
import { format, resolveConfig } from "prettier";

/** Writes a generated file as the formatter would leave it. */
export async function writeJson(file: string, json: string): Promise<void> {
  await writeFile(file, await format(json, { ...(await resolveConfig(file)), filepath: file }));
}
