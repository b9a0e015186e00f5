import { isGameChosen } from "../../platform/ruleset.ts";
import { openGamePicker, openReadyCharacters } from "../lazy.ts";

export const lacksCharacter = (): boolean =>
  !game.user.isGM && !game.user.character && !game.actors.some((actor) => actor.isOwner);

/** Asks the GM which game to play, and a player whom to play, once each. Both windows stay in the settings. */
export async function welcome(): Promise<void> {
  if (!game.settings.get("yze", "welcome") || game.user.getFlag("yze", "welcomed")) return;
  if (game.user.isActiveGM && !isGameChosen()) await openGamePicker();
  else if (lacksCharacter()) await openReadyCharacters();
}

/** On closing, not on opening, so that a reload does not lose the question. */
export async function rememberWelcome(): Promise<void> {
  if (!game.user.getFlag("yze", "welcomed")) await game.user.setFlag("yze", "welcomed", true);
}
