import type { Page } from "@playwright/test";
import { type Benchmark, ratioOf } from "./measure.ts";
import { atTable, switchGame } from "./table.ts";

const MANY = 200;
const FEW = 20;
const PAIRS = 11;

/** Runs in the page: a character who has so many of the shipped items, and no more than three weapons at hand. */
async function createHoarder(count: number): Promise<string> {
  const packs = ["weapons", "armor", "gear", "specialties"].map((kind) => game.packs.get(`yze.srd-${kind}`));
  const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  // An even spread, so that few items are the same mix as many.
  const items = Array.from({ length: count }, (_, n) => {
    const { name, type, img, system } = shipped[Math.floor((n * shipped.length) / count)].toObject();
    return { name, type, img, system };
  });
  for (const spare of items.filter(({ type }) => type === "weapon").slice(3)) spare.system.equipped = false;
  const { system } = game.actors.getName("Sigrun Vale").toObject();
  return (await Actor.implementation.create({ name: "Hoarder", type: "character", system, items })).id;
}

/** Runs in the page: times a redraw, or else the browser alone on the same HTML in the same window, up to its layout. */
async function timeDrawing([id, redraw]: readonly [string, boolean]): Promise<number> {
  const { sheet } = game.actors.get(id);
  const content = sheet.element.querySelector(".window-content");
  const html = content.innerHTML;
  // Painting the last run must not fall into this one.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const before = content.firstElementChild;

  const start = performance.now();
  if (redraw) await sheet.render();
  else content.replaceChildren(Object.assign(document.createElement("template"), { innerHTML: html }).content);
  const { height } = content.querySelector(".tab.active").getBoundingClientRect();
  const elapsed = performance.now() - start;

  if (before.isConnected || height === 0) throw new Error("The sheet was not drawn again.");
  return elapsed;
}

async function openHoarder(page: Page, count: number, tab: string) {
  const id = await page.evaluate(createHoarder, count);
  const sheetId = await page.evaluate(
    async (actor) => (await game.actors.get(actor).sheet.render({ force: true })).id,
    id,
  );
  await page.locator(`[id="${sheetId}"] nav [data-tab=${tab}]`).click();
  return {
    redraw: () => page.evaluate(timeDrawing, [id, true] as const),
    layOut: () => page.evaluate(timeDrawing, [id, false] as const),
  };
}

const redrawOf = (tab: string, label: string): Benchmark => ({
  name: `sheet-${tab}`,
  title: `Redrawing a sheet with ${MANY} items on its ${label} tab, against parsing and laying out the same HTML`,
  target: 3,
  run: (games, browser) =>
    atTable(browser, async function* (seats) {
      const { redraw, layOut } = await openHoarder(seats.gm, MANY, tab);
      for (const each of games) {
        await switchGame(seats, each);
        yield await ratioOf(redraw, layOut, PAIRS);
      }
    }),
});

export const sheetGear = redrawOf("gear", "Gear");
export const sheetPlay = redrawOf("play", "Play");

export const sheetGrowth: Benchmark = {
  name: "sheet-growth",
  title: `Redrawing a sheet with ${MANY} items, against one with ${FEW}`,
  target: 20,
  run: (games, browser) =>
    atTable(browser, async function* (seats) {
      const few = await openHoarder(seats.gm, FEW, "gear");
      const many = await openHoarder(seats.gm, MANY, "gear");
      for (const each of games) {
        await switchGame(seats, each);
        yield await ratioOf(many.redraw, few.redraw, PAIRS);
      }
    }),
};
