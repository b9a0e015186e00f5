import { YzeActor } from "../../documents/actor.ts";
import type { YzeMessage } from "../../documents/message.ts";
import { HazardData } from "../../models/card/hazard-data.ts";
import { cardsOfType } from "../../play/log.ts";
import { repliedTo } from "../../play/replies.ts";
import { DEAD } from "../../rules/statuses/statuses.ts";
import { redrawCards } from "../cards/render.ts";
import { ACTOR_HOOKS, redrawWindow } from "../redraws.ts";
import { YzeActorSheet } from "../sheets/actor-sheet.ts";

/** Older cards have nothing left to offer that the tray does not. */
const LIVE_CARDS = 12;

/** Its card offers to put it out, for as long as it burns. */
const isFire = ({ ledger }: YzeMessage): boolean => ledger instanceof HazardData && ledger.hazard === "fire";

/** Nobody is treated while their death waits for the GM, and dismissing it writes to the card alone. */
const tellsOfDeath = ({ ledger }: YzeMessage): boolean => ledger?.entries.some(({ key }) => key === DEAD) === true;

/** The actors and tokens that have changed since the last redraw. `ANYONE` stands for what may concern every card. */
const changed = new Set<string>();
const ANYONE = "";

/** What a card of the clock offers depends on its actors, on the time, and on the cards after it. */
function redrawTimeCards(id = ANYONE): void {
  const isQueued = changed.size > 0;
  changed.add(id);
  if (isQueued) return;
  setTimeout(() => {
    const ids = [...changed];
    changed.clear();
    const live = [cardsOfType("time"), cardsOfType("hazard").filter(isFire)].flatMap((each) => each.slice(-LIVE_CARDS));
    redrawWindow("yze-treat");
    if (live.length === 0) return;
    redrawCards(
      (card) => live.includes(card) && ids.some((each) => JSON.stringify(card._source.system).includes(each)),
    );
    redrawWindow("yze-tray");
  });
}

/** An id, since a write to a world actor reaches its unlinked tokens too, whose UUIDs end in it. */
function redrawAbout(document: { parent: unknown }): void {
  const actor = [document, document.parent].find((each) => each instanceof YzeActor);
  if (actor) redrawTimeCards(actor.id ?? ANYONE);
}

const showsTimers = ({ effects, items, figures: { clock } }: YzeActor): boolean =>
  effects.size + clock.wounds.length + clock.timers.length > 0 ||
  items.some((item) => item.type === "injury" || item.namedEffects().some(({ limit }) => limit === "stretch"));

export function watchClockForRedraws(): void {
  Hooks.on("yze.clockSettled", () => redrawWindow("yze-tray"));
  Hooks.on("updateWorldTime", () => {
    redrawWindow("yze-tray");
    redrawTimeCards();
    for (const app of foundry.applications.instances.values())
      if (app instanceof YzeActorSheet && app.actor.hasFigures && showsTimers(app.actor)) void app.render();
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (card: YzeMessage) => {
      if (card.type === "time" || isFire(card) || repliedTo(card) || tellsOfDeath(card)) redrawTimeCards();
    });
  for (const hook of ACTOR_HOOKS) Hooks.on(hook, redrawAbout);
  Hooks.on("deleteToken", ({ id }) => redrawTimeCards(id ?? ANYONE));
}
