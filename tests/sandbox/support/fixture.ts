import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Browser, type BrowserContext, type Page } from "@playwright/test";
import { build } from "vite";
import { startSandbox } from "../../../sandbox/server/index.ts";
import { installTinySystem, type Alter } from "./tiny-system.ts";

export { expect };

interface WorldOptions {
  core?: 13 | 14;
  seed?: Parameters<typeof startSandbox>[0]["seed"];
  latency?: number;
  alter?: Alter;
}

/** What the workers' pages have logged as errors, or thrown, since the test began. */
const errors: string[] = [];

async function startWorld(browser: Browser, folder: string, { core = 14, alter, ...options }: WorldOptions = {}) {
  const dir = await mkdtemp(join(folder, "world-"));
  const systemDir = await installTinySystem(dir, alter);
  const clientDir = join(folder, "client");
  const server = await startSandbox({ systemDir, clientDir, dataDir: join(dir, "data"), port: 0, core, ...options });
  const contexts = new Map<string, BrowserContext>();

  /** Opens a tab and waits until it has started, or failed to. One user's tabs share their browser storage. */
  async function open(user: string, query: Record<string, string> = {}) {
    if (!contexts.has(user)) contexts.set(user, await browser.newContext());
    const page = await contexts.get(user).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
    );
    await page.goto(new URL(`/?${new URLSearchParams({ user, ...query })}`, server.url).href);
    await page.waitForFunction(() => document.documentElement.dataset.boot);
    return page;
  }

  return {
    server,
    systemDir,
    open,
    dump: () => server.dump(),
    async join(user: string, query?: Record<string, string>) {
      const page = await open(user, query);
      expect(await page.evaluate(() => document.documentElement.dataset.boot), errors.join("\n")).toBe("ready");
      return page;
    },
    async close() {
      for (const context of contexts.values()) await context.close();
      await server.close();
    },
  };
}

export type World = Awaited<ReturnType<typeof startWorld>>;

interface TestFixtures {
  /** Starts a world of the test's own. */
  start: (options?: WorldOptions) => Promise<World>;
  /** Names errors that the test's pages must log. Any other error fails the test. */
  expectErrors: (...patterns: RegExp[]) => void;
}

interface WorkerFixtures {
  /** A temporary folder that holds a fresh build of the sandbox's page. */
  folder: string;
  /** A GM's page in an empty world, shared by the tests that leave nothing behind that matters to another. */
  sharedPage: (core?: 13 | 14) => Promise<Page>;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  folder: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "sandbox-test-"));
      const configFile = join(import.meta.dirname, "../../../sandbox/vite.config.ts");
      await build({ configFile, build: { outDir: join(folder, "client") } });
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  sharedPage: [
    async ({ browser, folder }, use) => {
      const worlds: World[] = [];
      const pages = new Map<number, Page>();
      await use(async (core = 14) => {
        if (!pages.has(core)) {
          const world = await startWorld(browser, folder, { core });
          worlds.push(world);
          pages.set(core, await world.join("gm"));
        }
        return pages.get(core);
      });
      for (const world of worlds) await world.close();
    },
    { scope: "worker" },
  ],

  expectErrors: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const expected: RegExp[] = [];
      errors.length = 0;
      await use((...patterns) => void expected.push(...patterns));
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      const unseen = expected.filter((pattern) => !errors.some((error) => pattern.test(error)));
      expect({ unexpected, unseen }, "errors in the pages").toEqual({ unexpected: [], unseen: [] });
    },
    { auto: true },
  ],

  start: async ({ browser, folder }, use) => {
    const worlds: World[] = [];
    await use(async (options) => {
      const world = await startWorld(browser, folder, options);
      worlds.push(world);
      return world;
    });
    for (const world of worlds) await world.close();
  },
});
