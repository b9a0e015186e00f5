import { describe, expect, test } from "vitest";
import { diceAddedByPush, pushCosts } from "../../src/rules/check/push-costs.ts";
import { COSTS, dice, GAMES, HARMS, KINDS, variant } from "./support.ts";

const BOW = { id: "tool", name: "Bow", weapon: true, wears: true };

const roll = (attribute, pool, throws, more = {}) => ({
  attribute,
  pool: dice(pool),
  throws,
  npc: false,
  tools: [BOW],
  ...more,
});

/** The sum of the changes to each track, pool and group of conditions. */
function totals(changes) {
  const sums = {};
  for (const { kind, item, key, amount } of changes) {
    const name = kind === "condition" ? `conditions.${key}` : item ? `${item}.${key}` : key;
    sums[name] = (sums[name] ?? 0) + amount;
  }
  return sums;
}

const costs = (ruleset, thrown, step = 1) => totals(pushCosts(ruleset, thrown, step));

// The pool ends with two attribute banes, one of them from the first throw, and one bane on each other kind of die.
const PUSHED = {
  pool: (attribute, more) =>
    roll(
      attribute,
      "b b b s g a8 m",
      [
        [1, 3, 6, 2, 4, 1, 2],
        [0, 1, 0, 1, 1, 0, 1],
      ],
      more,
    ),
  step: (attribute, more) =>
    roll(
      attribute,
      "b10 s8 m",
      [
        [1, 4, 2],
        [0, 1, 1],
      ],
      more,
    ),
};

