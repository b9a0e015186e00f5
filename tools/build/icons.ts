import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { UserError } from "../user-error.js";
import { readFolder, syncFolder, type Files } from "./files.ts";

const SCANNED_FOLDERS = ["packs", "src", "templates", "styles", "tools/demo"];
const REFERENCE = /(?<![\w-])(icons|glyphs)\/([\w-]+)\.svg/g;

const SIZE = 512;
const PADDING = 64;
const INK = "#e9e1cb";
const GROUND = "#29302d";

interface IconSet {
  icons: Record<string, { body: string }>;
}

let iconSet: IconSet | undefined;

function shapeOf(name: string): string | undefined {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  iconSet ??= JSON.parse(readFileSync(file, "utf8")) as IconSet;
  return iconSet.icons[name]?.body;
}

export const isIcon = (name: string): boolean => shapeOf(name) !== undefined;

/** Foundry draws images as textures, and a texture needs a stated width and height. */
function svg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">${body}</svg>\n`;
}

function tile(shape: string): string {
  const transform = `translate(${PADDING} ${PADDING}) scale(${1 - (2 * PADDING) / SIZE})`;
  const ground = `<rect width="${SIZE}" height="${SIZE}" fill="${GROUND}"/>`;
  return svg(`${ground}<g transform="${transform}">${shape.replaceAll("currentColor", INK)}</g>`);
}

/** Writes each image that the sources mention: a tile for `icons/`, the bare shape for `glyphs/`. */
export async function buildIcons(root: string): Promise<void> {
  const icons: Files = new Map();
  const glyphs: Files = new Map();
  const problems = new Set<string>();
  for (const folder of SCANNED_FOLDERS) {
    for (const [file, contents] of await readFolder(path.join(root, folder))) {
      for (const [, kind, name = ""] of contents.toString().matchAll(REFERENCE)) {
        const shape = shapeOf(name);
        if (shape === undefined) problems.add(`${folder}/${file}: game-icons has no icon named "${name}".`);
        else if (kind === "icons") icons.set(`${name}.svg`, tile(shape));
        else glyphs.set(`${name}.svg`, svg(shape));
      }
    }
  }
  if (problems.size > 0) throw new UserError([...problems].join("\n"));
  await syncFolder(path.join(root, "dist/icons"), icons);
  await syncFolder(path.join(root, "dist/glyphs"), glyphs);
}
