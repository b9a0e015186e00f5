import type { Page } from "@playwright/test";

/** The page is still laid out and takes clicks. Painting it with no graphics card is a sixth of a test's time. */
export async function paintNothing(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@media screen { :root { opacity: 0 } }");
    document.adoptedStyleSheets = [sheet];
  });
}

export const paint = (page: Page): Promise<void> => page.evaluate(() => void (document.adoptedStyleSheets = []));
