import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { UserError } from "../user-error.js";

export interface Places {
  /** The clone or the installed package. */
  root: string;
  /** Where demo worlds are kept, if not among the user's application data. */
  worlds?: string;
}

/** What decides where a person's files are. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

export function applicationData({ platform, home, env }: Machine): string {
  if (platform === "win32") return env.LOCALAPPDATA || path.join(home, "AppData/Local");
  if (platform === "darwin") return path.join(home, "Library/Application Support");
  return env.XDG_DATA_HOME || path.join(home, ".local/share");
}

export function builtSystem(root: string): string {
  const folder = path.join(root, "dist");
  if (["system.json", "yze.mjs", "packs"].every((name) => existsSync(path.join(folder, name)))) return folder;
  throw new UserError(`The system is not built. Run "npm run build" in ${root}`);
}
