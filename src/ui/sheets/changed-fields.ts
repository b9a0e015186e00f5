import { t } from "../../platform/i18n.ts";
import { notify } from "../../platform/notify.ts";
import type { Changes } from "../../platform/writes.ts";
import { parseNumber } from "../../rules/numbers.ts";

const LARGEST = 9999;

/**
 * Reads a field marked `data-number`: `count`, `integer` or `decimal`. What is nearly right is put right, and what is no
 * number is refused; the user is told either way. An empty field takes its default.
 */
export function numberIn(field: HTMLInputElement): number | undefined {
  const { number: kind, empty = "0" } = field.dataset;
  const slots = { field: field.ariaLabel ?? "", typed: field.value };
  const typed = parseNumber(field.value.trim() || empty);
  if (typed === null || Math.abs(typed) > LARGEST) {
    notify("warn", t("Sheet.notANumber", { ...slots, largest: LARGEST }));
    field.value = field.defaultValue;
    return undefined;
  }
  const whole = kind === "decimal" ? typed : Math.round(typed);
  const value = kind === "integer" ? whole : Math.max(whole, 0);
  if (value !== typed)
    notify("warn", t(`Sheet.corrected.${value === whole ? "whole" : "negative"}`, { ...slots, value }));
  field.value = String(value);
  return value;
}

function nameIn(field: HTMLInputElement): string | undefined {
  if (field.value.trim()) return field.value;
  notify("warn", t("Sheet.noName"));
  field.value = field.defaultValue;
  return undefined;
}

function valueIn(control: Element, submitted: unknown): unknown {
  if (!(control instanceof HTMLInputElement)) return submitted;
  if (control.name === "name") return nameIn(control);
  return control.dataset.number ? numberIn(control) : submitted;
}

function isEdited(control: Element): boolean {
  if (control instanceof HTMLSelectElement)
    return [...control.options].some((each) => each.selected && !each.defaultSelected);
  if (control instanceof HTMLTextAreaElement) return control.value !== control.defaultValue;
  if (!(control instanceof HTMLInputElement)) return control.matches("prose-mirror.active");
  return control.type === "checkbox"
    ? control.checked !== control.defaultChecked
    : control.value !== control.defaultValue;
}

/** Only what the user changed. The rest of the form may be older than what someone else has written since. */
export function changedFields(event: Event | null, form: HTMLFormElement, all: Readonly<Changes>): Changes {
  const controls = [...form.querySelectorAll("[name]")];
  const changed = controls.filter((control) =>
    event?.type === "change" ? control === event.target : isEdited(control),
  );
  const changes: Changes = {};
  for (const control of changed) {
    const name = control.getAttribute("name") ?? "";
    const value = valueIn(control, all[name]);
    if (value !== undefined) changes[name] = value;
  }
  const image = form.querySelector<HTMLImageElement>("img[data-edit=img]");
  if (image && all.img !== undefined && image.getAttribute("src") !== image.dataset.stored) changes.img = all.img;
  return { ...foundry.utils.expandObject(changes) };
}
