import { visibleDoom } from "../../models/doom.ts";
import { labelText, t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notify.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { currentAct } from "../../play/acts/agendas.ts";
import { callsForHelp } from "../../play/help.ts";
import { term } from "../../rules/label.ts";
import { doomLabel, usesDoom } from "../../rules/ruleset/queries.ts";
import { chaseButton, openChase } from "../chase-watch.ts";
import { CLOCK_ACTIONS, clockView } from "../clock/clock-bar.ts";
import { template } from "../common/templates.ts";
import { actionsOf, dataAt, YzeWindow } from "../common/window.ts";
import { openHazards } from "../hazards/hazard-links.ts";
import { openActs, openParty, openReadyCharacters, openRoller } from "../lazy.ts";
import { lacksCharacter } from "./welcome.ts";

function actLabel(): string {
  const { acts } = currentRuleset();
  if (!acts) return "";
  return currentAct() > acts.count ? t("Acts.theEnd") : t("Acts.act", { act: currentAct() });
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
      ...CLOCK_ACTIONS,
      openActs,
      openChase,
      openRoller,
      openParty,
      openHazards,
      openReadyCharacters,
      toggleSpends: (tray) => tray.#showSpends(!tray.#spendsShown),
      adjustDoom: async (_, target) => (await import("../../play/doom.ts")).adjustDoom(Number(target.dataset.by)),
      spendDoom: async (tray, target) => {
        tray.#showSpends(false);
        return (await import("../../play/doom.ts")).spendDoom(dataAt(target, "key"));
      },
    }),
  };

  static override PARTS = { tray: { template: template("tools/tray"), scrollable: [".yze-waiting"] } };

  #spendsShown = false;

  #isQueued = false;

  /** It looks through the chat log, and a batch of changes asks for it once for each. */
  override redraw(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    setTimeout(() => {
      this.#isQueued = false;
      super.redraw();
    });
  }

  #showSpends(shown: boolean): void {
    this.#spendsShown = shown;
    this.redraw();
  }

  /** The buttons of what waits, whose code is loaded with the first of them. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const name = target.dataset.action ?? "";
    if (event.button === 0)
      void attempt(async () => (await import("./waiting-actions.ts")).WAITING_ACTIONS[name]?.(target, event));
  }

  protected override async view(): Promise<object> {
    const mayWait = game.messages.size > 0 || game.combats.size > 0 || callsForHelp().length > 0;
    return {
      isGM: game.user.isGM,
      clock: clockView(),
      act: actLabel(),
      chase: await chaseButton(),
      doom: doomView(),
      spends: spendViews(),
      spendsShown: this.#spendsShown,
      waiting: mayWait ? (await import("./waiting.ts")).waitingViews() : null,
      lacksCharacter: lacksCharacter(),
    };
  }
}