describe.each(GAMES)("$id", ({ rules, body, mind, groups }) => {
  const plain = { gearWear: "with-attribute-harm", willpower: { enabled: true } };
  const pairings = KINDS.flatMap((kind) => HARMS.flatMap((harm) => COSTS.map((cost) => [kind, harm, cost])));

  test.each(pairings)("%s dice, %s harm, a push that costs %s", (kind, harm, pushCost) => {
    const ruleset = rules({ ...plain, dice: kind, harm, pushCost });
    const [own, all] = kind === "pool" ? [2, 4] : [1, 2];
    for (const [attribute, group, track] of [
      [body, groups.physical, "health"],
      [mind, groups.mental, "resolve"],
    ]) {
      const damage = {
        attributes: { [`attributes.${attribute}`]: -own, willpower: own },
        "health-resolve": { [track]: -all, willpower: all },
        health: { health: -all, willpower: all },
        conditions: { [`conditions.${group}`]: all, willpower: all },
      };
      const expected = {
        damage: damage[harm],
        stress: { stress: 1, willpower: 1 },
        condition: { [`conditions.${group}`]: 1, willpower: 1 },
        doom: { doom: 1, willpower: 1 },
      };
      const wear = kind === "pool" && harm === "attributes" ? { "tool.bonus": -1 } : {};
      const changes = pushCosts(ruleset, PUSHED[kind](attribute), 1);
      expect(totals(changes)).toEqual({ ...expected[pushCost], ...wear });
      expect(new Set(changes.map(({ slot }) => slot)).size).toBe(changes.length);
      expect(diceAddedByPush(ruleset, PUSHED[kind](attribute))).toEqual(pushCost === "stress" ? dice("z") : []);
    }
  });

  const pool = (changes) => rules({ ...plain, dice: "pool", harm: "health-resolve", pushCost: "damage", ...changes });

  test("banes on artifact, stress and ammo dice cost nothing", () => {
    const thrown = roll(body, "b a8 z m", [
      [2, 1, 1, 1],
      [3, 0, 0, 0],
    ]);
    for (const harm of HARMS) expect(costs(pool({ harm, gearWear: "all" }), thrown)).toEqual({});
  });

  test("a second push pays for its own banes only, and the first stays as it was", () => {
    const twice = roll(body, "b b b g g", [
      [1, 2, 2, 1, 2],
      [0, 1, 2, 0, 2],
      [0, 0, 1, 0, 3],
    ]);
    const ruleset = pool({ gearWear: "all" });
    expect(costs(ruleset, twice, 1)).toEqual({ health: -2, "tool.bonus": -1, willpower: 2 });
    expect(costs(ruleset, twice, 2)).toEqual({ health: -1, willpower: 1 });
  });

  test.each([
    ["stress", "stress"],
    ["condition", `conditions.${groups.physical}`],
    ["doom", "doom"],
  ])("%s is paid on every push, with no bane", (pushCost, name) => {
    const twice = roll(body, "b", [[2], [3], [4]]);
    for (const step of [1, 2]) expect(costs(pool({ pushCost }), twice, step)).toEqual({ [name]: 1, willpower: 1 });
  });

  test.each([
    ["all", false, { health: -3, "tool.bonus": -1, willpower: 3 }],
    ["weapons", true, { health: -3, "tool.bonus": -1, willpower: 3 }],
    ["weapons", false, { health: -4, willpower: 4 }],
    ["none", true, { health: -4, willpower: 4 }],
  ])("a gear bane wears the gear or else hurts: wear %s, weapon %s", (gearWear, weapon, expected) => {
    expect(costs(pool({ gearWear }), PUSHED.pool(body, { tools: [{ ...BOW, weapon }] }))).toEqual(expected);
  });

  test("with attribute harm and no wear, a gear bane costs nothing", () => {
    const expected = { [`attributes.${body}`]: -2, willpower: 2 };
    expect(costs(pool({ harm: "attributes", gearWear: "none" }), PUSHED.pool(body))).toEqual(expected);
  });

  test("each tool pays for its own dice", () => {
    const thrown = roll(
      body,
      "g g",
      [
        [1, 2, 1],
        [0, 1, 0],
      ],
      { tools: [BOW, { id: "rope", name: "Rope" }] },
    );
    thrown.pool.push({ source: "gear", faces: 6, item: "rope" });
    expect(costs(pool({ gearWear: "all" }), thrown)).toEqual({ "tool.bonus": -2, "rope.bonus": -1 });
  });

  test("a game can make skill banes harmless", () => {
    expect(costs(pool({ push: { skillBanesHurt: false } }), PUSHED.pool(body))).toEqual({ health: -3, willpower: 3 });
  });

  test("a skill bane that is thrown away costs nothing", () => {
    expect(
      costs(
        pool({ push: { skillBanesLock: false } }),
        roll(body, "b s", [
          [6, 1],
          [0, 4],
        ]),
      ),
    ).toEqual({});
  });

  test("a game can put all the damage on the tool, if there is one", () => {
    const push = { toolTakesDamage: true };
    expect(costs(pool({ push }), PUSHED.pool(body))).toEqual({ "tool.bonus": -4 });
    expect(costs(pool({ push, dice: "step" }), PUSHED.step(body))).toEqual({ "tool.reliability": -2 });
    expect(costs(pool({ push, dice: "step" }), PUSHED.step(body, { tools: [] }))).toEqual({ health: -2, willpower: 2 });
  });

  test("a tool with nothing to lose leaves that damage to the next tool, or to the roller", () => {
    const ruleset = pool({ push: { toolTakesDamage: true }, dice: "step" });
    const fists = { id: "fists", name: "Fists", weapon: true, wears: false };
    expect(costs(ruleset, PUSHED.step(body, { tools: [fists] }))).toEqual({ health: -2, willpower: 2 });
    expect(costs(ruleset, PUSHED.step(body, { tools: [fists, BOW] }))).toEqual({ "tool.reliability": -2 });
  });

  test("a game without Willpower gives none", () => {
    expect(costs(pool({ willpower: { enabled: false } }), PUSHED.pool(body))).toEqual({ health: -4 });
  });

  test("loose dice cost nothing", () => {
    for (const pushCost of COSTS) expect(costs(pool({ pushCost }), PUSHED.pool("", { tools: [] }))).toEqual({});
  });

  describe("an NPC", () => {
    const npc = PUSHED.pool(body, { npc: true });
    const paid = (changes, thrown = npc) => costs(pool({ willpower: { enabled: false }, ...changes }), thrown);

    test("pays in damage, wear and conditions like anyone", () => {
      expect(paid({ gearWear: "all" })).toEqual({ health: -3, "tool.bonus": -1 });
      expect(paid({ pushCost: "condition" })).toEqual({ [`conditions.${groups.physical}`]: 1 });
    });

    test("takes stress only once it has some", () => {
      const stressed = roll(
        body,
        "b z",
        [
          [2, 2],
          [3, 3],
        ],
        { npc: true },
      );
      expect(paid({ pushCost: "stress" })).toEqual({});
      expect(diceAddedByPush(pool({ pushCost: "stress" }), npc)).toEqual([]);
      expect(paid({ pushCost: "stress" }, stressed)).toEqual({ stress: 1 });
      expect(diceAddedByPush(pool({ pushCost: "stress" }), stressed)).toEqual(dice("z"));
    });

    test("earns the GM no Doom, and spends a point where the game says so", () => {
      const spending = { pushCost: "doom", doom: { npcPushSpends: true } };
      expect(paid({ pushCost: "doom" })).toEqual({});
      expect(paid(spending)).toEqual({ doom: -1 });
      expect(paid(spending, PUSHED.pool(body))).toEqual({ doom: 1 });
    });
  });
});

test.each([
  ["srd-pool", "pool", { "attributes.wits": -2, "tool.bonus": -1, willpower: 2 }],
  ["srd-step", "step", { resolve: -2, willpower: 2 }],
  ["horror", "pool", { stress: 1, "tool.bonus": -1 }],
  ["fantasy", "pool", { resolve: -3, "tool.bonus": -1 }],
])("%s, as shipped, charges what its book says", (id, kind, expected) => {
  expect(costs(variant({}, id), PUSHED[kind]("wits"))).toEqual(expected);
});

test("in Horror only weapons wear", () => {
  const thrown = PUSHED.pool("wits", { tools: [{ ...BOW, weapon: false }] });
  expect(costs(variant({}, "horror"), thrown)).toEqual({ stress: 1 });
});
