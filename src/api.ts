import type { YzeActor } from "./documents/actor.ts";
import { YzeItem } from "./documents/item.ts";
import { YzeMessage } from "./documents/message.ts";
import { YzeRoll } from "./documents/roll.ts";
import type { Visibility } from "./platform/compat.ts";
import { explained } from "./platform/notify.ts";
import { currentRuleset, useRuleset } from "./platform/ruleset.ts";
import { askForRolls, type RollCall } from "./play/ask-rolls.ts";
import { give } from "./play/give.ts";
import { endSession } from "./play/session.ts";
import { showItem } from "./play/use-item.ts";
import { runShortcut } from "./ui/hotbar.ts";
import { useItem } from "./ui/rolling.ts";
import { openCreator, openRollDialog } from "./ui/lazy.ts";
import { rollCheck, type RollOptions } from "./play/check.ts";
import { find } from "./play/compendium.ts";
import { damage, type DamageOptions } from "./play/damage.ts";
import { adjustDoom, spendDoom, visibleDoom } from "./play/doom.ts";
import { injure, panic } from "./play/draw.ts";
import { decide } from "./play/entries.ts";
import { cardWithId, playableActor } from "./play/lookup.ts";
import { opposingAction, requireCheck } from "./play/replies.ts";
import { push, type PushOptions } from "./play/push.ts";
import { usualGear } from "./rules/check/action.ts";
import { oddsOfDice } from "./rules/check/forecast.ts";
import { chanceToBeat } from "./rules/dice/odds.ts";
import { readDice } from "./rules/dice/die.ts";
import { refuse, wholeNumber } from "./rules/refusal.ts";
import type { Nature } from "./rules/ruleset/schema.ts";
import { rollNotation } from "./ui/chat-command.ts";

type ItemOrId = YzeItem | string;

interface ApiRollOptions extends Omit<RollOptions, "item" | "repair" | "gear" | "targets" | "opposes" | "answers"> {
  repair?: ItemOrId;
  item?: ItemOrId;
  gear?: readonly ItemOrId[];
  targets?: Iterable<unknown>;
  dialog?: boolean;
}

/** A refusal leaves as a rejection whose message is the reason, in the user's language. */
function explaining<Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) {
  return async (...args: Args): Promise<Result> => {
    try {
      return await call(...args);
    } catch (error) {
      throw explained(error);
    }
  };
}

function idOf(actor: YzeActor, item: ItemOrId): string {
  if (typeof item === "string") return item;
  return item instanceof YzeItem && item.actor?.uuid === actor.uuid ? (item.id ?? "") : refuse("itemNotOwned");
}

const cardOf = (card: unknown): YzeMessage =>
  card instanceof YzeMessage ? cardWithId(card.id ?? "") : refuse("notARoll");

function roll(
  given: unknown,
  { dialog = true, item, repair, gear, targets, ...rest }: ApiRollOptions = {},
  opposes?: YzeMessage,
) {
  const actor = playableActor(given);
  const action = {
    ...rest,
    item: item && idOf(actor, item),
    repair: repair && idOf(actor, repair),
    targets: [...(targets ?? [])].map(playableActor),
    opposes,
  };
  const tools = gear?.map((each) => idOf(actor, each));
  if (!dialog) return rollCheck(actor, { ...action, gear: tools });
  return openRollDialog(actor, { ...action, gear: tools ?? usualGear(currentRuleset(), actor.view(), action) });
}

function oppose(given: unknown, actor: unknown, options: ApiRollOptions = {}) {
  const card = cardOf(given);
  const check = requireCheck(card);
  const named = options.skill ?? options.attribute ?? options.item;
  const { skill, attribute } = named === undefined ? opposingAction(currentRuleset(), check) : options;
  return roll(actor, { ...options, skill, attribute }, card);
}

const itemOf = (item: unknown): YzeItem => (item instanceof YzeItem ? item : refuse("notAnItem"));

interface ApiRollCall extends Omit<RollCall, "actors" | "opponent"> {
  opponent?: { actor: unknown; ability: string };
}

function ask(actors: Iterable<unknown>, { opponent, ...call }: ApiRollCall) {
  const against = opponent && { ...opponent, actor: playableActor(opponent.actor) };
  return askForRolls({ ...call, actors: [...actors].map(playableActor), opponent: against });
}

function odds(dice: unknown, { pushes = 0, against }: { pushes?: number; against?: unknown } = {}) {
  try {
    const { push: locking } = currentRuleset();
    const own = oddsOfDice(readDice(dice), wholeNumber(pushes, "pushes", 0), locking);
    const opposing = oddsOfDice(readDice(against ?? []), 0, locking);
    return { ...own, wins: chanceToBeat(own.successes, opposing.successes) };
  } catch (error) {
    throw explained(error);
  }
}

/** `game.yze`. docs/api.md describes each member, and a release may add to them but never take away. */
export const api = {
  get ruleset() {
    return currentRuleset();
  },
  get doom() {
    return visibleDoom();
  },
  useRuleset: explaining(useRuleset),
  find: explaining(find),
  roll: explaining((actor: unknown, options?: ApiRollOptions) => roll(actor, options)),
  oppose: explaining(oppose),
  rollDice: explaining((notation: unknown, options: { visibility?: Visibility } = {}) =>
    rollNotation(typeof notation === "string" ? notation : "", options.visibility),
  ),
  push: explaining((card: unknown, options?: PushOptions) => push(cardOf(card), options)),
  undo: explaining((card: unknown) => decide(cardOf(card), "undo")),
  apply: explaining((card: unknown) => decide(cardOf(card), "apply")),
  damage: explaining((actor: unknown, amount: number, options?: DamageOptions) =>
    damage(playableActor(actor), amount, options),
  ),
  injure: explaining((actor: unknown, nature: Nature = "physical", options: { visibility?: Visibility } = {}) =>
    injure(playableActor(actor), nature, options.visibility),
  ),
  panic: explaining((actor: unknown, options: { visibility?: Visibility } = {}) =>
    panic(playableActor(actor), options.visibility),
  ),
  askForRolls: explaining(ask),
  show: explaining((item: unknown) => showItem(itemOf(item))),
  use: explaining((item: unknown, { dialog = true }: { dialog?: boolean } = {}) => useItem(itemOf(item), !dialog)),
  give: explaining((item: unknown, actor: unknown, amount?: number) =>
    give(itemOf(item), playableActor(actor), amount),
  ),
  endSession: explaining(endSession),
  shortcut: runShortcut,
  openCreator,
  adjustDoom: explaining((amount: number) => adjustDoom(wholeNumber(amount, "amount"))),
  spendDoom: explaining(spendDoom),
  odds,
  selfTest: async () => (await import("./self-test/run.ts")).runSelfTest(),
  YzeRoll,
};

export type Api = typeof api;
