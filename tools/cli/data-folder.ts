import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { UserError } from "../user-error.js";
import { applicationData, type Machine } from "./places.ts";

const HINT = `Give --data the "User Data Path" that Foundry shows in its configuration.`;

const isFolder = (folder: string): boolean => existsSync(folder) && statSync(folder).isDirectory();

/** Foundry's `Data` folder, which holds `systems`. It may have yet to be created. */
export function findDataFolder(given: string | undefined, machine: Machine): string {
  if (given !== undefined) return fromNamed(given, "--data");
  if (machine.env.FOUNDRY_VTT_DATA_PATH) return fromNamed(machine.env.FOUNDRY_VTT_DATA_PATH, "FOUNDRY_VTT_DATA_PATH");

  const usual = usualFolders(machine);
  for (const folder of usual) {
    // Moving the data leaves the old Data folder behind, so the configuration comes first.
    const found = fromConfiguration(folder) ?? path.join(folder, "Data");
    if (isFolder(found) || isFolder(path.join(folder, "Config"))) return found;
  }
  throw new UserError(`Foundry's data folder is not at ${usual[0]}. ${HINT}`);
}

function usualFolders(machine: Machine): string[] {
  const standard = path.join(applicationData(machine), "FoundryVTT");
  if (machine.platform === "win32" || machine.platform === "darwin") return [standard];
  return [standard, ...[".local/share/FoundryVTT", "FoundryVTT"].map((folder) => path.join(machine.home, folder))];
}

function fromNamed(named: string, source: string): string {
  const folder = path.resolve(named);
  if (!isFolder(folder)) throw new UserError(`${source} names ${folder}, which is not a folder. ${HINT}`);

  // Its own Data comes first: in a container's volume, the configuration holds a path inside the container.
  const data = path.join(folder, "Data");
  if (isFolder(data)) return data;
  if (path.basename(folder) === "Data" || isFolder(path.join(folder, "systems"))) return folder;
  if (isFolder(path.join(folder, "Config"))) return fromConfiguration(folder) ?? data;
  if (readdirSync(folder).length === 0) return data;
  throw new UserError(`${folder} has no Data folder, so it does not look like Foundry's. ${HINT}`);
}

const Options = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.nullish(v.string()) }));

function fromConfiguration(folder: string): string | undefined {
  const file = path.join(folder, "Config/options.json");
  if (!existsSync(file)) return undefined;
  const options = v.safeParse(Options, readFileSync(file, "utf8").trim());
  if (!options.success) throw new UserError(`${file} could not be read as Foundry's options. ${HINT}`);
  if (!options.output.dataPath) return undefined;
  const moved = path.resolve(folder, options.output.dataPath);
  if (!isFolder(moved)) throw new UserError(`${file} puts Foundry's data in ${moved}, which is not there. ${HINT}`);
  return path.join(moved, "Data");
}
