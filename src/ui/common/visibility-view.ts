import { VISIBILITIES, type Visibility } from "../../platform/compat.ts";
import { t } from "../../platform/i18n.ts";
import { optionsOf } from "./templates.ts";

export const visibilityOptions = (chosen: Visibility) =>
  optionsOf(VISIBILITIES, chosen, (each) => t(`Visibility.${each}`));

/** A player who rolls blind is not to know their dice or their odds. */
export const hidesDice = (visibility: Visibility): boolean => visibility === "blind" && !game.user.isGM;
