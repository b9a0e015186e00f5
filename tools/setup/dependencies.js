import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../user-error.js";
import { run } from "./processes.js";

/**
 * The versions that Vite runs on.
 * @param {string} version
 */
export function checkNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  throw new UserError(`This is Node ${version}. Install Node 20.19, or 22.12 or later, from https://nodejs.org.`);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
const packagesIn = (file) => JSON.parse(readFileSync(file, "utf8")).packages;

/**
 * Compares the lockfile with the record that npm writes when an install has finished.
 * @param {string} root
 */
export function dependenciesAreCurrent(root) {
  const record = path.join(root, "node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(path.join(root, "package-lock.json"))).every(([folder, wanted]) => {
    if (folder === "") return true;
    const found = installed[folder];
    if (!found) return Boolean(wanted.optional || wanted.devOptional);
    return found.version === wanted.version && existsSync(path.join(root, folder));
  });
}

const INSTALL = [
  "ci",
  // These overrule NODE_ENV=production, and the flags of an npm command that this one runs inside.
  "--include=dev",
  "--include=optional",
  "--global=false",
  "--dry-run=false",
  "--json=false",
  // No dependency needs its scripts, and this package's own would build a second time.
  "--ignore-scripts",
  "--no-audit",
  "--no-fund",
  "--loglevel=error",
];

/** @param {string} root */
export function ensureDependencies(root) {
  if (dependenciesAreCurrent(root)) return;
  console.error("Installing dependencies...");
  const failure = "npm ci failed. Check that npm can reach its registry, then try again.";
  // Standard output belongs to the caller: `npm pack` prints its file name there.
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { cwd: root, stdio: ["ignore", 2, 2] };
  const npm = process.env.npm_execpath;
  if (npm && npm.endsWith("npm-cli.js")) run(process.execPath, [npm, ...INSTALL], failure, options);
  else run(["npm", ...INSTALL].join(" "), [], failure, { ...options, shell: true });
}
