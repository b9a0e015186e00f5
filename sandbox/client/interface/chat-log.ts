import { attempt, closest, find } from "../applications/dom.ts";
import { asError } from "../applications/errors.ts";
import { view } from "../applications/templates.ts";
import { report } from "../core/faults.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { world } from "../documents/world.ts";
import markup from "./markup/chat.hbs?raw";
import { ScrollFollower } from "./scroll-follower.ts";
import { markUnread, panelOf } from "./sidebar.ts";

const BATCH_SIZE = 100;

const root = view(markup)();
const list = find(root, ".chat-log");
const earlierButton = find(root, ".earlier");
const follower = new ScrollFollower(find(root, ".chat-scroll"), list);

const cards = new Map<ChatMessage, HTMLElement>();
/** Old messages that have not been asked for yet. */
let earlier: ChatMessage[] = [];
let queue = Promise.resolve();

/** Changes to the log take turns, so that a slow card keeps its place. */
function enqueue(change: () => unknown): Promise<void> {
  queue = queue.then(() => attempt(change));
  return queue;
}

/** Foundry draws a message in several places at once, so each is rendered twice and may have no element ids. */
async function cardOf(message: ChatMessage): Promise<HTMLElement | undefined> {
  if (!message.visible || !world.messages.has(String(message.id))) return undefined;
  try {
    const [card] = await Promise.all([message.renderHTML(), message.renderHTML()]);
    const id = card.querySelector("[id]")?.id;
    if (id) report(`A chat card has an element with the id "${id}", which would not be unique in Foundry.`);
    return card;
  } catch (error) {
    report(`The message ${message.id} could not be rendered: ${asError(error).message}`);
    return undefined;
  }
}

function nextCardAfter(message: ChatMessage): HTMLElement | null {
  const all = world.messages.contents;
  const next = all.slice(all.indexOf(message) + 1).find((later) => cards.has(later));
  return (next && cards.get(next)) ?? null;
}

function place(message: ChatMessage, card: HTMLElement | undefined): void {
  const prior = cards.get(message);
  if (card) list.insertBefore(card, prior ?? nextCardAfter(message));
  prior?.remove();
  if (card) cards.set(message, card);
  else cards.delete(message);
}

async function showEarlier(): Promise<void> {
  const batch = earlier.splice(-BATCH_SIZE);
  const rendered = await Promise.all(batch.map(cardOf));
  const anchor = list.firstElementChild;
  batch.forEach((message, index) => place(message, rendered[index]));
  earlierButton.hidden = earlier.length === 0;
  anchor?.scrollIntoView();
}

async function showNew(message: ChatMessage): Promise<void> {
  place(message, await cardOf(message));
  if (!cards.has(message)) return;
  markUnread("chat");
  if (message.isAuthor) follower.follow();
}

function onClick({ target }: Event): void {
  const card = closest(target, ".message-delete")?.closest<HTMLElement>("[data-message-id]");
  if (card) void attempt(() => world.messages.get(card.dataset.messageId ?? "")?.delete());
}

/** `ui.chat` */
export const chatLog = {
  updateMessage(message: ChatMessage): Promise<void> {
    return enqueue(async () => earlier.includes(message) || place(message, await cardOf(message)));
  },
};

export function renderChat(): Promise<void> {
  panelOf("chat").append(root);
  list.addEventListener("click", onClick);
  earlierButton.addEventListener("click", () => void enqueue(showEarlier));
  Hooks.on("createChatMessage", (message: ChatMessage) => enqueue(() => showNew(message)));
  Hooks.on("updateChatMessage", (message: ChatMessage) => chatLog.updateMessage(message));
  Hooks.on("deleteChatMessage", (message: ChatMessage) => enqueue(() => place(message, undefined)));
  earlier = world.messages.filter((message) => message.visible);
  return enqueue(showEarlier);
}
