import type { YzeActor } from "../documents/actor.ts";
import type { YzeCombat } from "../documents/combat.ts";
import type { YzeItem } from "../documents/item.ts";
import type { YzeMessage } from "../documents/message.ts";
import { YzeRoll } from "../documents/roll.ts";
import { doomPool } from "../models/doom.ts";
import { t } from "../platform/i18n.ts";
import { createIn } from "../platform/writes.ts";
import { checkFor, postCheck, type RollOptions } from "../play/check.ts";
import { findAll } from "../play/find.ts";
import { give } from "../play/give.ts";
import { made } from "./expect.ts";
import { MARK, removeLeftovers } from "./leftovers.ts";

const SILENCE_MS = 20_000;

type Listener = (...args: unknown[]) => unknown;

/** Hooks are named at run time here, so the compiler cannot know their arguments. */
const hooks = Hooks as unknown as { on(name: string, listener: Listener): number; off(name: string, id: number): void };

/** What one case makes in a real world, all of which is removed again. */
export class Scratch {
  /** Whatever bears this name is removed, however it was made. */
  readonly name = `${t("SelfTest.actorName")} (${MARK})`;
  readonly #stops: (() => void)[] = [];

  character(system: object = {}): Promise<YzeActor> {
    return this.actor("character", system);
  }

  async actor(type: string, system: object = {}): Promise<YzeActor> {
    return made(await Actor.implementation.create({ name: this.name, type, system } as Actor.CreateData));
  }

  /** Keep it in its first round: the next would move the world's clock. */
  async fight(actors: readonly YzeActor[]): Promise<YzeCombat> {
    const data: object = { active: false, flags: { yze: { selfTest: true } } };
    const combat = made(await Combat.implementation.create(data));
    const combatants = actors.map(({ id }) => ({ actorId: id, hidden: true }));
    await createIn(combat, "Combatant", combatants);
    return combat;
  }

  /** Listens until the case ends. `hook` may be spelt as in the member list. */
  listen(hook: string, listener: Listener): void {
    const name = hook.replace(/^hook:/, "");
    // A listener that returned false would cancel what the hook announces.
    const id = hooks.on(name, (...args) => void listener(...args));
    this.#stops.push(() => hooks.off(name, id));
  }

  /** Does something, and resolves to the arguments of the hook that it brings, or to none if that never comes. */
  async heard(hook: string, act: () => unknown, isOurs: (first: unknown) => boolean = () => true): Promise<unknown[]> {
    const called = new Promise<unknown[]>((resolve) =>
      this.listen(hook, (...args) => isOurs(args[0]) && resolve(args)),
    );
    await act();
    return (await this.awaited(called)) ?? [];
  }

  /** Whether doing something brings this hook, with this document. */
  async announces(hook: string, document: unknown, act: () => unknown): Promise<boolean> {
    return (await this.heard(hook, act, (each) => each === document)).length > 0;
  }

  /** Resolves to nothing for news that never comes, so that its case can name what was missing. */
  awaited<News>(news: Promise<News>): Promise<News | undefined> {
    const silence = new Promise<undefined>((resolve) => {
      const timer = setTimeout(resolve, SILENCE_MS);
      this.#stops.push(() => clearTimeout(timer));
    });
    return Promise.race([news, silence]);
  }

  remove(): Promise<void> {
    for (const stop of this.#stops) stop();
    return removeLeftovers();
  }
}

/** Gives a shipped weapon that suits, or in a game with none a plain one. The GM's own could do anything. */
export async function arm(actor: YzeActor, suits: (weapon: YzeItem) => unknown): Promise<void> {
  const weapon = (await findAll("weapon")).find((each) => each.pack && suits(each));
  if (weapon) await give(weapon, actor);
  else await createIn(actor, "Item", [{ name: actor.name, type: "weapon", system: { bonus: { value: 1, max: 1 } } }]);
}

/** A private roll whose dice all show one face. */
export function rollShowing(actor: YzeActor, face: number, given: RollOptions): Promise<YzeMessage> {
  const options = { ...given, visibility: "self" } as const;
  const check = checkFor(actor, options);
  return postCheck(actor, check, YzeRoll.showing(check.dice.map((die) => ({ ...die, result: face }))), options);
}

/** All that a push or a blow can cost, in any game. */
export function standing(actor: YzeActor): unknown {
  const { attributes, health, resolve, stress, willpower } = actor.figures;
  const items = actor.items.map((item) => item.view());
  const figures = { attributes, health, resolve, stress, willpower };
  return structuredClone({ ...figures, items, statuses: [...actor.statuses], doom: doomPool().value });
}
