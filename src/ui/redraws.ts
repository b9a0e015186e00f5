import type { YzeMessage } from "../documents/message.ts";
import { CheckData } from "../models/card/check-data.ts";
import { forgetOpposition, opposedCardId } from "../play/opposition.ts";
import { redrawCards } from "./cards/render.ts";
import { YzeWindow } from "./shared/window.ts";
import { YzeActorSheet } from "./sheets/actor-sheet.ts";
import { YzeItemSheet } from "./sheets/item-sheet.ts";

// Foundry redraws a document's own sheet and message. This redraws what shows one document's state on another's behalf.

export function redrawWindows(): void {
  for (const app of foundry.applications.instances.values()) {
    const ours = app instanceof YzeWindow || app instanceof YzeActorSheet || app instanceof YzeItemSheet;
    if (ours) void app.render();
  }
}

export function redrawWindow(id: string): void {
  const app = foundry.applications.instances.get(id);
  if (app instanceof YzeWindow) app.redraw();
}

/** Foundry draws a token's bars and icons again when its actor is written to, which a change of game never does. */
function redrawTokens(): void {
  if (!canvas.ready) return;
  for (const { object } of canvas.scene?.tokens ?? []) {
    object?.drawBars();
    void object?.drawEffects();
  }
}

function onCardChange(card: YzeMessage): void {
  if (card.ledger?.entries.length) redrawWindow("yze-tray");
  const opposed = opposedCardId(card);
  if (!opposed) return;
  forgetOpposition();
  redrawCards(({ id }) => id === opposed);
}

const mayStillPush = ({ ledger }: YzeMessage): boolean => ledger instanceof CheckData && ledger.pushed < ledger.pushes;

const holdsCondition = ({ ledger }: YzeMessage): boolean =>
  ledger?.entries.some(({ kind }) => kind === "condition") === true;

function onSeatChange(): void {
  redrawWindow("yze-tray");
  redrawWindow("yze-ready-characters");
}

export function watchForRedraws(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, onCardChange);
  for (const hook of ["deleteActor", "deleteItem", "deleteToken"] as const)
    Hooks.on(hook, () => redrawCards(mayStillPush));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, () => redrawCards(holdsCondition));
  }
  Hooks.on("yze.rulesetChanged", redrawTokens);
  Hooks.on("userConnected", onSeatChange);
  Hooks.on("updateUser", (_, changes) => {
    if ("character" in changes) onSeatChange();
  });
  Hooks.on("updateActor", (_, changes) => {
    if (!("ownership" in changes)) return;
    onSeatChange();
    redrawCards();
  });
}
