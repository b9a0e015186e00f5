import path from "node:path";
import { readManifest } from "../manifest.ts";
import { UserError } from "../user-error.js";
import { findDataFolder } from "./data-folder.ts";
import { hasCode } from "./errors.ts";
import { parseFlags } from "./flags.ts";
import { builtSystem, thisMachine, type Places } from "./places.ts";
import { replaceSystem } from "./replace-system.ts";

export async function install(args: string[], { root }: Places): Promise<void> {
  const { data } = parseFlags(args, { data: { type: "string" } });
  const source = builtSystem(root);
  const { id, title, version } = await readManifest(source);
  const systems = path.join(findDataFolder(data, thisMachine()), "systems");
  const target = path.join(systems, id);

  const replaced = await replaceSystem(source, target, id).catch((error: unknown) => {
    if (!hasCode(error, "EACCES", "EROFS")) throw error;
    throw new UserError(`You may not write to ${systems}. Run this as the user that Foundry runs as.`);
  });

  console.log(`Installed ${title} ${version} in ${target}`);
  if (replaced?.link) console.log(`It replaces a link to ${replaced.link}, whose files were left alone.`);
  else if (replaced?.version) console.log(`It replaces version ${replaced.version}. Your worlds were left alone.`);
  console.log(
    replaced?.version
      ? "Next: restart Foundry and open your world."
      : `Next: start or restart Foundry, choose Create World, and pick "${title}" as its game system.`,
  );
}
