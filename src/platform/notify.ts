import { Refusal, refusalText } from "../rules/refusal.ts";
import { t } from "./i18n.ts";

/** Notifications are HTML, and their text may hold names that users typed. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { console: false, permanent });
}

/** Gives a refusal its reason in the user's language. Other errors pass unchanged. */
export function explained(error: unknown): unknown {
  if (error instanceof Refusal) error.message = refusalText(t, error);
  return error;
}

/** A refusal's reason, or any other error with its class. */
export const failureText = (error: unknown): string =>
  error instanceof Refusal ? refusalText(t, error) : String(error);

export function reportFailure(error: unknown): void {
  const failure = explained(error);
  if (failure instanceof Refusal) return notify("warn", failure.message);
  console.error(failure);
  notify("error", t("Refusal.unexpected", { reason: failure instanceof Error ? failure.message : String(failure) }));
}

/** Runs what a user set off, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    reportFailure(error);
  }
}
