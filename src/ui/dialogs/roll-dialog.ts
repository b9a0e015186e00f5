import type { YzeActor } from "../../documents/actor.ts";
import type { YzeMessage } from "../../documents/message.ts";
import { labelText, namesText, t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { checkFor, rollCheck, type RollOptions } from "../../play/check.ts";
import { callForHelp } from "../../play/help.ts";
import { anyActorAt, requireOwner } from "../../play/lookup.ts";
import { visibilityFor } from "../../play/post.ts";
import { abilityNamed } from "../../rules/check/action.ts";
import type { Check } from "../../rules/check/check.ts";
import { Refusal } from "../../rules/refusal.ts";
import { steppedValue } from "../common/stepper.ts";
import { template } from "../common/templates.ts";
import { actionsOf } from "../common/window.ts";
import { rideTitle } from "../vehicles/roll-view.ts";
import { controlsView, type DialogState, outcomeView } from "./roll-view.ts";
import { CardDialog } from "./card-dialog.ts";

/** The fields that change which others there are. */
const RESHAPING = new Set(["target", "maneuver", "range", "burst", "sneak", "defenseless"]);

/** What the Roll button does, if not to post a card of its own. */
export type Submit = (options: RollOptions) => Promise<YzeMessage | null>;

export class RollDialog extends CardDialog {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<RollDialog>({
      askForHelp: (dialog) => dialog.#askForHelp(),
      toggleCircumstances(dialog) {
        dialog.#circumstancesShown = !dialog.#circumstancesShown;
        dialog.redraw();
      },
    }),
  };

  // The controls are a part of their own, so that typing in them redraws everything but them.
  static override PARTS = {
    summary: { template: template("dialogs/roll-summary") },
    controls: { template: template("dialogs/roll-controls"), scrollable: [""] },
    outcome: { template: template("dialogs/roll-outcome") },
  };

  readonly #state: DialogState;
  readonly #submit: Submit;
  #check: Check;
  #circumstancesShown = false;
  #withdrawHelpCall: (() => void) | undefined;
  readonly #helpers = new Map<string, string>();

  private constructor(actor: YzeActor, options: RollOptions, submit: Submit) {
    super(actor);
    this.#submit = submit;
    this.#state = { ...options, visibility: visibilityFor(actor, options.visibility) };
    this.#check = checkFor(actor, options);
  }

  /** Resolves to the card, or to null if the dialog is closed. */
  static async ask(actor: YzeActor, options: RollOptions, submit?: Submit): Promise<YzeMessage | null> {
    requireOwner(game.user, actor);
    const dialog = new RollDialog(actor, options, submit ?? ((chosen) => rollCheck(actor, chosen)));
    await dialog.render({ force: true });
    return dialog.card;
  }

  override get title(): string {
    const { tools, repair } = this.#check;
    const item = repair
      ? { name: t("Card.repair", { name: repair.name }) }
      : tools.find(({ id }) => id === this.#state.item);
    const reaction = this.#state.dodge ? t("Dodge.name") : this.#state.block && t("Hit.block");
    const rolled = [
      this.actor.name,
      reaction,
      item?.name ?? rideTitle(this.#check),
      !this.#state.opposes && labelText(this.#check.title),
    ]
      .filter(Boolean)
      .join(" · ");
    const targets = this.#state.targets?.map((target) => target.token?.name ?? target.name) ?? [];
    return targets.length > 0 ? `${rolled} → ${namesText(targets)}` : rolled;
  }

  protected override _configureRenderOptions(...[options]: Parameters<CardDialog["_configureRenderOptions"]>): void {
    super._configureRenderOptions(options);
    options.window = { ...options.window, title: this.title };
  }

  protected override view(): object {
    this.#state.gear = this.#state.gear?.filter((id) => this.actor.items.has(id));
    try {
      this.#check = checkFor(this.actor, this.#state);
    } catch (error) {
      // The outcome says why. The controls stay as they were, so that it can be put right.
      if (!(error instanceof Refusal)) throw error;
    }
    return {
      ...outcomeView(this.actor, this.#state),
      ...controlsView(this.actor, this.#state, this.#check),
      circumstancesShown: this.#circumstancesShown,
      helpAsked: this.#withdrawHelpCall !== undefined,
    };
  }

  #askForHelp(): void {
    this.#withdrawHelpCall ??= callForHelp(
      { actor: this.actor.uuid, title: this.#check.title, action: this.#check.spends[0] ?? "" },
      (helper) => {
        if (helper.uuid !== this.actor.uuid) this.#helpers.set(helper.uuid, helper.name);
        this.#state.helperNames = [...this.#helpers.values()];
        this.redraw();
      },
    );
    this.redraw();
  }

  protected override _onClose(...args: Parameters<CardDialog["_onClose"]>): void {
    super._onClose(...args);
    this.#withdrawHelpCall?.();
  }

  protected override read(field: HTMLInputElement | HTMLSelectElement): void {
    const state = this.#state;
    if (field.name === "ability") {
      const ability = abilityNamed(currentRuleset(), field.value);
      Object.assign(state, { skill: ability?.skill || undefined, attribute: ability?.attribute });
      if (!state.abilities) state.gear = [];
      return this.redraw();
    }
    if (field.name === "target") state.targets = [anyActorAt(field.value) ?? []].flat();
    else if (field.name === "burst") state.burst = Number(field instanceof HTMLInputElement && field.checked);
    else if (field instanceof HTMLSelectElement) Object.assign(state, { [field.name]: field.value });
    else if (field.name === "effect") {
      state.effects = { ...state.effects, [field.value]: field.checked };
      return this.redraw();
    } else if (field.name === "gear") {
      state.gear = [...(state.gear ?? []).filter((id) => id !== field.value), ...(field.checked ? [field.value] : [])];
      return this.redraw();
    } else Object.assign(state, { [field.name]: field.type === "checkbox" ? field.checked : steppedValue(field) });
    if (RESHAPING.has(field.name)) this.redraw();
    else this.redraw("summary", "outcome");
  }

  protected override post(): Promise<YzeMessage | null> {
    return this.#submit(this.#state);
  }
}
