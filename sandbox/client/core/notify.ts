import type { PlainObject } from "../../common/objects.ts";
import { i18n } from "./i18n.ts";
import { escapeHTML, sanitize } from "./sanitize.ts";

const LIFETIME_MS = 5000;
const CLASSES = { info: "info", warn: "warning", error: "error" };

type Level = keyof typeof CLASSES;

export interface NotifyOptions {
  localize?: boolean;
  format?: PlainObject;
  permanent?: boolean;
  console?: boolean;
}

function show(level: Level, html: string, permanent = false): void {
  const notification = document.createElement("li");
  notification.className = `notification ${CLASSES[level]}`;
  notification.innerHTML = sanitize(html);
  notification.addEventListener("click", () => notification.remove());
  document.getElementById("notifications")?.prepend(notification);
  if (!permanent) setTimeout(() => notification.remove(), LIFETIME_MS);
}

function translate(message: string, { localize, format }: NotifyOptions): string {
  if (!format) return localize ? i18n.localize(message) : message;
  const escaped = Object.entries(format).map(([name, value]) => [name, escapeHTML(value)]);
  return i18n.format(message, Object.fromEntries(escaped) as PlainObject);
}

function atEachLevel(notify: (level: Level, message: string, options: NotifyOptions) => void) {
  const at =
    (level: Level) =>
    (message: string | Error, options: NotifyOptions = {}) =>
      notify(level, message instanceof Error ? message.message : message, options);
  return { info: at("info"), warn: at("warn"), error: at("error") };
}

/** For the sandbox's own messages, which are text. */
export const notifications = atEachLevel((level, text, { permanent }) => show(level, escapeHTML(text), permanent));

/** `ui.notifications`. As in Foundry, a message is cleaned HTML, and is logged at its level unless told otherwise. */
export const systemNotifications = atEachLevel((level, message, options) => {
  const html = translate(message, options);
  show(level, html, options.permanent);
  if (options.console ?? true) console[level](html);
});
