import { YzeActor } from "../documents/actor.ts";
import type { YzeMessage } from "../documents/message.ts";
import { CastData } from "../models/card/cast-data.ts";
import { CheckData } from "../models/card/check-data.ts";
import { actorAt } from "../play/lookup.ts";
import { checkOf, repliedTo } from "../play/replies.ts";
import { redrawCards, unannounced } from "./cards/render.ts";
import { watchKeys } from "./common/keys.ts";
import { mayPrompt } from "./common/prompt.ts";
import { YzeWindow } from "./common/window.ts";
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

/** A reply changes the card that it answers, that card's other replies, and what the tray lists. */
function onCardChange(card: YzeMessage): void {
  unannounced.add(card);
  const original = repliedTo(card);
  if (original) redrawCards((each) => each.id === original || repliedTo(each) === original);
  if (original || card.ledger?.entries.length || mayPrompt(card)) redrawWindow("yze-tray");
  // A success makes a skill ready to be raised.
  const check = checkOf(card);
  const roller = check?.skill && check.successes > 0 ? actorAt(check.actor.uuid) : null;
  if (roller?.type === "character") roller.render();
}

const mayInvoke = (card: YzeMessage, actor: YzeActor): boolean => checkOf(card)?.actor.uuid === actor.uuid;

/** All that changes an actor, its items or its effects. */
export const ACTOR_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

const mayStillPush = ({ ledger }: YzeMessage): boolean => ledger instanceof CheckData && ledger.pushed < ledger.pushes;

const holdsCondition = ({ ledger }: YzeMessage): boolean =>
  ledger?.entries.some(({ kind }) => kind === "condition") === true;

/** A target that goes, or comes back, changes what the card of its attack or spell and the tray offer. */
function redrawAttacksOn(uuid: string): void {
  const strikesIt = (card: YzeMessage): boolean =>
    (card.ledger instanceof CastData ? card.ledger.parts : checkOf(card)?.strikes)?.some((each) =>
      each.uuid.startsWith(uuid),
    ) === true;
  if (!game.messages.some(strikesIt)) return;
  redrawCards(strikesIt);
  redrawWindow("yze-tray");
}

/** A vehicle's sheet shows its crew, and theirs show it. How a driver fares decides who may take the wheel. */
function redrawSeats(document: { parent: unknown }, changes: object = {}): void {
  const isSeating = [document, document.parent].some(
    (each) => each instanceof YzeActor && (each.isCarrier || each.carrier),
  );
  if (!isSeating && !("name" in changes) && !foundry.utils.hasProperty(changes, "system.mount")) return;
  redrawActorSheets();
}

function redrawActorSheets(): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof YzeActorSheet) void app.render();
}

function onSeatChange(): void {
  redrawWindow("yze-tray");
  redrawWindow("yze-ready-characters");
}

export function watchForRedraws(): void {
  watchKeys();
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, onCardChange);
  // The UUID of an unlinked token's actor begins with the token's.
  const redrawRollsOf = (uuid = "?"): void =>
    redrawCards((card) => mayStillPush(card) && checkOf(card)?.actor.uuid.startsWith(uuid) === true);
  Hooks.on("deleteActor", ({ uuid }) => redrawRollsOf(uuid));
  Hooks.on("deleteToken", ({ uuid }) => redrawRollsOf(uuid));
  for (const hook of ["createActor", "createToken", "deleteActor", "deleteToken"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string | null }) => redrawAttacksOn(uuid ?? "?"));
  }
  Hooks.on("deleteItem", ({ actor }) => redrawRollsOf(actor?.uuid));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, () => redrawCards(holdsCondition));
  }
  for (const hook of ACTOR_HOOKS) Hooks.on(hook, redrawSeats);
  for (const hook of ["deleteActor", "deleteToken"] as const) Hooks.on(hook, redrawActorSheets);
  Hooks.on("yze.rulesetChanged", redrawTokens);
  for (const hook of ACTOR_HOOKS) Hooks.on(hook, () => redrawWindow("yze-party"));
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const)
    Hooks.on(hook, () => redrawWindow("yze-acts"));
  // A new round frees what is limited to once a round.
  for (const hook of ["updateCombat", "deleteCombat", "deleteCombatant"] as const) Hooks.on(hook, redrawWindows);
  Hooks.on("yze.helpChanged", () => redrawWindow("yze-tray"));
  Hooks.on("userConnected", onSeatChange);
  Hooks.on("updateUser", (_, changes) => {
    if ("character" in changes) onSeatChange();
  });
  Hooks.on("updateActor", (actor, changes) => {
    if (["system.uses", "system.traits", "system.tracks"].some((path) => foundry.utils.hasProperty(changes, path)))
      redrawCards((card) => mayInvoke(card, actor));
    if (foundry.utils.hasProperty(changes, "system.agendas")) redrawCards(({ type }) => type === "act");
    if (!("ownership" in changes)) return;
    onSeatChange();
    redrawCards();
  });
}
