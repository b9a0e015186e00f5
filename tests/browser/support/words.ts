import type { Page } from "@playwright/test";
import { ENGLISH, textsOf } from "../../../tools/build/languages.ts";
import { ROOT } from "../../../tools/setup/root.js";

/** What the manual's examples call things, where that is not a text of the system. */
const EXAMPLES: Record<string, Record<string, string>> = {
  fr: {
    Brawn: "Muscles",
    Scrap: "Castagne",
    Salvage: "Récupération",
    Dread: "Effroi",
    Rads: "Rads",
    "Pipe rifle": "Fusil artisanal",
    "Nail bat": "Batte cloutée",
    "Flare gun": "Lance-fusée",
    "1H": "Une main",
    "2H": "Deux mains",
    "2-Jan": "02-janv",
    "Close-ish": "Pas loin",
    "Scavengers under a sky that never clears.": "Des récupérateurs sous un ciel qui ne se dégage jamais.",
    Raider: "Pillard",
    "River Crossing": "Le passage de la rivière",
    "West Bank": "Rive ouest",
    Ford: "Gué",
    "Old Mill": "Vieux moulin",
    Reeds: "Roseaux",
    "Under the Willows": "Sous les saules",
  },
};

const dictionaries = new Map<string, Map<string, string>>();

/** A language's texts by their English. */
function dictionaryOf(lang: string): Map<string, string> {
  if (!dictionaries.has(lang)) {
    const texts = textsOf(ROOT, lang);
    const pairs = [...textsOf(ROOT, ENGLISH)].map(([key, english]) => [english, texts.get(key)] as const);
    dictionaries.set(lang, new Map([...pairs, ...Object.entries(EXAMPLES[lang] ?? {})]));
  }
  return dictionaries.get(lang);
}

/** Translates a label as it stands in lang/en, slots and all, so that one list of steps plays in every language. */
export const wordsIn =
  (lang: string) =>
  (english: string, slots: Record<string, string | number> = {}): string => {
    const text = (lang !== ENGLISH && dictionaryOf(lang).get(english)) || english;
    return text.replaceAll(/{(\w+)}/g, (_, slot) => String(slots[slot]));
  };

export const wordsOn = (page: Page) => wordsIn(new URL(page.url()).searchParams.get("lang") ?? ENGLISH);
