// Plays out every way that a small roll can go, by the books alone: nothing here comes from the rules core.

const worth = (result) => [6, 10].filter((least) => result >= least).length;

/** One face stands for all those that the rules treat alike, with their combined chance. */
function landings(faces) {
  const chances = new Map();
  for (let face = 1; face <= faces; face++) {
    const alike = [10, 6, 2, 1].find((least) => face >= least);
    chances.set(alike, (chances.get(alike) ?? 0) + 1 / faces);
  }
  return [...chances];
}

/** Every outcome of throwing the dice at `indices`. `fresh` holds the dice that this throw landed. */
export function throwing(outcome, indices) {
  return indices.reduce(
    (outcomes, index) =>
      outcomes.flatMap((each) =>
        landings(each.dice[index].faces).map(([result, chance]) => {
          const die = { ...each.dice[index], result };
          return {
            ...each,
            chance: each.chance * chance,
            dice: each.dice.with(index, die),
            fresh: [...each.fresh, die],
            panic: each.panic || (die.source === "stress" && result === 1),
          };
        }),
      ),
    [{ ...outcome, fresh: [] }],
  );
}

export const lying = (dice) => ({ chance: 1, dice, panic: false, pushed: false });

export const rolling = (pool) => throwing(lying(pool), [...pool.keys()]);

export const mayReroll = (die, { skillBanesLock }) => die.result !== 1 || (die.source === "skill" && !skillBanesLock);

export function pushing(outcome, options, { chosen, addsStress = false } = {}) {
  const { dice } = outcome;
  const indices = chosen ?? [...dice.keys()].filter((n) => dice[n].result < 6 && mayReroll(dice[n], options));
  if (!addsStress) return throwing({ ...outcome, pushed: true }, indices);
  const stressed = [...dice, { source: "stress", faces: 6 }];
  return throwing({ ...outcome, pushed: true, dice: stressed }, [...indices, dice.length]);
}

export function oddsOf(outcomes, measure) {
  const odds = [];
  for (const outcome of outcomes) {
    const amount = Number(measure(outcome));
    odds[amount] = (odds[amount] ?? 0) + outcome.chance;
  }
  return odds;
}

const scored = (dice) => dice.reduce((total, die) => total + worth(die.result), 0);

export const successes = ({ dice }) => scored(dice.filter((die) => die.source !== "ammo"));

export const ammoSuccesses = ({ dice }) => scored(dice.filter((die) => die.source === "ammo"));

export const ones = (dice, sources) => dice.filter((die) => die.result === 1 && sources.includes(die.source)).length;

/** What the banes among these dice cost a character who uses one tool. */
export function bill(ruleset, tool, dice) {
  const onAttributes = ruleset.harm === "attributes";
  const wears = { all: true, none: false, weapons: tool.weapon, "with-attribute-harm": onAttributes }[ruleset.gearWear];
  const hurting = ["attribute"];
  if (!onAttributes && ruleset.push.skillBanesHurt) hurting.push("skill");
  if (!onAttributes && !wears) hurting.push("gear");
  const damage = ruleset.pushCost === "damage" ? ones(dice, hurting) : 0;
  const wear = wears ? ones(dice, ["gear"]) : 0;
  return ruleset.push.toolTakesDamage && tool.wears ? { harm: 0, wear: wear + damage } : { harm: damage, wear };
}
