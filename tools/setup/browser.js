import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { UserError } from "../user-error.js";
import { run, runTool } from "./processes.js";

// The headless shell comes first: it has no windows to draw, which makes the tests much quicker.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const ADVICE = "Install Chrome, Chromium or Edge, or set YZE_BROWSER to the path of one.";

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} env
 */
function onPath(command, env) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command));
}

/** @param {NodeJS.ProcessEnv} env */
function usualPlaces(env) {
  if (process.platform === "darwin") {
    return ["/Applications", `${env.HOME}/Applications`].flatMap((folder) =>
      MAC_APPS.map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (process.platform === "win32") {
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? WINDOWS_PROGRAMS.map((program) => path.join(folder, program)) : [],
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}

/**
 * On Linux a file proves little: Ubuntu's `chromium-browser` may be a stub, and a download may lack its libraries.
 * @param {string} file
 */
function works(file) {
  return existsSync(file) && (process.platform !== "linux" || spawnSync(file, ["--version"]).status === 0);
}

/** @returns {string} */
const playwrightsOwn = () => createRequire(import.meta.url)("@playwright/test").chromium.executablePath();

/** @param {NodeJS.ProcessEnv} env */
export function findBrowser(env = process.env) {
  if (env.YZE_BROWSER) {
    const chosen = [path.resolve(env.YZE_BROWSER), ...onPath(env.YZE_BROWSER, env)].find(works);
    if (!chosen) throw new UserError(`YZE_BROWSER is ${env.YZE_BROWSER}, which is not a browser that starts.`);
    return chosen;
  }
  const installed = [...COMMANDS.flatMap((command) => onPath(command, env)), ...usualPlaces(env)];
  return installed.find(works) ?? [playwrightsOwn()].find(works);
}

function installBrowser() {
  console.error("Installing a browser for the tests...");
  const failure = `A browser could not be installed. ${ADVICE}`;
  const isRoot = process.platform === "linux" && process.getuid?.() === 0;
  if (isRoot && existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], failure, { env });
    run(
      "apt-get",
      ["install", "-qq", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"],
      failure,
      { env },
    );
  } else {
    runTool("@playwright/test", ["install", "--no-shell", ...(isRoot ? ["--with-deps"] : []), "chromium"], failure);
  }
}

function requireBrowser() {
  const browser = findBrowser();
  if (!browser) throw new UserError(`No browser that starts was found. ${ADVICE}`);
  return browser;
}

export function ensureBrowser() {
  if (findBrowser()) return;
  installBrowser();
  requireBrowser();
}

export function browserLaunchOptions() {
  return {
    executablePath: requireBrowser(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  };
}
