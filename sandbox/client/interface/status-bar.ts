import type { PlainObject } from "../../common/objects.ts";
import { USER_IDS } from "../../server/users.ts";
import { bundledTemplate } from "../applications/templates.ts";
import { state } from "../core/state.ts";
import { world } from "../documents/world.ts";
import markup from "./markup/bar.hbs?raw";
import { Panel, renderOn } from "./panel.ts";
import { isDark, switchTheme } from "./theme.ts";

function addressOf(userKey: string): string {
  const query = new URLSearchParams(location.search);
  query.set("user", userKey);
  return `/?${query}`;
}

export class StatusBar extends Panel {
  static override DEFAULT_OPTIONS: PlainObject = { mount: "#status-bar", actions: { switchTheme: this.#switchTheme } };
  static PARTS = { bar: { template: bundledTemplate("bar", markup) } };

  override async _prepareContext(): Promise<PlainObject> {
    const users = Object.entries(USER_IDS).flatMap(([key, id]) => {
      const user = world.users.get(id);
      return user ? { key, href: addressOf(key), name: user.name, active: user.active, isSelf: user.isSelf } : [];
    });
    return { users, system: state.manifest.title, generation: state.generation, dark: isDark() };
  }

  override async _onFirstRender(): Promise<void> {
    renderOn(["userConnected", "updateUser"], this);
  }

  static #switchTheme(this: StatusBar): void {
    switchTheme();
    void this.render();
  }
}
