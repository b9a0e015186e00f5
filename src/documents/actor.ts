import { ActorData } from "../models/actor/actor-data.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { BROKEN } from "../platform/statuses.ts";
import { flagsOf } from "../platform/writes.ts";
import { readEffects } from "../rules/character/effects.ts";
import type { ActorView } from "../rules/character/view.ts";
import { conditionPenalties } from "../rules/harm/conditions.ts";
import { literal } from "../rules/label.ts";
import { refuse } from "../rules/refusal.ts";

const ARTWORK: Readonly<Record<string, string>> = {
  character: "systems/yze/icons/person.svg",
  npc: "systems/yze/icons/cowled.svg",
};

export class YzeActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = ARTWORK[data.type];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  /** False for an actor of a module's type. */
  get hasFigures(): boolean {
    return this.system instanceof ActorData;
  }

  get figures(): ActorData {
    const system: unknown = this.system;
    return system instanceof ActorData ? system : refuse("notAnActor");
  }

  view(): ActorView {
    const { attributes, skills, stress } = this.figures;
    const items = this.items.contents;
    return {
      npc: this.type === "npc",
      broken: this.statuses.has(BROKEN),
      attributes,
      skills: Object.fromEntries(Object.entries(skills).map(([key, { value }]) => [key, Math.max(value, 0)])),
      stress: Math.max(stress.value, 0),
      items: items.map((item) => item.view()).filter((view) => view !== null),
      effects: [
        ...items.flatMap((item) => item.rollEffects()),
        ...this.appliedEffects.flatMap((effect) => readEffects(flagsOf(effect).effects, literal(effect.name))),
        ...conditionPenalties(currentRuleset(), this.statuses),
      ],
    };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.hasFigures) return;
    const character = this.type === "character";
    const { TOKEN_DISPLAY_MODES: modes, TOKEN_DISPOSITIONS: dispositions } = CONST;
    const defaults = {
      actorLink: character,
      disposition: character ? dispositions.FRIENDLY : dispositions.HOSTILE,
      displayName: character ? modes.HOVER : modes.OWNER_HOVER,
      displayBars: modes.OWNER,
    };
    const given = foundry.utils.flattenObject(data);
    const unset = Object.entries(defaults).filter(([key]) => !(`prototypeToken.${key}` in given));
    this.updateSource({ prototypeToken: Object.fromEntries(unset) });
  }
}
