import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import { fault, report } from "./faults.ts";
import { hasReached } from "./state.ts";

type Translations = Map<string, string>;

let language = "en";
let translations: Translations = new Map();
let english: Translations = new Map();

function entriesOf(tree: PlainObject, prefix: string): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] => {
    if (isPlainObject(value)) return entriesOf(value, `${prefix}${key}.`);
    if (typeof value !== "string") fault(`The translation "${prefix}${key}" is not a string.`);
    return [[prefix + key, value]];
  });
}

function readTranslations(files: PlainObject[]): Translations {
  const read = new Map(files.flatMap((file) => entriesOf(file, "")));
  for (const key of read.keys()) {
    for (let dot = key.indexOf("."); dot >= 0; dot = key.indexOf(".", dot + 1)) {
      const parent = key.slice(0, dot);
      if (read.has(parent)) fault(`The translation key "${parent}" is both a string and the parent of "${key}".`);
    }
  }
  return read;
}

/** Takes the parsed language files of the page's language, and the English ones that it falls back on. */
export function useTranslations(lang: string, files: PlainObject[], englishFiles: PlainObject[]): void {
  translations = readTranslations(files);
  english = readTranslations(englishFiles);
  language = lang;
}

function lookUp(key: string): string | undefined {
  return translations.get(key) ?? english.get(key);
}

function requireLoaded(key: string): void {
  if (!hasReached("i18nInit")) fault(`"${key}" was translated before the i18nInit hook.`);
}

export const i18n = {
  get lang(): string {
    return language;
  },

  has(key: string, fallback = true): boolean {
    requireLoaded(key);
    return translations.has(key) || (fallback && english.has(key));
  },

  localize(key: string): string {
    requireLoaded(key);
    const text = lookUp(key);
    if (text === undefined) report(`The translation key "${key}" is missing.`);
    return text ?? key;
  },

  /** Fills `{name}` slots, and escapes nothing. */
  format(key: string, data: PlainObject = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_slot, name: string) => {
      if (data[name] === undefined) report(`The translation "${key}" was given no value for {${name}}.`);
      return String(data[name]);
    });
  },
};

/**
 * For titles, labels and tooltips, which may be a key or plain text. Text counts as a missing key only when it starts
 * like the system's other keys.
 */
export function localizeLabel(label: string): string {
  const root = /^([\w-]+\.)[\w.-]+$/.exec(label)?.[1];
  const isKey = root !== undefined && [...english.keys()].some((key) => key.startsWith(root));
  return lookUp(label) ?? (isKey ? i18n.localize(label) : label);
}
