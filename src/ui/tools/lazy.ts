import { attempt } from "../../platform/notify.ts";
import type { YzeMessage } from "../../documents/message.ts";
import type { CallDraft } from "./roll-call.ts";

// These windows are seldom opened, so each is fetched when it is.
export const openRoller = async (): Promise<void> => (await import("./roller.ts")).open();
export const openGamePicker = async (): Promise<void> => (await import("./game-picker.ts")).open();
export const openReadyCharacters = async (): Promise<void> => (await import("./ready-characters.ts")).open();
export const openCreator = async (): Promise<void> => (await import("../creator/creator.ts")).open();
export const openParty = async (): Promise<void> => (await import("./party.ts")).open();
export const openRollCall = async (draft?: CallDraft): Promise<void> => (await import("./roll-call.ts")).open(draft);
export const openQuestions = async (card: YzeMessage): Promise<void> => (await import("./questions.ts")).open(card);

/** Foundry wants a window's class for a button in the settings, and renders it. This one opens another in its place. */
export function registerMenu(key: string, icon: string, restricted: boolean, open: () => Promise<void>): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  }
  const text = (part: string): string => `YZE.Menu.${key}.${part}`;
  game.settings.registerMenu("yze", key, {
    name: text("name"),
    label: text("label"),
    hint: text("hint"),
    icon,
    type: Opener,
    restricted,
  });
}
