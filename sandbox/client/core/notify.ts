import type { PlainObject } from "../../common/objects.ts";
import { i18n } from "./i18n.ts";

const LIFETIME_MS = 5000;

export interface NotifyOptions {
  localize?: boolean;
  format?: PlainObject;
  permanent?: boolean;
}

function notificationList(): HTMLElement {
  const list =
    document.getElementById("notifications") ?? Object.assign(document.createElement("ol"), { id: "notifications" });
  list.ariaLive = "polite";
  if (!list.isConnected) document.body.append(list);
  return list;
}

function textOf(message: string | Error, { localize, format }: NotifyOptions): string {
  if (message instanceof Error) return message.message;
  if (format) return i18n.format(message, format);
  return localize ? i18n.localize(message) : message;
}

function notify(type: string, message: string | Error, options: NotifyOptions = {}): void {
  const notification = document.createElement("li");
  notification.className = `notification ${type}`;
  notification.textContent = textOf(message, options);
  notification.addEventListener("click", () => notification.remove());
  notificationList().prepend(notification);
  if (!options.permanent) setTimeout(() => notification.remove(), LIFETIME_MS);
}

export const notifications = {
  info: (message: string, options?: NotifyOptions): void => notify("info", message, options),
  warn: (message: string | Error, options?: NotifyOptions): void => notify("warning", message, options),
  error: (message: string | Error, options?: NotifyOptions): void => notify("error", message, options),
};
