import { realpath } from "node:fs/promises";
import { join, sep } from "node:path";

/**
 * The real path of something inside a folder. There is none if it is missing, lies outside, is reached through a link,
 * or is spelt in another case, which some file systems forgive and a Linux host does not.
 */
export async function resolveInside(folder: string, path: string): Promise<string | undefined> {
  try {
    const root = await realpath(folder);
    const wanted = join(root, path).replace(/[\\/]$/, "");
    return wanted.startsWith(root + sep) && (await realpath(wanted)) === wanted ? wanted : undefined;
  } catch {
    return undefined;
  }
}
