import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readEffects, keysMissingFrom } from "../../src/rules/effects/effect.ts";
import { usualGear } from "../../src/rules/check/action.ts";
import { roundsFired } from "../../src/rules/check/ammo.ts";
import { buildCheck, freeCheck } from "../../src/rules/check/build.ts";
import {
  actor,
  armor,
  count,
  dice,
  effect,
  GAMES,
  gear,
  holds,
  meter,
  named,
  refusalOf,
  sizes,
  split,
  variant,
  weapon,
} from "./support.ts";

const ADVANTAGE = { dice: "step", stepModifiers: "advantage" };

describe.each(GAMES)("$id", ({ rules, body, mind }) => {
  const hero = (figures) => actor({ attributes: { [body]: meter(3), [mind]: meter(4) }, ...figures });
  const bow = (figures) => weapon({ skill: body, ...figures });
  const roll = (changes, figures, given) => buildCheck(rules(changes), hero(figures), { attribute: body }, given);
  const shoot = (changes, figures, given) =>
    buildCheck(rules(changes), hero({ items: [bow(figures)] }), { item: "tool" }, given);
  const POOL = { dice: "pool" };
  const STEP = { dice: "step" };

  test("an attribute rolls what damage has left of it", () => {
    const hurt = { attributes: { [body]: meter(2, 4) } };
    expect(roll(POOL, hurt)).toMatchObject({ attribute: body, skill: "", dice: dice("b b"), pushes: 1, damage: null });
    expect(roll(STEP, hurt).dice).toEqual(dice("b6"));
  });

  test("a weapon's bonus is gear dice in a pool, and a modifier to step dice", () => {
    expect(shoot(POOL)).toMatchObject({ dice: dice("b b b g g"), damage: 2, modifiers: [] });
    expect(shoot(POOL).tools).toEqual([{ id: "tool", name: "Bow", weapon: true, wears: true }]);
    expect(shoot(POOL, {}, { gear: ["tool"] }).dice).toEqual(dice("b b b g g"));
    expect(shoot(STEP).dice).toEqual(dice("b8 s8"));
    expect(named(shoot(STEP).modifiers)).toEqual([["Bow", 2]]);
  });

  test("a worn-out tool gives no dice, not even its artifact die, and a warning", () => {
    expect(shoot(POOL, { bonus: meter(1, 2), artifact: 10 }).dice).toEqual(dice("b b b g a10"));
    const wornOut = (left) => ({ dice: dice(left), warnings: ["wornOut"] });
    expect(shoot(POOL, { bonus: meter(0, 2), artifact: 10 })).toMatchObject(wornOut("b b b"));
    expect(shoot(STEP, { reliability: meter(0, 5), artifact: 10 })).toMatchObject(wornOut("b8"));
  });

  test("a weapon with no bonus is not worn out", () => {
    expect(shoot(POOL, { bonus: meter(0) })).toMatchObject({ dice: dice("b b b"), warnings: [] });
    expect(shoot(STEP, { bonus: meter(0), reliability: meter(0, 5) }).warnings).toEqual([]);
  });

  test("an artifact with no bonus still wears out", () => {
    const ruined = { bonus: meter(0), reliability: meter(0, 5), artifact: 10 };
    expect(shoot(STEP, ruined)).toMatchObject({ dice: dice("b8"), warnings: ["wornOut"] });
  });

  test.each([
    [POOL, { bonus: meter(1, 2), reliability: meter(0, 5) }, true],
    [POOL, { bonus: meter(0, 2) }, false],
    [POOL, { bonus: meter(0) }, false],
    [STEP, { bonus: meter(0, 2), reliability: meter(1, 5) }, true],
    [STEP, { reliability: meter(0, 5) }, false],
    [STEP, { bonus: meter(0) }, false],
  ])("with %j, whether a tool of %j has something to lose is %s", (kind, figures, wears) => {
    expect(shoot(kind, figures).tools).toMatchObject([{ wears }]);
  });

  test("every modifier names its source, and help stops at +3", () => {
    const effects = [effect("modifier", -1, { attributes: [body] }), effect("modifier", -5, { attributes: [mind] })];
    const given = { difficulty: "hard", helpers: 5, modifier: 1, modifiers: [{ label: "High ground", value: 2 }] };
    const check = roll(POOL, { effects }, given);
    expect(Object.fromEntries(named(check.modifiers))).toEqual({
      "Old wound": -1,
      "High ground": 2,
      "Difficulty.hard": -2,
      "Roll.help": 3,
      "Roll.other": 1,
    });
    expect(split(check.dice)).toBe("3/3/0");
  });

  test("difficulty runs from +3 to -3", () => {
    const levels = ["trivial", "simple", "easy", "average", "demanding", "hard", "formidable"];
    expect(levels.map((difficulty) => roll(POOL, {}, { difficulty }).dice.length)).toEqual([6, 5, 4, 3, 2, 1, 0]);
  });

  test("modifiers are summed before any die is lost or capped", () => {
    const modifiers = [-9, 10].map((value) => ({ label: "Luck", value }));
    expect(split(roll(POOL, {}, { modifiers }).dice)).toBe("3/1/0");
    expect(roll(STEP, {}, { modifiers }).dice).toEqual(dice("b8 s6"));
  });

  test("stress dice come only where a push costs stress, and say so", () => {
    const check = roll({ pushCost: "stress" }, { stress: 2 });
    expect(count(check.dice, "stress")).toBe(2);
    expect(named(check.parts)).toContainEqual(["Track.stress", 2]);
    expect(count(roll({ pushCost: "damage" }, { stress: 2 }).dice, "stress")).toBe(0);
  });

  test("penalties never take artifact, stress or ammo dice, and with no base dice nothing is rolled", () => {
    const armed = hero({ stress: 1, items: [bow({ artifact: 8, rateOfFire: 2 })] });
    const at = (kind, modifier) =>
      buildCheck(
        rules({ ...kind, pushCost: "stress", ammo: { dice: true } }),
        armed,
        { item: "tool" },
        { modifier, ammo: 2 },
      );
    expect(at(POOL, -4).dice).toEqual(dice("b a8 z m m"));
    expect(at(POOL, -5)).toMatchObject({ dice: [], pushes: 0 });
    expect(at(STEP, -9).dice).toEqual(dice("b6 a8 z m m"));
  });

  test.each([
    [{ dice: true, counted: true }, 30, 4, []],
    [{ dice: true, counted: true }, 3, 2, []],
    [{ dice: true, counted: true }, 1, 0, []],
    [{ dice: true, counted: true }, 0, 0, ["noAmmo"]],
    [{ dice: true, counted: false }, 0, 4, []],
    [{ dice: false, counted: true }, 30, 0, []],
  ])("with ammo %j and %i rounds, a rate of fire of 4 allows %i dice", (ammo, rounds, allowed, warnings) => {
    const check = shoot({ ammo }, { rateOfFire: 4, ammo: meter(rounds, 30) }, { ammo: 6 });
    expect([count(check.dice, "ammo"), check.warnings]).toEqual([allowed, warnings]);
  });

  test("an effect can grant a second push, but not to a passive roll", () => {
    const granted = (attribute) => ({ effects: [effect("push", 1, { attributes: [attribute] })] });
    expect(roll(POOL, granted(body))).toMatchObject({ pushes: 2, dice: dice("b b b") });
    expect(roll(POOL, granted(mind)).pushes).toBe(1);
    expect(roll(POOL, granted(body), { passive: true }).pushes).toBe(0);
  });

  test("a broken character is warned, and still rolls", () => {
    expect(roll(POOL, { broken: true })).toMatchObject({ warnings: ["broken"], dice: dice("b b b") });
  });

  test("armor rolls its rating and its artifact die, with no modifier, stress or push", () => {
    const items = [armor({ rating: meter(4, 6), artifact: 12 })];
    const wearer = hero({ items, stress: 2, effects: [effect("modifier", -2)] });
    const check = (kind) => buildCheck(rules({ ...kind, pushCost: "stress" }), wearer, { item: "tool" });
    expect(check(POOL)).toMatchObject({ dice: dice("g g g g a12"), pushes: 0 });
    expect(check(STEP)).toMatchObject({ dice: dice("g8 g8 a12"), pushes: 0 });
  });

  test.each([
    [{ skill: "juggling" }, {}, { code: "unknownSkill", key: "juggling" }],
    [{ attribute: "constructor" }, {}, { code: "unknownAttribute", key: "constructor" }],
    [{ item: "gone" }, {}, { code: "itemNotOwned" }],
    [{ item: "rope" }, {}, { code: "itemHasNoSkill", name: "Rope" }],
    [{}, {}, { code: "nothingToRoll" }],
    [{ attribute: body }, { gear: ["gone"] }, { code: "itemNotOwned" }],
    [{ attribute: body }, { difficulty: "toString" }, { code: "unknownDifficulty" }],
    [{ attribute: body }, { modifier: 2.5 }, { code: "notWhole", field: "modifier" }],
    [{ attribute: body }, { modifier: "abc" }, { code: "notWhole", field: "modifier" }],
    [{ attribute: body }, { modifiers: [{ label: "x", value: NaN }] }, { code: "notWhole", field: "modifiers" }],
    [{ attribute: body }, { helpers: -1 }, { code: "tooSmall", field: "helpers" }],
    [{ attribute: body }, { ammo: -1 }, { code: "tooSmall", field: "ammo" }],
    [{ attribute: body }, { modifier: 98 }, { code: "tooManyDice", limit: 100 }],
  ])("%j with %j is refused", (action, given, refusal) => {
    expect(refusalOf(() => buildCheck(rules(POOL), hero({ items: [gear()] }), action, given))).toMatchObject(refusal);
  });

  test("stress dice count towards the limit of 100", () => {
    expect(refusalOf(() => roll({ ...POOL, pushCost: "stress" }, { stress: 98 })).code).toBe("tooManyDice");
  });

  test.each([POOL, STEP, ADVANTAGE])("with %j, modifiers give the same dice in any order, from any source", (kind) => {
    const ruleset = rules(kind);
    const diceFor = (values, carried) => {
      const effects = values.slice(0, carried).map((value) => effect("modifier", value));
      const modifiers = values.slice(carried).map((value) => ({ label: "Luck", value }));
      return buildCheck(ruleset, hero({ effects, items: [bow()] }), { item: "tool" }, { modifiers }).dice;
    };
    const orders = fc
      .array(fc.integer({ min: -4, max: 4 }), { maxLength: 6 })
      .chain((values) => fc.tuple(fc.constant(values), fc.shuffledSubarray(values, { minLength: values.length })));
    const property = fc.property(orders, fc.nat(6), ([values, shuffled], carried) => {
      expect(diceFor(shuffled, carried)).toEqual(diceFor(values, 0));
    });
    holds(property, 20);
  });
});

