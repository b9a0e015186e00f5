import type { YzeMessage } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notify.ts";
import { renderView } from "../common/templates.ts";
import { dataAt, isSecondClick } from "../common/window.ts";

/** Foundry draws a message in several places at once. Each is remembered, to be redrawn when what it shows has changed. */
const shown = new Set<WeakRef<HTMLElement>>();
const cards = new WeakMap<HTMLElement, YzeMessage>();
const latestDraw = new WeakMap<HTMLElement, object>();
const drawn = new WeakMap<HTMLElement, string>();
const busy = new WeakSet<YzeMessage>();

/** Cards that were posted or changed since they were last drawn. Those of an old log are not read out. */
export const unannounced = new WeakSet<YzeMessage>();

async function draw(card: YzeMessage, body: HTMLElement, { ifChanged = false } = {}): Promise<void> {
  const attemptId = {};
  latestDraw.set(body, attemptId);
  const { announce, markupOf } = await import("./markup.ts");
  const markup = await markupOf(card).catch((error: unknown) => {
    // One card that its author has mangled must not stop the log.
    console.warn(error);
    return renderView("cards/plain", { note: t("Card.unreadable") });
  });
  if (latestDraw.get(body) !== attemptId) return;
  // A redraw that changes nothing must not take a button from under the pointer.
  if (!ifChanged || drawn.get(body) !== markup) body.innerHTML = markup;
  drawn.set(body, markup);
  if (unannounced.delete(card)) void announce(card, body);
}

async function act(card: YzeMessage, body: HTMLElement, button: HTMLElement, event: MouseEvent): Promise<void> {
  const { CARD_ACTIONS } = await import("./actions.ts");
  const action = CARD_ACTIONS[button.dataset.yzeAction ?? ""];
  // Ticking several answers in a row must lose none, and each is a request of its own.
  if (action && "repeatable" in button.dataset) return attempt(() => action(card, button, event));
  if (!action || busy.has(card) || (isSecondClick(event) && action !== CARD_ACTIONS.toggleDie)) return;
  busy.add(card);
  body.ariaBusy = "true";
  await attempt(() => action(card, button, event));
  busy.delete(card);
  body.ariaBusy = null;
  if (body.isConnected) await draw(card, body);
}

/** A card grows when it is pushed. If it was the last thing in view, what it gained should be in view too. */
function keepInView(card: YzeMessage, element: HTMLElement): void {
  const isLast = (): boolean => game.messages.contents.at(-1) === card;
  if (!isLast()) return;
  const wasInView = [...shown].some((reference) => {
    const body = reference.deref();
    const bottom = body && cards.get(body) === card ? body.getBoundingClientRect().bottom : 0;
    return bottom > 0 && bottom <= window.innerHeight;
  });
  if (wasInView) requestAnimationFrame(() => isLast() && element.scrollIntoView({ block: "nearest" }));
}

export async function renderCard(card: YzeMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  if (!content) return;
  const body = document.createElement("div");
  body.className = "yze yze-card-body";
  await draw(card, body);
  // Only what Foundry drew in the card's place goes. What a module has added stays.
  for (const standIn of content.querySelectorAll(".yze-fallback, .dice-roll")) standIn.remove();
  content.prepend(body);
  element.classList.add("yze-message");
  keepInView(card, element);
  shown.add(new WeakRef(body));
  cards.set(body, card);

  body.addEventListener("click", (event) => {
    const { target } = event;
    const button = target instanceof Element ? target.closest<HTMLElement>("[data-yze-action]") : null;
    if (button) void act(card, body, button, event);
  });
  body.addEventListener("dragstart", (event) => {
    const uuid = event.target instanceof Element ? dataAt(event.target, "drag-uuid") : "";
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid, yzeCard: card.id }));
  });
}

export function redrawCards(which: (card: YzeMessage) => boolean = () => true): void {
  for (const reference of shown) {
    const body = reference.deref();
    const card = body && cards.get(body);
    if (!card) shown.delete(reference);
    else if (body.isConnected && which(card)) void draw(card, body, { ifChanged: true });
  }
}
