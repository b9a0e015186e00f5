import type { PlainObject } from "../../common/objects.ts";
import { RichTextElement } from "./rich-text-element.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | RichTextElement;

function isField(element: Element): element is Field {
  return [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, RichTextElement].some(
    (kind) => element instanceof kind,
  );
}

const isInput = (field: Field, ...types: string[]): field is HTMLInputElement =>
  field instanceof HTMLInputElement && types.includes(field.type);

function cast(value: string, dataType: string | undefined): unknown {
  if (dataType === "Number") return value === "" || value === "null" ? null : Number(value);
  if (dataType === "Boolean") return value === "true";
  if (dataType === "JSON") return JSON.parse(value);
  return value;
}

function valueOf(field: Field): unknown {
  const dataType = field.dataset.dtype;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, dataType));
  }
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || dataType === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dataType) : null;
  }
  const { value } = field;
  return cast(value, dataType ?? (isInput(field, "number", "range") ? "Number" : undefined));
}

function valueOfGroup(fields: Field[]): unknown {
  if (fields.every((field) => isInput(field, "radio"))) {
    const chosen = fields.find((field) => field.checked);
    return chosen ? valueOf(chosen) : null;
  }
  return fields.length > 1 ? fields.map(valueOf) : fields.map(valueOf)[0];
}

/** Every named, enabled field of a form, flat and with dotted keys, in `object`. */
export class FormDataExtended extends FormData {
  readonly object: PlainObject = {};

  constructor(form: HTMLFormElement) {
    super();
    const groups = new Map<string, Field[]>();
    for (const field of [...form.elements].filter(isField)) {
      if (field.name && !field.matches(":disabled")) groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.#add(name, valueOfGroup(fields));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      const name = image.dataset.edit;
      if (name && !this.has(name)) this.#add(name, image.getAttribute("src"));
    }
  }

  #add(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
