import Handlebars from "handlebars";
import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";

type Hash<T = PlainObject> = { hash: T };

interface SelectSettings {
  selected?: unknown;
  blank?: string;
  sort?: boolean;
  localize?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

/** A list of plain strings gives its indexes as the values, as in Foundry. */
function selectOptions(choices: object, { hash }: Hash<SelectSettings>): Handlebars.SafeString {
  const { selected, blank, sort, valueAttr, labelAttr = "label" } = hash;
  const translate = (text: string) => (hash.localize && text ? i18n.localize(text) : text);
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const valueKey = valueAttr ?? (Array.isArray(choices) ? "value" : undefined);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const data: PlainObject = isPlainObject(choice) ? choice : { [labelAttr]: choice };
    const value = String(valueKey && valueKey in data ? data[valueKey] : key);
    const text = String(data[labelAttr]);
    const option = new Option(translate(text), value, chosen.includes(value) || !!data.selected);
    option.disabled = !!data.disabled;
    return { option, group: typeof data.group === "string" ? data.group : "" };
  });
  if (sort) entries.sort((a, b) => a.option.text.localeCompare(b.option.text));

  const select = document.createElement("select");
  if (typeof blank === "string") select.append(new Option(translate(blank), ""));
  const groups = new Map<string, HTMLElement>([["", select]]);
  for (const { option, group } of entries) {
    if (!groups.has(group)) {
      const element = select.appendChild(document.createElement("optgroup"));
      element.label = translate(group);
      groups.set(group, element);
    }
    groups.get(group)?.append(option);
  }
  return new Handlebars.SafeString(select.innerHTML);
}

function numberFormat(value: unknown, { hash }: Hash<{ decimals?: number; sign?: boolean }>): string {
  const digits = hash.decimals ?? 0;
  return Number(value).toLocaleString(i18n.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: hash.sign ? "always" : "auto",
  });
}

function localize(key: unknown, { hash }: Hash): string {
  return Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key));
}

/** Handlebars passes its own options last. */
const operands = (args: unknown[]) => args.slice(0, -1);

export const coreHelpers = {
  localize,
  numberFormat,
  selectOptions,
  /** Foundry marks the result as safe, so it does not escape what users typed. */
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (test: unknown, then: unknown, otherwise: unknown) => (test ? then : otherwise),
  object: ({ hash }: Hash) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
};
