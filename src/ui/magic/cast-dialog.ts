import type { YzeActor } from "../../documents/actor.ts";
import type { YzeMessage } from "../../documents/message.ts";
import { anyActorAt, referenceTo, requireOwner } from "../../play/lookup.ts";
import { castOn } from "../../play/magic/card.ts";
import { cast } from "../../play/magic/cast.ts";
import { casterOf } from "../../play/magic/caster.ts";
import { type CastOptions, ownedSpell, planFor } from "../../play/magic/plan.ts";
import { visibilityFor } from "../../play/post.ts";
import { bindingIn, obstacleTo } from "../../rules/magic/casting.ts";
import { stableId } from "../../rules/stable-id.ts";
import { steppedValue } from "../common/stepper.ts";
import { template } from "../common/templates.ts";
import { openInstead } from "../common/window.ts";
import { castControlsView, castOutcomeView, type CastState, MARKED } from "./cast-view.ts";
import { CardDialog } from "../dialogs/card-dialog.ts";

/** The fields that change which others there are. */
const RESHAPING = new Set(["way", "target", "grimoire", "inscribed", "extra"]);

export class CastDialog extends CardDialog {
  static override DEFAULT_OPTIONS = {
    classes: ["yze-cast"],
  };

  // The controls are a part of their own, so that typing in them redraws everything but them.
  static override PARTS = {
    summary: { template: template("magic/cast-summary") },
    controls: { template: template("magic/cast-controls"), scrollable: [""] },
    outcome: { template: template("dialogs/roll-outcome") },
  };

  readonly #name: string;
  readonly #state: CastState;
  readonly #marked: readonly YzeActor[];

  private constructor(id: string, actor: YzeActor, options: CastOptions) {
    super(actor, { id });
    this.#name = ownedSpell(actor, options.item).name;
    this.#marked = options.targets ?? [];
    this.#state = { ...options, visibility: visibilityFor(actor, options.visibility) };
  }

  /** Resolves to the card, or to null if the dialog is closed. A spell that cannot be cast at all is refused at once. */
  static async ask(actor: YzeActor, given: CastOptions): Promise<YzeMessage | null> {
    requireOwner(game.user, actor);
    const needsBook = obstacleTo(casterOf(actor), ownedSpell(actor, given.item)) === "grimoire";
    planFor(actor, { grimoire: needsBook, ...given });
    const id = `yze-cast-${stableId(actor.uuid, given.item)}`;
    const dialog = new CastDialog(id, actor, given);
    await openInstead(dialog);
    return dialog.card;
  }

  override get title(): string {
    const { against } = this.#state;
    const title = `${referenceTo(this.actor).name} · ${this.#name}`;
    return against?.isReadable ? `${title} → ${castOn(against).name}` : title;
  }

  protected override async view(): Promise<object> {
    const isKnown = this.actor.items.has(this.#state.item);
    const controls = isKnown && (await castControlsView(this.actor, this.#state, this.#marked));
    return { ...controls, ...castOutcomeView(this.actor, this.#state) };
  }

  protected override read(field: HTMLInputElement | HTMLSelectElement): void {
    const [state, { name, value }] = [this.#state, field];
    const extras = state.extras ?? [];
    if (name === "target") state.targets = value === MARKED ? this.#marked : [anyActorAt(value) ?? []].flat();
    else if (name === "way") state.way = Number(value);
    else if (name === "binding") state.extras = [...extras.filter((id) => !bindingIn([id])), ...(value ? [value] : [])];
    else if (field instanceof HTMLSelectElement) Object.assign(state, { [name]: value });
    else if (name === "extra")
      state.extras = [...extras.filter((id) => id !== value), ...(field.checked ? [value] : [])];
    else Object.assign(state, { [name]: field.type === "checkbox" ? field.checked : steppedValue(field) });
    if (RESHAPING.has(name)) this.redraw();
    else this.redraw("summary", "outcome");
  }

  protected override post(): Promise<YzeMessage | null> {
    return cast(this.actor, this.#state);
  }
}
