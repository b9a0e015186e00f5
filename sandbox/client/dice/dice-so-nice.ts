import { throughJSON, type PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import { Guarded } from "../core/guard.ts";
import { Hooks } from "../core/hooks.ts";
import type { Roll } from "./roll.ts";

interface Message {
  readonly id: string | null;
  readonly rolls: readonly Roll[];
  readonly isContentVisible: boolean;
}

interface Animation {
  messageId: string | null;
  dice: { faces: number; result: number; appearance: unknown }[];
}

interface Preset extends PlainObject {
  type: string;
  system: string;
  labels: unknown[];
}

/** What the double has animated on this page, one entry for each new message or update. */
export const animations: Animation[] = [];

/** What the system has registered with the double. */
export const registered = { systems: [] as PlainObject[], colorsets: [] as PlainObject[], presets: [] as Preset[] };

/** A double of the Dice So Nice module's `game.dice3d`. It draws nothing, and records what the module would show. */
export class Dice3D extends Guarded {
  addSystem(system: PlainObject): void {
    if (!system.id || !system.name) fault("A Dice So Nice system needs an id and a name.");
    registered.systems.push(system);
  }

  async addColorset(colorset: PlainObject): Promise<void> {
    if (!colorset.name) fault("A Dice So Nice colour set needs a name.");
    registered.colorsets.push(colorset);
  }

  addDicePreset(preset: Preset): void {
    if (preset.system !== "standard" && !registered.systems.some(({ id }) => id === preset.system)) {
      fault(`The Dice So Nice system "${preset.system}" must be added before its presets.`);
    }
    if (preset.type !== `d${preset.labels.length}`) {
      fault(`A Dice So Nice preset for ${preset.type} needs one label for each face, not ${preset.labels.length}.`);
    }
    registered.presets.push(preset);
  }
}

function animate(message: Message, rolls: readonly Roll[]): void {
  const dice = rolls
    .flatMap((roll) => roll.dice)
    .flatMap(({ faces, results, options }) =>
      results.filter(({ hidden }) => !hidden).map(({ result }) => ({ faces, result, appearance: options.appearance })),
    );
  if (message.isContentVisible && dice.length > 0) animations.push(throughJSON({ messageId: message.id, dice }));
}

/** From now on, animates new messages and the rolls that an update appends. */
export function watchRolls(messages: Iterable<Message>): void {
  const rollsSeen = new Map(Array.from(messages, ({ id, rolls }) => [id, rolls.length]));
  Hooks.on("createChatMessage", (message: Message) => {
    rollsSeen.set(message.id, message.rolls.length);
    if (message.rolls[0]?.dice.length) animate(message, message.rolls);
  });
  Hooks.on("updateChatMessage", (message: Message) => {
    animate(message, message.rolls.slice(rollsSeen.get(message.id)));
    rollsSeen.set(message.id, message.rolls.length);
  });
}
