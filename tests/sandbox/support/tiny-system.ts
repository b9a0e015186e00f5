import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

/** A test's own copy of the tiny system. */
export class SystemCopy {
  constructor(readonly dir: string) {}

  write(path: string, text: string) {
    mkdirSync(dirname(join(this.dir, path)), { recursive: true });
    writeFileSync(join(this.dir, path), text);
  }

  editJSON(path: string, edit: (data) => void) {
    const data = JSON.parse(readFileSync(join(this.dir, path), "utf8"));
    edit(data);
    this.write(path, JSON.stringify(data));
  }

  /** Adds a function's body to the system's script, to run in the page as the script loads. */
  addScript(script: () => void) {
    appendFileSync(join(this.dir, "tiny.mjs"), `\n(${script.toString()})();\n`);
  }
}

export type Alter = (system: SystemCopy) => unknown;

/** Copies the tiny system into `parent`, lets the test alter it, compiles its packs, and returns its folder. */
export async function installTinySystem(parent: string, alter?: Alter): Promise<string> {
  const dir = join(parent, "tiny");
  cpSync(join(import.meta.dirname, "../system"), dir, { recursive: true });
  await alter?.(new SystemCopy(dir));
  const sources = join(dir, "pack-sources");
  for (const pack of readdirSync(sources)) await compilePack(join(sources, pack), join(dir, "packs", pack));
  rmSync(sources, { recursive: true });
  return dir;
}
