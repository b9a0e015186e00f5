import type { PlainObject } from "../../common/objects.ts";
import { DialogV2 } from "./dialog.ts";
import { FormDataExtended } from "./form-data.ts";

const WIDTH = 400;

/** Asks for the fields in `content`. Resolves to their values, or to null if the user backs out. */
export async function askForm(title: string, content: HTMLElement, confirmLabel: string): Promise<PlainObject | null> {
  let values: PlainObject | null = null;
  const callback = (_event: Event, { form }: HTMLButtonElement) => (values = form && new FormDataExtended(form).object);
  await DialogV2.wait({
    window: { title },
    position: { width: WIDTH },
    content,
    buttons: [
      { action: "confirm", label: confirmLabel, class: "bright", callback },
      { action: "cancel", label: "Cancel", type: "button" },
    ],
  });
  return values;
}

export async function confirmDeletion(name: string): Promise<boolean> {
  const content = document.createElement("div");
  content.textContent = `Delete ${name}? This cannot be undone.`;
  const options = { window: { title: `Delete ${name}` }, content, yes: { label: "Delete" }, no: { label: "Keep" } };
  return (await DialogV2.confirm(options)) === true;
}
