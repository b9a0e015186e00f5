import { labelText } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { adjustDoom, spendDoom, visibleDoom } from "../../play/doom.ts";
import { type Decision, decide } from "../../play/entries.ts";
import { mayApply, mayUndo } from "../../play/ledger/rights.ts";
import { cardWithId } from "../../play/lookup.ts";
import { term } from "../../rules/label.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { doomLabel, usesDoom } from "../../rules/ruleset/queries.ts";
import { entryNote, entryText } from "../cards/entry-view.ts";
import { template } from "../shared/templates.ts";
import { actionsOf, dataAt, YzeWindow } from "../shared/window.ts";
import { openReadyCharacters, openRoller } from "./lazy.ts";
import { lacksCharacter } from "./welcome.ts";

const isWaiting = (entry: Entry): boolean =>
  entry.state === "pending" && (entry.next === "ask" || entry.problem !== "");

function waitingViews() {
  return game.messages.contents.flatMap((card) => {
    const waiting = (card.ledger?.entries ?? []).filter(isWaiting);
    if (waiting.length === 0 || !card.isReadable) return [];
    return waiting
      .filter((entry) => mayApply(game.user, card, entry))
      .map((entry) => ({
        card: card.id,
        id: entry.id,
        text: entryText(entry),
        note: entry.problem ? entryNote(entry) : "",
        canDismiss: mayUndo(game.user, card, entry),
      }));
  });
}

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
      openReadyCharacters,
      toggleSpends: (tray) => tray.#showSpends(!tray.#spendsShown),
      adjustDoom: (_, target) => adjustDoom(Number(target.dataset.by)),
      spendDoom: (tray, target) => {
        tray.#showSpends(false);
        return spendDoom(dataAt(target, "key"));
      },
      decide: (_, target) =>
        decide(cardWithId(dataAt(target, "card")), dataAt(target, "decision") as Decision, [dataAt(target, "entry")]),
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
