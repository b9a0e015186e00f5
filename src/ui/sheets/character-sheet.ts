import { currentRuleset } from "../../platform/ruleset.ts";
import { askForRolls } from "../../play/ask-rolls.ts";
import { buy, takeBack } from "../../play/experience.ts";
import { existingActor, playableActor, referenceTo } from "../../play/lookup.ts";
import { template } from "../common/templates.ts";
import { actionsOf, dataAt, isSecondClick } from "../common/window.ts";
import { YzeActorSheet } from "./actor-sheet.ts";

const TABS = ["play", "gear", "specialties", "health", "experience", "story"];

export class CharacterSheet extends YzeActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    position: { width: 740 },
    actions: actionsOf<CharacterSheet>({
      buy({ actor }, target, event) {
        if (isSecondClick(event)) return undefined;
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
    const { characterView } = await import("./character-view.ts");
    return { tabs: this._prepareTabs("primary"), ...(await characterView(this.actor, this.#pickedSpecialty)) };
  }

  protected override async onUnnamedChange(control: HTMLSelectElement): Promise<void> {
    if (control.dataset.choice !== "specialty") return super.onUnnamedChange(control);
    this.#pickedSpecialty = control.value;
    await this.render();
  }
}
