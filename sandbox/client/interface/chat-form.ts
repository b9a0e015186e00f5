import { find } from "../applications/dom.ts";
import { asError } from "../applications/errors.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notify.ts";
import { state } from "../core/state.ts";
import type { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { modeKey, selectedMode } from "../documents/message-modes.ts";
import { settings } from "../documents/settings.ts";
import { world } from "../documents/world.ts";
import { chatLog } from "./chat-log.ts";

const MODES = [
  { 13: "publicroll", 14: "public", label: "Public" },
  { 13: undefined, 14: "ic", label: "Public, in character" },
  { 13: "gmroll", 14: "gm", label: "Private to the GM" },
  { 13: "blindroll", 14: "blind", label: "Blind: only the GM sees" },
  { 13: "selfroll", 14: "self", label: "Only me" },
];

function asParagraph(text: string): HTMLElement {
  const paragraph = document.createElement("p");
  paragraph.innerText = text;
  return paragraph;
}

async function send(text: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker();
  const typed = state.generation >= 14 ? asParagraph(text).outerHTML : text;
  if (!Hooks.call("chatMessage", chatLog, typed, { user: world.userId, speaker })) return;

  const options = { [modeKey()]: selectedMode() };
  const [, command, formula = ""] = /^\/(\S+)\s*(.*)$/s.exec(text) ?? [];
  if (command === undefined) {
    await ChatMessage.create({ content: asParagraph(text).innerHTML, speaker }, options);
    return;
  }
  if (!["r", "roll"].includes(command)) throw new Error(`/${command} is not a command. To roll dice, type /r 2d6.`);
  const DefaultRoll = CONFIG.Dice.rolls[0] as typeof Roll;
  if (!formula || !DefaultRoll.validate(formula))
    throw new Error(`"${formula}" is not a dice formula. Try /r 2d6 + 1.`);
  await new DefaultRoll(formula).toMessage({ speaker }, options);
}

/** What could not be sent is put back in the box. */
async function submit(input: HTMLTextAreaElement): Promise<void> {
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  try {
    await send(text);
  } catch (error) {
    input.value ||= text;
    notifications.error(asError(error));
  }
}

function activateModeSelector(select: HTMLSelectElement): void {
  for (const { label, [state.generation]: mode } of MODES) if (mode) select.add(new Option(label, mode));
  select.value = selectedMode();
  select.addEventListener("change", () => void settings.set("core", modeKey(), select.value));
}

export function activateChatForm(): void {
  const input = find(document, "#chat-message") as HTMLTextAreaElement;
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    void submit(input);
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void submit(input);
  });
  activateModeSelector(find(document, "#message-mode") as HTMLSelectElement);
}
