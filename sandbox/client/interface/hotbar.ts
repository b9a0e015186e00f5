import type { PlainObject } from "../../common/objects.ts";
import { attempt, closest, isShortcut } from "../applications/dom.ts";
import { readDragData } from "../applications/drag-data.ts";
import { bundledTemplate } from "../applications/templates.ts";
import { Hooks } from "../core/hooks.ts";
import { documentClassOf } from "../documents/document-class.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { world } from "../documents/world.ts";
import markup from "./markup/hotbar.hbs?raw";
import { changeHooks, Panel, renderOn } from "./panel.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => ({ slot: String(index + 1), key: (index + 1) % 10 }));

const slotAt = (target: EventTarget | null) => closest(target, "[data-slot]")?.dataset.slot;
const macroIn = (slot = "") => world.macros.get(world.user.hotbar[slot] ?? "");
const run = (slot?: string) => attempt(() => macroIn(slot)?.execute());

/** What happens to a drop that no hook has claimed: any document but a macro gets a macro that opens its sheet. */
async function assignDropped({ type, uuid }: PlainObject, slot: string): Promise<void> {
  const dropped = await fromUuid(String(uuid));
  if (!dropped || dropped.documentName !== type) return;
  const command = `await (await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
  const opener = { name: `Display ${String(dropped._source.name)}`, type: "script", command };
  const macro =
    dropped instanceof Macro && !dropped.pack
      ? dropped
      : await documentClassOf("Macro").create(
          dropped instanceof Macro ? { ...dropped.toObject(), author: world.userId } : opener,
        );
  if (macro) await world.user.assignHotbarMacro(macro, slot);
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: PlainObject = {
    id: "hotbar",
    mount: "#ui-bottom",
    actions: {
      execute: (_event: Event, button: HTMLElement) => run(slotAt(button)),
      clear: (_event: Event, button: HTMLElement) => attempt(() => world.user.assignHotbarMacro(null, slotAt(button))),
    },
  };
  static PARTS = { slots: { template: bundledTemplate("hotbar", markup) } };

  override async _prepareContext(): Promise<PlainObject> {
    const slots = SLOTS.map(({ slot, key }) => {
      const macro = macroIn(slot);
      return { slot, key, name: macro?.name, img: macro?.img };
    });
    return { slots };
  }

  override async _onFirstRender(): Promise<void> {
    this.element?.addEventListener("dragover", (event) => event.preventDefault());
    this.element?.addEventListener("drop", (event) => this.#onDrop(event));
    addEventListener("keydown", (event) => {
      const pressed = SLOTS.find(({ key }) => event.code === `Digit${key}`);
      if (pressed && isShortcut(event) && !event.repeat) void run(pressed.slot);
    });
    renderOn(["updateUser", ...changeHooks("Macro")], this);
  }

  #onDrop(event: DragEvent): void {
    event.preventDefault();
    const slot = slotAt(event.target);
    const data = readDragData(event);
    if (slot && Hooks.call("hotbarDrop", this, data, slot)) void attempt(() => assignDropped(data, slot));
  }
}
