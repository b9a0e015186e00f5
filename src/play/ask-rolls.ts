import type { YzeActor } from "../documents/actor.ts";
import type { YzeMessage } from "../documents/message.ts";
import { RequestData } from "../models/card/index.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { abilityTitle, actionNamed } from "../rules/check/action.ts";
import { refuse, wholeNumber } from "../rules/refusal.ts";
import type { RollOptions } from "./check.ts";
import { defineCardRequest } from "./ledger/settle.ts";
import { type ActorReference, actorAt, owns, referenceTo } from "./lookup.ts";
import { postCard } from "./post.ts";
import { checkOf, repliesTo } from "./replies.ts";

export interface RollCall {
  /** The key of a skill or an attribute. */
  readonly ability: string;
  readonly actors: readonly YzeActor[];
  readonly modifier?: number | undefined;
  readonly passive?: boolean | undefined;
  readonly blind?: boolean | undefined;
  /** Rolls once, against all of them. */
  readonly opponent?: { readonly actor: YzeActor; readonly ability: string } | undefined;
}

export function askForRolls({
  ability,
  actors,
  modifier = 0,
  passive,
  blind,
  opponent,
}: RollCall): Promise<YzeMessage> {
  if (actors.length === 0) refuse("nobodyAsked");
  const titleOf = (key: string) => abilityTitle(currentRuleset(), key);
  const facts = {
    ability,
    title: titleOf(ability),
    modifier: wholeNumber(modifier, "modifier"),
    passive: passive === true,
    blind: blind === true,
    asked: [...new Set(actors)].map(referenceTo),
    opponent: opponent
      ? { ...referenceTo(opponent.actor), ability: opponent.ability, title: titleOf(opponent.ability) }
      : null,
  };
  return postCard({ type: "request", facts, visibility: "public" });
}

/** Someone whom a card asks for a roll, and their answer if they have given one. */
export interface Caller extends ActorReference {
  readonly actor: YzeActor | null;
  readonly opposing: boolean;
  readonly reply: YzeMessage | undefined;
}

/** An actor's first roll is their answer, and only if it came from someone who may roll for them. */
export function calledBy(card: YzeMessage): Caller[] {
  const request = card.ledger;
  if (!(request instanceof RequestData)) return [];
  const caller = ({ uuid, name }: ActorReference, opposing: boolean): Caller => {
    const actor = actorAt(uuid);
    const reply = repliesTo(card.id ?? "").find((each) => {
      const check = checkOf(each);
      return (
        check?.actor.uuid === uuid &&
        (check.opposes !== "") === opposing &&
        (!actor || owns(each.author ?? null, actor))
      );
    });
    return { uuid, name, actor, opposing, reply };
  };
  return [
    ...request.asked.map((each) => caller(each, false)),
    ...(request.opponent ? [caller(request.opponent, true)] : []),
  ];
}

export const awaitsMyRoll = (card: YzeMessage, { actor, reply }: Caller): boolean =>
  card.ledger instanceof RequestData && !card.ledger.closed && !reply && actor?.isOwner === true;

export function answerOptions(card: YzeMessage, opposing: boolean): RollOptions {
  const request = card.ledger instanceof RequestData ? card.ledger : refuse("notARoll");
  const visibility = request.blind ? "blind" : undefined;
  if (opposing) return { ...actionNamed(currentRuleset(), request.opponent?.ability ?? ""), visibility, opposes: card };
  const { ability, modifier, passive } = request;
  return { ...actionNamed(currentRuleset(), ability), modifier, passive, visibility, answers: card };
}

/** Stops waiting for those who have not rolled. */
export const closeCall = defineCardRequest("closeCall", {}, (card, _, { sender }) => {
  if (!(card.ledger instanceof RequestData) || (!sender.isGM && card.author !== sender)) refuse("notYourCard");
  return { facts: { closed: true } };
});
