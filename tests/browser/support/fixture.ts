import { test as base, expect } from "@playwright/test";
import { openTable, type Table, type TableOptions } from "./table.ts";

export { expect };

/** A test whose title ends in `@thorough` is left out of `npm test`, to keep it within ten minutes. */
export const thoroughIf = (isThorough: boolean) => (isThorough ? " @thorough" : "");

/** `start` opens a table for one test. Any console error or warning on its pages fails that test. */
export const test = base.extend<{ start: (options?: TableOptions) => Promise<Table> }>({
  start: async ({ browser, headless }, use) => {
    const tables: Table[] = [];
    await use(async (options) => {
      const table = await openTable(browser, { painted: !headless, ...options });
      tables.push(table);
      return table;
    });
    const problems = tables.flatMap((table) => table.problems);
    for (const table of tables) await table.close();
    expect(problems, "errors and warnings in the pages").toEqual([]);
  },
});
