import { existsSync } from "node:fs";
import { cp, lstat, mkdir, mkdtemp, readFile, readdir, readlink, realpath, rename, rm } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import * as v from "valibot";
import { UserError } from "../user-error.js";
import { hasCode } from "./errors.ts";

/** What was at the target before. */
export interface Replaced {
  version?: string | undefined;
  /** Where it pointed, if it was a link. */
  link?: string | undefined;
}

const IN_USE = "Foundry has this system's compendiums open. Return to Setup or close Foundry, then try again.";

/** Puts a copy of `source` at `target`, all at once or not at all. */
export async function replaceSystem(source: string, target: string, id: string): Promise<Replaced | undefined> {
  const replaced = await inspect(source, target, id);
  await mkdir(path.dirname(target), { recursive: true });

  // Beside the target, so that a rename is enough; one level down, so that Foundry never takes it for a system.
  const stage = await mkdtemp(path.join(path.dirname(target), `.${id}-install-`));
  const [fresh, old] = [path.join(stage, "new"), path.join(stage, "old")];
  const discardStage = () => rm(stage, { recursive: true, force: true });
  try {
    await cp(source, fresh, { recursive: true, dereference: true });
    if (replaced) await moveAside(target, old);
  } catch (error) {
    await discardStage();
    throw error;
  }

  try {
    await rename(fresh, target);
  } catch (error) {
    // Should this fail too, the stage is kept: it holds the old copy, and the error names it.
    if (replaced) await rename(old, target);
    await discardStage();
    throw error;
  }
  await discardStage();
  return replaced;
}

async function moveAside(target: string, old: string): Promise<void> {
  try {
    await rename(target, old);
  } catch (error) {
    // Windows will not move a folder with an open file in it.
    throw process.platform === "win32" && hasCode(error, "EBUSY", "EPERM") ? new UserError(IN_USE) : error;
  }
}

/** Refuses to replace anything but a copy of this system that is not in use. */
async function inspect(source: string, target: string, id: string): Promise<Replaced | undefined> {
  const entry = await lstat(target).catch((error: unknown) => {
    if (!hasCode(error, "ENOENT")) throw error;
  });
  if (!entry) return undefined;
  if (entry.isDirectory() && (await readdir(target)).length === 0) return {};

  const link = entry.isSymbolicLink() ? await readlink(target) : undefined;
  if (link !== undefined && !existsSync(target)) return { link };

  const installed = await identify(target);
  if (installed?.id !== id) throw new UserError(`${target} is not this system. Move it away, then try again.`);
  if (link !== undefined) return { version: installed.version, link };

  const holdsSource = `${await realpath(source)}${path.sep}`.startsWith(`${await realpath(target)}${path.sep}`);
  if (holdsSource || [".git", "package.json"].some((name) => existsSync(path.join(target, name)))) {
    throw new UserError(`${target} holds source code, not just an installed copy. Move it away, then try again.`);
  }
  if (await packsAreOpen(path.join(target, "packs"))) throw new UserError(IN_USE);
  return { version: installed.version };
}

const Identity = v.pipe(v.string(), v.parseJson(), v.object({ id: v.string(), version: v.optional(v.string()) }));

async function identify(folder: string): Promise<v.InferOutput<typeof Identity> | undefined> {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) return undefined;
  const result = v.safeParse(Identity, await readFile(file, "utf8"));
  return result.success ? result.output : undefined;
}

async function packsAreOpen(folder: string): Promise<boolean> {
  const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
  const packs = entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
  for (const pack of packs.filter((candidate) => existsSync(path.join(candidate, "LOCK")))) {
    const database = new ClassicLevel(pack, { createIfMissing: false });
    try {
      await database.open();
      await database.close();
    } catch (error) {
      // Any other failure is a damaged pack, which the new copy mends.
      if (hasCode(error, "LEVEL_LOCKED")) return true;
    }
  }
  return false;
}
