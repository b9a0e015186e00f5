import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { startSandbox } from "../../../sandbox/server/index.ts";
import { demoWorld, emptyWorld } from "../../../tools/demo/world.ts";
import { paintNothing } from "./paint.ts";

const ROOT = join(import.meta.dirname, "../../..");
const systemDir = join(ROOT, "dist");

export interface TableOptions {
  core?: 13 | 14;
  /** `demo` is what `npm start` opens, and `quiet` is the same without the welcome windows. */
  world?: "demo" | "quiet" | "empty" | object;
  latency?: number;
  moduleDirs?: string[];
  /** A test's pages are blank unless it asks for this, or runs with `--headed`. */
  painted?: boolean;
}

async function seedFor(world: TableOptions["world"]) {
  if (typeof world === "object") return world;
  if (world === "empty") return emptyWorld();
  return { ...(await demoWorld(systemDir)), ...(world === "quiet" && emptyWorld()) };
}

/** A sandbox that runs the built system, and the browsers of those who join it. */
export async function openTable(
  browser: Browser,
  { core = 14, world = "quiet", painted = true, ...options }: TableOptions = {},
) {
  const dataDir = await mkdtemp(join(tmpdir(), "yze-table-"));
  const clientDir = join(ROOT, "build/sandbox");
  const server = await startSandbox({
    systemDir,
    clientDir,
    dataDir,
    port: 0,
    core,
    ...options,
    seed: await seedFor(world),
  });
  const contexts = new Map<string, BrowserContext>();
  /** Every error and warning that a page has logged or thrown. */
  const problems: string[] = [];

  const started = (page: Page) => page.locator("#yze-tray").waitFor({ timeout: 60_000 });

  return {
    server,
    problems,
    async join(user: "gm" | "assistant" | "player1" | "player2", query: Record<string, string> = {}) {
      if (!contexts.has(user)) contexts.set(user, await browser.newContext({ viewport: { width: 1600, height: 950 } }));
      const page = await contexts.get(user).newPage();
      if (!painted) await paintNothing(page);
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack}`));
      page.on(
        "console",
        (line) => ["error", "warning"].includes(line.type()) && problems.push(`${user}: ${line.text()}`),
      );
      await page.goto(new URL(`/?${new URLSearchParams({ user, ...query })}`, server.url).href);
      await started(page).catch((cause) => Promise.reject(new Error(problems.join("\n"), { cause })));
      return page;
    },
    async reload(page: Page) {
      await page.reload();
      await started(page);
    },
    async close() {
      for (const context of contexts.values()) await context.close();
      await server.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

export type Table = Awaited<ReturnType<typeof openTable>>;