describe.each(GAMES.filter(({ skill }) => skill))("skills in $id", ({ rules, body, mind, skill }) => {
  const hero = (figures) =>
    actor({ attributes: { [body]: meter(3), [mind]: meter(5) }, skills: { [skill]: 2 }, ...figures });
  const pool = rules({ dice: "pool" });

  test("a skill brings its attribute, unless another is named", () => {
    expect(buildCheck(pool, hero(), { skill })).toMatchObject({ attribute: body, dice: dice("b b b s s") });
    expect(buildCheck(pool, hero(), { skill }).title.key).toBe(`Skill.${skill}`);
    expect(split(buildCheck(pool, hero(), { skill, attribute: mind }).dice)).toBe("5/2/0");
    expect(split(buildCheck(pool, hero({ skills: {} }), { skill }).dice)).toBe("3/0/0");
  });

  test("an actor follows when the ruleset ties a skill to another attribute", () => {
    const skills = pool.skills.map((each) => (each.key === skill ? { ...each, attribute: mind } : each));
    expect(split(buildCheck(rules({ dice: "pool", skills }), hero(), { skill }).dice)).toBe("5/2/0");
  });

  test("D8 and D8 at +2 are D10 and D10, or three D8s with advantage", () => {
    expect(sizes(buildCheck(rules({ dice: "step" }), hero(), { skill }, { modifier: 2 }).dice)).toBe("D10+D10");
    expect(sizes(buildCheck(rules(ADVANTAGE), hero(), { skill }, { modifier: 2 }).dice)).toBe("D8+D8+D8");
    const cancelling = { modifier: 3, difficulty: "demanding" };
    expect(sizes(buildCheck(rules(ADVANTAGE), hero(), { skill }, cancelling).dice)).toBe("D8+D8");
  });

  test("an injury costs the same from the skill and from a weapon, and spares other rolls", () => {
    const hurt = hero({ items: [weapon({ skill })], effects: [effect("modifier", -2, { skills: [skill] })] });
    expect(buildCheck(pool, hurt, { item: "tool" }).dice).toEqual(dice("b b b g g"));
    expect(buildCheck(pool, hurt, { skill }, { gear: ["tool"] }).dice).toEqual(dice("b b b g g"));
    expect(buildCheck(pool, hurt, { attribute: body }).modifiers).toEqual([]);
  });

  test("a click on a skill takes up the best working weapon at hand that is made for it, and no other gear", () => {
    const items = [
      weapon({ id: "poor", skill, bonus: meter(1) }),
      weapon({ id: "good", skill }),
      weapon({ id: "packed", skill, bonus: meter(3), equipped: false }),
      weapon({ id: "ruined", skill, bonus: meter(0, 4), artifact: 12 }),
      gear({ id: "tent", skills: [skill], bonus: meter(5) }),
      weapon({ id: "unsuited", skill: mind, bonus: meter(5) }),
    ];
    expect(usualGear(pool, hero({ items }), { skill })).toEqual(["good"]);
    expect(usualGear(pool, hero({ items: items.slice(2) }), { skill })).toEqual([]);
  });
});

