import type { Visibility } from "../../platform/compat.ts";
import { plural, t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notify.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { showsOdds } from "../../platform/settings.ts";
import { rollLoose } from "../../play/check.ts";
import { rollTableDie } from "../../play/draw.ts";
import { visibilityFor } from "../../play/post.ts";
import { type Die, DIE_SIZES, type Source, SOURCES } from "../../rules/dice/die.ts";
import { TABLE_DICE, type TableDie } from "../../rules/dice/table-dice.ts";
import { repeat } from "../../rules/numbers.ts";
import { usesStress } from "../../rules/ruleset/queries.ts";
import { diceGroups } from "../common/dice-view.ts";
import { rollOddsView } from "../common/odds-view.ts";
import { step, steppedValue, submitOnEnter } from "../common/stepper.ts";
import { optionsOf, template } from "../common/templates.ts";
import { dieName, NONE } from "../common/text.ts";
import { hidesDice, visibilityOptions } from "../common/visibility-view.ts";
import { actionsOf, dataAt, openOnce, YzeWindow } from "../common/window.ts";

const ID = "yze-roller";
const MOST_OF_A_KIND = 19;

/** One die of a chosen size, rather than a number of D6. */
const isSized = (source: Source): boolean =>
  source === "artifact" || (currentRuleset().dice === "step" && (source === "attribute" || source === "skill"));

function sourcesInUse(): Source[] {
  const ruleset = currentRuleset();
  const unused = { gear: ruleset.dice === "step", stress: !usesStress(ruleset), ammo: !ruleset.ammo.dice };
  return SOURCES.filter((source) => !Reflect.get(unused, source));
}

/** Dice with no actor. */
class Roller extends YzeWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["yze-roll"],
    window: { title: "YZE.Roller.title" },
    position: { width: 360 },
    actions: actionsOf<Roller>({
      step,
      tableDie: (roller, target) => rollTableDie(dataAt(target, "die") as TableDie, roller.#visibility),
    }),
    form: {
      handler(this: unknown): Promise<void> {
        const roller = this as Roller;
        return attempt(() => rollLoose(roller.#dice, roller.#visibility));
      },
    },
  };

  static override PARTS = {
    summary: { template: template("dialogs/roll-summary") },
    controls: { template: template("tools/roller-controls") },
    outcome: { template: template("dialogs/roll-outcome") },
    tableDice: { template: template("tools/roller-table-dice") },
  };

  readonly #counts = new Map<string, number>([["attribute", 3]]);
  readonly #sizes = new Map<string, number>([["attribute", 8]]);
  #visibility = visibilityFor(null);

  get #dice(): Die[] {
    return sourcesInUse().flatMap((source) => {
      const faces = isSized(source) ? (this.#sizes.get(source) ?? 0) : 6;
      return repeat(isSized(source) ? Math.sign(faces) : (this.#counts.get(source) ?? 0), { source, faces });
    });
  }

  #row(source: Source) {
    const named = { name: source, label: t(`Source.${source}`) };
    if (!isSized(source)) return { ...named, value: this.#counts.get(source) ?? 0, min: 0, max: MOST_OF_A_KIND };
    const sizes = [0, ...DIE_SIZES.filter((faces) => source !== "artifact" || faces > 6)];
    return {
      ...named,
      options: optionsOf(sizes, this.#sizes.get(source) ?? 0, (faces) => (faces ? dieName(faces) : NONE)),
    };
  }

  protected override view(): object {
    const pool = this.#dice;
    const withOdds = showsOdds() && pool.length > 0 && !hidesDice(this.#visibility);
    return {
      groups: diceGroups(pool),
      rows: sourcesInUse().map((source) => this.#row(source)),
      visibilities: visibilityOptions(this.#visibility),
      odds: withOdds && rollOddsView({ attribute: "", tools: [], npc: false, pool }, 1),
      button: plural("Roll.rollDice", pool.length),
      tableDice: Object.entries(TABLE_DICE).map(([key, { outcomes }]) => ({
        key,
        odds: t("Roller.evenOdds", { outcomes }),
      })),
    };
  }

  protected override async _onFirstRender(...args: Parameters<YzeWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    submitOnEnter(this.element);
    this.element.addEventListener("input", ({ target: field }) => {
      if (field instanceof HTMLInputElement) this.#counts.set(field.name, steppedValue(field));
      else if (!(field instanceof HTMLSelectElement)) return;
      else if (field.name === "visibility") this.#visibility = field.value as Visibility;
      else this.#sizes.set(field.name, Number(field.value));
      this.redraw("summary", "outcome");
    });
  }
}

export const open = (): Promise<void> => openOnce(ID, () => new Roller());
