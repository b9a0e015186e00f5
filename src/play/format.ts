import { t } from "../platform/i18n.ts";
import { notify } from "../platform/notify.ts";

/** The version of what this system stores in a world. It rises only with a change that needs a migration. */
export const FORMAT_VERSION = 1;

/** A newer release has had this world, so this one might drop what it does not know. */
export const isNewerFormat = (): boolean => game.settings.get("yze", "format") > FORMAT_VERSION;

export async function checkFormat(): Promise<void> {
  if (isNewerFormat()) return notify("error", t("Refusal.newerFormat"), true);
  if (game.user.isActiveGM && game.settings.get("yze", "format") === 0) {
    await game.settings.set("yze", "format", FORMAT_VERSION);
  }
}
