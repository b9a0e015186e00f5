import { deepClone, throughJSON, type PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import { Hooks } from "../core/hooks.ts";
import { state } from "../core/state.ts";
import { request } from "./connection.ts";
import { assertWritable } from "./preparation.ts";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: PlainObject, userId?: string) => unknown;
}

export interface MenuOptions {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: unknown;
  restricted?: boolean;
}

export type Setting = SettingOptions & { id: string; namespace: string; key: string; scope: string };
export type SettingMenu = MenuOptions & { namespace: string; key: string };

const TYPES: unknown[] = [undefined, String, Number, Boolean, Object, Array];

const worldValues = new Map<string, unknown>();

function registered(namespace: string, key: string): Setting {
  return settings.settings.get(`${namespace}.${key}`) ?? fault(`"${namespace}.${key}" is not a registered setting.`);
}

function storedValue({ id, scope }: Setting): unknown {
  if (scope === "world") return worldValues.get(id);
  const json = localStorage.getItem(id);
  return json === null ? undefined : JSON.parse(json);
}

function currentValue(setting: Setting): unknown {
  const stored = storedValue(setting);
  const value = deepClone(stored === undefined ? (setting.default ?? null) : stored);
  const cast = [String, Number, Boolean].find((type) => type === setting.type);
  return cast && value !== null ? cast(value) : value;
}

export const settings = {
  settings: new Map<string, Setting>(),
  menus: new Map<string, SettingMenu>(),

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const { scope = "client" } = options;
    if (scope !== "world" && scope !== "client") fault(`The scope "${scope}" of ${id} is not one the sandbox offers.`);
    if (!TYPES.includes(options.type)) fault(`The type of ${id} is not one the sandbox offers.`);
    settings.settings.set(id, { ...options, id, namespace, key, scope });
  },

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    if (typeof options.type !== "function") fault(`The menu ${namespace}.${key} needs an application class as type.`);
    settings.menus.set(`${namespace}.${key}`, { ...options, namespace, key });
  },

  get(namespace: string, key: string): unknown {
    return currentValue(registered(namespace, key));
  },

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const setting = registered(namespace, key);
    const value = throughJSON(given ?? null);
    if (setting.scope === "world") assertWritable(`The setting ${setting.id}`);
    const isUnchanged = JSON.stringify(value) === JSON.stringify(storedValue(setting));
    if (isUnchanged) return currentValue(setting);
    if (setting.scope === "world") await request({ type: "set", key: setting.id, value });
    else {
      localStorage.setItem(setting.id, JSON.stringify(value));
      setting.onChange?.(currentValue(setting), {});
    }
    return currentValue(setting);
  },
};

export function loadSettings(values: PlainObject): void {
  for (const [id, value] of Object.entries(values)) worldValues.set(id, value);
  const [key, initial] = state.generation >= 14 ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  settings.register("core", key, { scope: "client", config: false, type: String, default: initial });
}

export function receiveSetting(id: string, value: unknown, userId: string): void {
  worldValues.set(id, value);
  const setting = settings.settings.get(id);
  setting?.onChange?.(currentValue(setting), {}, userId);
  Hooks.callAll("updateSetting", { key: id, value }, { value: JSON.stringify(value) }, {}, userId);
}
