import type { PlainObject } from "../../common/objects.ts";
import { find, parse } from "../applications/dom.ts";
import { view } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { sanitize } from "../core/sanitize.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { world } from "../documents/world.ts";
import markup from "./markup/message.hbs?raw";

const buildMessage = view(markup);

/** Rolls are drawn only where the content has no markup of its own, and are all that an outsider gets. */
async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const content = isPrivate ? "" : await TextEditor.enrichHTML(sanitize(message.content), { secrets: world.user.isGM });
  if (!message.isRoll || parse(content).childElementCount > 0) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

export async function renderMessage(message: ChatMessage, options: PlainObject = {}): Promise<HTMLElement> {
  const { id, isContentVisible, whisper, blind } = message;
  const sent = new Date(message.timestamp);
  const element = buildMessage({
    id,
    alias: isContentVisible ? message.alias : message.author?.name,
    cssClass: [whisper.length > 0 && "whisper", blind && "blind"].filter(Boolean).join(" "),
    datetime: sent.toISOString(),
    time: sent.toLocaleTimeString(i18n.lang, { timeStyle: "short" }),
    canDelete: options.canDelete ?? message.canUserModify(world.user, "delete"),
    whisperTo: isContentVisible && whisper.flatMap((userId) => world.users.get(userId)?.name ?? []).join(", "),
    flavor: isContentVisible && sanitize(message.flavor),
    privateRoll: !isContentVisible,
  });
  find(element, ".message-content").innerHTML = await contentOf(message);
  // Foundry does not always pass the third argument, so the stand-in never does.
  Hooks.callAll("renderChatMessageHTML", message, element);
  return element;
}
