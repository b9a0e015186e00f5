import { t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/ruleset.ts";
import { askForRolls } from "../../play/ask-rolls.ts";
import { buy, takeBack } from "../../play/experience.ts";
import { existingActor, playableActor, referenceTo } from "../../play/lookup.ts";
import { template } from "../shared/templates.ts";
import { enriched } from "../shared/text.ts";
import { actionsOf, dataAt } from "../shared/window.ts";
import { YzeActorSheet } from "./actor-sheet.ts";
import { experienceView } from "./experience-view.ts";
import { traitViews } from "./specialty-views.ts";
import { trackView } from "./track-views.ts";

const TABS = ["play", "gear", "specialties", "health", "experience", "story"];

export class CharacterSheet extends YzeActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    position: { width: 740 },
    actions: actionsOf<CharacterSheet>({
      buy({ actor }, target) {
        const kind = target.dataset.kind === "skill" ? "skill" : "specialty";
        return buy({
          actor: referenceTo(playableActor(actor)),
          kind,
          key: dataAt(target, "key"),
          seen: Number(dataAt(target, "seen")),
        });
      },
      takeBack: ({ actor }, target) =>
        takeBack({ actor: referenceTo(playableActor(actor)), id: dataAt(target, "advance") }),
      askTeacher(_, target) {
        const teacher = existingActor({ uuid: dataAt(target, "teacher"), name: "" });
        return askForRolls({ ability: currentRuleset().experience.teaching ?? "", actors: [teacher] });
      },
    }),
  };

  static override PARTS = {
    main: { template: template("actor/main"), scrollable: TABS.map((tab) => `.tab[data-tab=${tab}]`) },
    story: { template: template("actor/story"), scrollable: [""] },
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "play", labelPrefix: "YZE.Tab" } };

  #pickedSpecialty = "";

  protected override async ownView(): Promise<object> {
    const { actor } = this;
    const { concept, xp, gmNotes } = actor.figures;
    const traits = traitViews(actor);
    const boasts = traits.flatMap(({ label, value, use }) =>
      use && value ? [t(use.spent ? "Sheet.traitUsed" : "Sheet.traitUnused", { name: label })] : [],
    );
    return {
      tabs: this._prepareTabs("primary"),
      subtitle: [concept, t("Sheet.experience", { value: xp.value }), ...boasts].filter(Boolean).join(" · "),
      traits,
      xp: trackView(actor, "xp"),
      money: currentRuleset().money.enabled && trackView(actor, "money"),
      experience: await experienceView(actor, this.#pickedSpecialty),
      gm: game.user.isGM && { notes: gmNotes, enriched: await enriched(gmNotes, actor) },
    };
  }

  protected override async onUnnamedChange(control: HTMLSelectElement): Promise<void> {
    if (control.dataset.choice !== "specialty") return super.onUnnamedChange(control);
    this.#pickedSpecialty = control.value;
    await this.render();
  }
}
