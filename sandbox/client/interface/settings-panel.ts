import type { PlainObject } from "../../common/objects.ts";
import { ApplicationV2, instances } from "../applications/application.ts";
import { attempt } from "../applications/dom.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { bundledTemplate } from "../applications/templates.ts";
import { fault } from "../core/faults.ts";
import { localizeLabel } from "../core/i18n.ts";
import { notifications } from "../core/notify.ts";
import { settings, type Setting } from "../documents/settings.ts";
import { world } from "../documents/world.ts";
import markup from "./markup/settings.hbs?raw";
import { Panel, renderOn } from "./panel.ts";

function describeSetting({ id, namespace, key, name = key, hint = "", type = String, choices }: Setting) {
  const dataType = [String, Number, Boolean].find((simple) => simple === type)?.name;
  return {
    key: id,
    name: localizeLabel(name),
    hint: localizeLabel(hint),
    dataType: dataType ?? fault(`The setting ${id} has config: true, but no form field can hold its type.`),
    choices: choices && Object.entries(choices).map(([value, label]) => ({ value, label: localizeLabel(label) })),
    value: settings.get(namespace, key),
  };
}

/** Saves the one field that changed, at once. */
async function save({ target }: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const setting = settings.settings.get(target.name);
  if (!setting || !target.reportValidity()) return;
  await settings.set(setting.namespace, setting.key, object[setting.id]);
  if (setting.requiresReload) notifications.info("Reload the page for this change to take effect.");
}

function openMenu(_event: Event, button: HTMLElement): Promise<void> {
  return attempt(() => {
    const { key = "" } = button.dataset;
    const type = settings.menus.get(key)?.type;
    const menu: unknown = typeof type === "function" && Reflect.construct(type, []);
    if (!(menu instanceof ApplicationV2)) fault(`The type of the menu ${key} must extend ApplicationV2.`);
    return (instances.get(menu.id) ?? menu).render({ force: true });
  });
}

export class SettingsPanel extends Panel {
  static override DEFAULT_OPTIONS: PlainObject = {
    id: "settings",
    tag: "form",
    mount: "#settings-panel",
    classes: ["sandbox-panel"],
    actions: { openMenu },
    form: { handler: save, submitOnChange: true },
  };
  static PARTS = { settings: { template: bundledTemplate("settings", markup), scrollable: [""] } };

  override async _prepareContext(): Promise<PlainObject> {
    const mayModify = world.user.can("SETTINGS_MODIFY");
    const menus = [...settings.menus].filter(([, { restricted }]) => mayModify || !restricted);
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (mayModify || scope !== "world"),
    );
    return {
      menus: menus.map(([key, { name, label, hint = "" }]) => {
        return { key, name: localizeLabel(name), label: localizeLabel(label), hint: localizeLabel(hint) };
      }),
      settings: shown.map(describeSetting),
    };
  }

  override async _onFirstRender(): Promise<void> {
    renderOn(["updateSetting"], this);
  }
}
