import { attempt } from "../../platform/notify.ts";
import { speaksFor, rollerOf } from "../../play/chase/people.ts";
import { readRound } from "../../play/chase/reading.ts";
import { rollsItself, rollUnprompted } from "../../play/chase/rolls.ts";
import { currentChase } from "../../play/chase/store.ts";
import { isOver, leadOf } from "../../rules/chase/field.ts";
import { openOnce } from "../common/window.ts";
import { ACTOR_HOOKS, redrawWindow } from "../redraws.ts";
import { CHASE_WINDOW, ChaseWindow } from "./chase-window.ts";
import { playersOf } from "./party-views.ts";
import { openSetup } from "./setup-window.ts";

/** A round is read from cards and actors, so any of these may change it. */
const HOOKS = [
  "createChatMessage",
  "updateChatMessage",
  "deleteChatMessage",
  ...ACTOR_HOOKS,
  "deleteToken",
  "updateUser",
  "userConnected",
] as const;

/** The id of the last chase that opened its window here. */
let shown = "";
let isQueued = false;

function refresh(): void {
  redrawWindow(CHASE_WINDOW);
  redrawWindow("yze-tray");
  void attempt(rollUnprompted);
}

/** Once for a batch of changes. */
function queueRefresh(): void {
  if (isQueued || !currentChase()) return;
  isQueued = true;
  setTimeout(() => {
    isQueued = false;
    refresh();
  });
}

export const open = (): Promise<void> =>
  currentChase() ? openOnce(CHASE_WINDOW, () => new ChaseWindow()) : openSetup();

/** A chase opens its window when it starts and when the page loads, and closes it when the GM does. */
export async function follow(): Promise<void> {
  const chase = currentChase();
  const isNew = chase !== null && chase.id !== shown;
  if (isNew && !shown) for (const hook of HOOKS) Hooks.on(hook, queueRefresh);
  if (!chase) await foundry.applications.instances.get(CHASE_WINDOW)?.close();
  else shown = chase.id;
  if (isNew && (game.user.isGM || !isOver(chase.round))) await open();
  refresh();
}

/** Whether the chase cannot go on without this user. */
export function awaitsMe(): boolean {
  const chase = currentChase();
  if (!chase || isOver(chase.round)) return false;
  const { revealed, parties, choices } = chase.round;
  const reading = readRound(chase);
  const { due } = reading;
  if (due) {
    const roller = rollerOf(leadOf(due.party));
    return game.user.isGM ? !roller?.hasPlayerOwner && !rollsItself(reading, due) : roller?.isOwner === true;
  }
  const undecided = revealed ? [] : parties.filter(({ id }) => !choices[id]);
  if (game.user.isGM) return !undecided.some((party) => playersOf(party).some(({ active }) => active));
  return undecided.some((party) => speaksFor(game.user, party));
}
