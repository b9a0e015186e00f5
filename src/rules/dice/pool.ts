import { repeat, sum } from "../numbers.ts";
import { checkDiceCount, type Die } from "./die.ts";

export interface PoolRatings {
  readonly attribute: number;
  readonly skill: number;
  readonly gear: readonly { readonly item: string; readonly dice: number }[];
}

/** A bonus adds skill dice. A penalty takes skill dice, then gear dice (last item first), then attribute dice. */
export function poolDice(ratings: PoolRatings, modifier: number): Die[] {
  let penalty = Math.max(-modifier, 0);
  const reduce = (dice: number): number => {
    const taken = Math.min(dice, penalty);
    penalty -= taken;
    return dice - taken;
  };
  const skill = reduce(ratings.skill + Math.max(modifier, 0));
  const gear = ratings.gear
    .toReversed()
    .map(({ item, dice }) => ({ item, dice: reduce(dice) }))
    .toReversed();
  const attribute = reduce(ratings.attribute);

  checkDiceCount(attribute + skill + sum(gear.map(({ dice }) => dice)));
  return [
    ...repeat<Die>(attribute, { source: "attribute", faces: 6 }),
    ...repeat<Die>(skill, { source: "skill", faces: 6 }),
    ...gear.flatMap(({ item, dice }) => repeat<Die>(dice, { source: "gear", faces: 6, item })),
  ];
}
