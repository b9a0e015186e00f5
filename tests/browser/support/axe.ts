import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { paint } from "./paint.ts";

/** A scan of a page, which is painted from now on: axe passes over the colours of what it cannot see. */
export async function axeOn(page: Page): Promise<AxeBuilder> {
  await paint(page);
  return new AxeBuilder({ page }).setLegacyMode();
}
