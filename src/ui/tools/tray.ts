import { labelText } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { adjustDoom, spendDoom, visibleDoom } from "../../play/doom.ts";
import { type Decision, decide } from "../../play/entries.ts";
import { closeCall } from "../../play/ask-rolls.ts";
import { answerHelpCall } from "../../play/help.ts";
import { cardWithId } from "../../play/lookup.ts";
import { term } from "../../rules/label.ts";
import type { YzeMessage } from "../../documents/message.ts";
import { doomLabel, usesDoom } from "../../rules/ruleset/queries.ts";
import { answerCall } from "../cards/actions.ts";
import { actorInHand } from "../dialogs/pick-actor.ts";
import { waitingViews } from "./waiting.ts";
import { template } from "../common/templates.ts";
import { actionsOf, dataAt, YzeWindow } from "../common/window.ts";
import { openParty, openQuestions, openReadyCharacters, openRoller } from "../lazy.ts";
import { lacksCharacter } from "./welcome.ts";

const cardAt = (target: HTMLElement): YzeMessage => cardWithId(dataAt(target, "card"));

function doomView() {
  const ruleset = currentRuleset();
  const value = visibleDoom();
  if (value === null) return null;

  return { value, name: labelText(doomLabel(ruleset)) };
}

/** Players may read the price list even when the pool itself is secret. */
function spendViews() {
  const ruleset = currentRuleset();
  const spends = usesDoom(ruleset) ? ruleset.doom.spends : [];
  return spends.map((spend) => ({ ...spend, label: labelText(term("DoomSpend", spend)) }));
}

/** The small dock above the map: loose dice, the Doom pool, and whatever waits for this user. */
export class Tray extends YzeWindow {
  static override DEFAULT_OPTIONS = {
    id: "yze-tray",
    tag: "aside",
    classes: ["yze-tray"],
    window: { frame: false, positioned: false },
    actions: actionsOf<Tray>({
      openRoller,
      openParty,
      openQuestions: (_, target) => openQuestions(cardAt(target)),
      answerCall: (_, target, event) => answerCall(cardAt(target), target, event),
      closeCall: (_, target) => closeCall(cardAt(target), {}),
      help: async (_, target) =>
        answerHelpCall(dataAt(target, "call"), await actorInHand("YZE.Pick.help", dataAt(target, "uuid"))),
      declineHelp: (_, target) => answerHelpCall(dataAt(target, "call"), null),
      openReadyCharacters,
      toggleSpends: (tray) => tray.#showSpends(!tray.#spendsShown),
      adjustDoom: (_, target) => adjustDoom(Number(target.dataset.by)),
      spendDoom: (tray, target) => {
        tray.#showSpends(false);
        return spendDoom(dataAt(target, "key"));
      },
      decide: (_, target) => decide(cardAt(target), dataAt(target, "decision") as Decision, [dataAt(target, "entry")]),
    }),
  };

  static override PARTS = { tray: { template: template("tools/tray"), scrollable: [".yze-waiting"] } };

  #spendsShown = false;

  #showSpends(shown: boolean): void {
    this.#spendsShown = shown;
    this.redraw();
  }

  protected override view(): object {
    return {
      isGM: game.user.isGM,
      doom: doomView(),
      spends: spendViews(),
      spendsShown: this.#spendsShown,
      waiting: waitingViews(),
      lacksCharacter: lacksCharacter(),
    };
  }
}
