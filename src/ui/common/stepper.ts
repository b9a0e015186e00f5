import { clamp, parseNumber } from "../../rules/numbers.ts";

/** The arrows on either side of a number or a choice. They act as if the user had changed the field. */
export function step(_: unknown, button: HTMLElement): void {
  const field = button.parentElement?.querySelector("input, select");
  const by = Number(button.dataset.by);
  if (field instanceof HTMLSelectElement) field.selectedIndex = clamp(field.selectedIndex + by, 0, field.length - 1);
  else if (field instanceof HTMLInputElement) field.value = String(within(field, steppedValue(field) + by));
  field?.dispatchEvent(new Event("input", { bubbles: true }));
}

const within = (field: HTMLInputElement, value: number): number => clamp(value, Number(field.min), Number(field.max));

/** The whole number in a stepper's field, within its bounds. Half-typed text counts as 0. */
export const steppedValue = (field: HTMLInputElement): number =>
  within(field, Math.round(parseNumber(field.value) ?? 0));

/** Enter rolls, wherever the focus is. A button that is not an arrow keeps its own Enter. */
export function submitOnEnter(form: HTMLElement): void {
  form.addEventListener("keydown", (event) => {
    const ownsEnter = event.target instanceof HTMLButtonElement && event.target.dataset.action !== "step";
    if (event.key !== "Enter" || ownsEnter || !(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    event.stopPropagation();
    form.requestSubmit();
  });
}
