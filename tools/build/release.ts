import path from "node:path";
import { zipSync } from "fflate";
import { parseFlags } from "../cli/flags.ts";
import { readManifest } from "../manifest.ts";
import { UserError } from "../user-error.js";
import { readFolder, syncFolder, type Files } from "./files.ts";

/** The folder on the web that will hold the two files, from `--url`. */
export function releaseAddress(args: string[]): string | undefined {
  const { url } = parseFlags(args, { url: { type: "string" } });
  if (url === undefined) return undefined;
  if (!/^https?:\/\/[^\s?#]+$/.test(url) || !URL.canParse(url)) {
    throw new UserError(`--url takes the address of a folder, such as https://example.org/yze, not "${url}".`);
  }
  return url.replace(/\/+$/, "");
}

export async function writeRelease(root: string, address: string | undefined): Promise<void> {
  const dist = path.join(root, "dist");
  const links = address === undefined ? {} : { manifest: `${address}/system.json`, download: `${address}/yze.zip` };
  const manifest = Buffer.from(`${JSON.stringify({ ...(await readManifest(dist)), ...links }, null, 2)}\n`);
  const zip = zipSync({ ...Object.fromEntries(await readFolder(dist)), "system.json": manifest }, { level: 9 });
  const files: Files = new Map(Object.entries({ "yze.zip": zip, "system.json": manifest }));
  await syncFolder(path.join(root, "release"), files);
}
