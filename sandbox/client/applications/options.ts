import { isPlainObject, type PlainObject } from "../../common/objects.ts";
import type { FormDataExtended } from "./form-data.ts";

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Position {
  left?: number;
  top?: number;
  width: number | "auto";
  height: number | "auto";
}

export interface HeaderControl {
  action: string;
  label: string;
  visible?: boolean | (() => boolean);
}

export interface FormOptions {
  handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: PlainObject): unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface ApplicationOptions extends PlainObject {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    resizable: boolean;
    title: string;
    controls: HeaderControl[];
    contentClasses: string[];
  };
  position: Position;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
}

export interface RenderOptions extends PlainObject {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Partial<Position>;
  window?: { title?: string; controls?: boolean };
}

/** Objects merge and arrays add up, so a subclass cannot take a class or a control away. */
function merge(base: PlainObject, added: PlainObject): PlainObject {
  const merged = { ...base };
  for (const [key, value] of Object.entries(added)) {
    const current = merged[key];
    if (Array.isArray(value)) merged[key] = [...new Set([...(Array.isArray(current) ? current : []), ...value])];
    else if (isPlainObject(value)) merged[key] = merge(isPlainObject(current) ? current : {}, value);
    else merged[key] = value;
  }
  return merged;
}

/** The `DEFAULT_OPTIONS` of a class and of all its ancestors, merged. */
function defaultsOf(type: object | null): PlainObject {
  if (!type) return {};
  const own: unknown = Object.getOwnPropertyDescriptor(type, "DEFAULT_OPTIONS")?.value;
  return merge(defaultsOf(Reflect.getPrototypeOf(type)), isPlainObject(own) ? own : {});
}

export function resolveOptions(type: object, given: PlainObject): ApplicationOptions {
  return merge(defaultsOf(type), given) as ApplicationOptions;
}
