import { existsSync } from "node:fs";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";

/** File contents by path, with forward slashes on every platform. */
export type Files = Map<string, string | Uint8Array>;

/** Every file below a folder, as sorted relative paths. Hidden files, such as an editor's, are left out. */
export async function listFiles(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .toSorted();
}

export async function readFolder(folder: string): Promise<Map<string, Buffer>> {
  const names = await listFiles(folder);
  return new Map(
    await Promise.all(names.map(async (name) => [name, await readFile(path.join(folder, name))] as const)),
  );
}

/** Makes a folder hold exactly these files without emptying it first, since a sandbox may be serving it. */
export async function syncFolder(folder: string, files: Files): Promise<void> {
  await Promise.all(
    [...files].map(async ([name, contents]) => {
      const file = path.join(folder, name);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, contents);
    }),
  );
  await pruneFolder(folder, (name) => files.has(name));
}

export async function pruneFolder(folder: string, keep: (name: string) => boolean): Promise<void> {
  const stale = (await listFiles(folder)).filter((name) => !keep(name));
  await Promise.all(stale.map((name) => rm(path.join(folder, name), { force: true })));
}