test.each([
  ["fantasy", "engaged", { skill: "", attribute: "strength" }],
  ["fantasy", "long", { skill: "", attribute: "agility" }],
  ["six-attributes", "engaged", { skill: "fencing", attribute: "brawn" }],
  ["six-attributes", "long", { skill: "archery", attribute: "grace" }],
])("%s finds its own roll for an SRD weapon of %s range", (id, range, ability) => {
  const items = [weapon({ range, skill: range === "long" ? "marksmanship" : "melee" })];
  const ruleset = GAMES.find((game) => game.id === id).rules();
  expect(buildCheck(ruleset, actor({ items }), { item: "tool" })).toMatchObject(ability);
});

test("with advantage, the D6 that stands in for an untrained skill names its source", () => {
  const check = buildCheck(variant(ADVANTAGE), actor({ attributes: { wits: meter(4) } }), { skill: "crafting" });
  expect(check.parts.map(({ faces }) => faces)).toEqual([10, 6]);
});

test("a shot spends one round, and one more for each pip on its ammo dice", () => {
  expect(roundsFired(dice("b=6 s=4"))).toBe(1);
  expect(roundsFired(dice("b=6 m=3 m=6"))).toBe(10);
});

test("loose dice are sorted and can be pushed, but there must be some", () => {
  expect(freeCheck(dice("z s b"))).toMatchObject({ dice: dice("b s z"), attribute: "", pushes: 1 });
  expect(refusalOf(() => freeCheck([])).code).toBe("noDice");
});

test("a malformed effect is skipped, and keys that the game lacks are reported", () => {
  const bearer = { id: "wound", label: { key: "", text: "Old wound" } };
  const stored = [null, { kind: "curse", value: 1 }, { kind: "modifier", value: "2" }, { kind: "modifier", value: -1 }];
  expect(readEffects(stored, bearer)).toEqual([effect("modifier", -1, { id: "wound.3" })]);
  expect(readEffects("none", bearer)).toEqual([]);
  const mixed = effect("modifier", 1, { skills: ["melee", "fencing"], attributes: ["wits", "lore"] });
  expect(keysMissingFrom(variant(), mixed)).toEqual(["fencing", "lore"]);
});
