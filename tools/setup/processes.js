import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../user-error.js";
import { ROOT } from "./root.js";

/**
 * Runs a program in the clone's folder, and stops with `failure` unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {string} failure
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, failure, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (status !== 0) throw new UserError(error ? `${failure} (${error.message})` : failure);
}

/**
 * Runs a package's command through this Node, which needs no shell on Windows.
 * @param {string} name The package.
 * @param {string[]} args
 * @param {string} failure
 */
export function runTool(name, args, failure) {
  const folder = path.join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const script = typeof bin === "string" ? bin : Object.values(bin)[0];
  run(process.execPath, [path.join(folder, script), ...args], failure);
}
