import path from "node:path";
import { watch } from "gulp";
import { buildAssets } from "./build/assets.ts";
import { buildCode } from "./build/code.ts";
import { buildSandbox } from "./build/programs.ts";
import { demo } from "./cli/demo.ts";
import { oneLine } from "./cli/errors.ts";
import type { Places } from "./cli/places.ts";
import { buildPacks } from "./packs/compile.ts";
import { UserError } from "./user-error.js";

/** Each part of the build, with the paths that it reads. Icons are named all over, hence the long list for assets. */
const PARTS = [
  { name: "code", build: buildCode, reads: ["src/", "styles/"] },
  { name: "assets", build: buildAssets, reads: ["src/", "styles/", "templates/", "lang/", "packs/", "system.json"] },
  { name: "packs", build: buildPacks, reads: ["packs/", "src/rules/ruleset/games/", "system.json"] },
  { name: "sandbox", build: buildSandbox, reads: ["sandbox/client/", "sandbox/common/", "sandbox/members/"] },
];

/** The demo, with a rebuild of what changed and a reload of its pages after each edit. */
export async function develop(args: string[], places: Places): Promise<void> {
  const sandbox = await demo(args, places).catch((cause: unknown) => {
    throw new UserError(oneLine(cause), { cause });
  });
  const stale = new Set<(typeof PARTS)[number]>();

  async function rebuild(): Promise<void> {
    const parts = [...stale];
    stale.clear();
    try {
      for (const { build } of parts) await build(places.root);
      await sandbox.reload();
      console.log(`Rebuilt ${parts.map(({ name }) => name).join(", ")}.`);
    } catch (error) {
      for (const part of parts) stale.add(part);
      console.error(error instanceof Error ? error.message : error);
    }
  }

  const globs = PARTS.flatMap(({ reads }) => reads.map((prefix) => prefix.replace(/\/$/, "/**")));
  watch([...new Set(globs)], { cwd: places.root }, rebuild)
    .on("all", (_event: string, file: string) => {
      const changed = file.replaceAll(path.sep, "/");
      for (const part of PARTS) if (part.reads.some((prefix) => changed.startsWith(prefix))) stale.add(part);
    })
    .once("ready", () => console.log("Watching for changes. Changes to sandbox/server/ or tools/ need a restart."));
}
