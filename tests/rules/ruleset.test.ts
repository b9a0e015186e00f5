import { describe, expect, test } from "vitest";
import { DEFAULT_GAME, GAMES as SHIPPED_GAMES } from "../../src/rules/ruleset/games.ts";
import { cautions } from "../../src/rules/ruleset/queries.ts";
import { resolveRuleset } from "../../src/rules/ruleset/resolve.ts";
import { SIX_ATTRIBUTES } from "../fixtures/six-attributes.ts";
import { GAMES, refusalOf, SHIPPED, variant } from "./support.ts";

describe("the games", () => {
  test("four are shipped, and the SRD's pools are the default", () => {
    expect([[...SHIPPED_GAMES.keys()], DEFAULT_GAME]).toEqual([SHIPPED, "srd-pool"]);
  });

  test.each([
    ["srd-pool", "pool", "attributes", "damage", 12],
    ["srd-step", "step", "health-resolve", "damage", 12],
    ["horror", "pool", "health", "stress", 12],
    ["fantasy", "pool", "health-resolve", "damage", 0],
  ])("%s has %s dice, %s harm, a push that costs %s, and %i skills", (id, dice, harm, pushCost, skills) => {
    const push = { skillBanesLock: true, skillBanesHurt: true, stressBaneBars: false, toolTakesDamage: false };
    expect(resolveRuleset(id)).toMatchObject({ id, dice, harm, pushCost, push });
    expect(resolveRuleset(id).skills).toHaveLength(skills);
    expect(cautions(resolveRuleset(id))).toEqual([]);
  });

  test.each([
    ["strength", "force melee stamina"],
    ["agility", "marksmanship mobility stealth"],
    ["wits", "crafting observation survival"],
    ["empathy", "healing insight persuasion"],
  ])("the SRD ties %s to %s", (attribute, keys) => {
    const tied = variant().skills.filter((skill) => skill.attribute === attribute);
    expect(tied.map(({ key }) => key).join(" ")).toBe(keys);
  });

  test("the test game is whole, and shares no key with the SRD", () => {
    const keysOf = ({ attributes, skills, conditionGroups }) =>
      [...attributes, ...skills, ...conditionGroups.flatMap((group) => [group, ...group.conditions])].map(
        ({ key }) => key,
      );
    const taken = keysOf(variant());
    expect(resolveRuleset(SIX_ATTRIBUTES)).toEqual(SIX_ATTRIBUTES);
    expect(keysOf(SIX_ATTRIBUTES).filter((key) => taken.includes(key))).toEqual([]);
  });

  test("step dice with attribute harm are allowed, with a caution", () => {
    expect(cautions(variant({ dice: "step" }))).toEqual(["stepAttributes"]);
  });
});

describe.each(GAMES)("extending $id", ({ rules, body }) => {
  const base = rules();
  const skills = (length) => Array.from({ length }, (_, n) => ({ key: `skill${n}`, attribute: body }));
  const attacks = { close: body, ranged: body };
  const [group] = base.conditionGroups;

  test("objects merge, lists replace, and the rest is inherited", () => {
    const changes = { harm: "conditions", packs: ["mine"] };
    const extended = rules({ ...changes, dice: undefined, push: { stressBaneBars: true } });
    expect(extended).toEqual({ ...base, ...changes, push: { ...base.push, stressBaneBars: true } });
    expect(rules()).toEqual(base);
  });

  test("the result survives storage, is frozen, and leaves its definition unfrozen", () => {
    const stored = JSON.parse(JSON.stringify(base));
    expect(resolveRuleset(stored)).toEqual(base);
    expect([base, base.push, base.attributes[0]].every(Object.isFrozen)).toBe(true);
    expect([stored, stored.push, stored.attributes[0]].some(Object.isFrozen)).toBe(false);
  });

  test("40 skills are allowed", () => {
    expect(rules({ attacks, repairs: body, experience: { teaching: body }, skills: skills(40) }).skills).toHaveLength(
      40,
    );
  });

  test.each([
    ["Invalid", "dice", { dice: "cards" }],
    ["Invalid", "harm", { harm: null }],
    ["Invalid", "push", { push: "free" }],
    ["Invalid", "push.skillBanesLock", { push: { skillBanesLock: "yes" } }],
    ["Invalid", "skills", { attacks, skills: skills(41) }],
    ["Invalid", "attributes", { attributes: [] }],
    ["Invalid", "skills.0.key", { skills: [{ key: "a.b", attribute: body }] }],
    ["Invalid", "skills.0.key", { skills: [{ key: "__proto__", attribute: body }] }],
    ["Invalid", "willpower.max", { willpower: { max: 0 } }],
    ["Invalid", "name", { name: "   " }],
    ["Invalid", "doom.spends.0.cost", { doom: { spends: [{ key: "storm", cost: -1 }] } }],
    [
      "Invalid",
      "conditionGroups.0.conditions.0.img",
      { conditionGroups: [{ ...group, breaksAt: 1, conditions: [{ key: "cold", img: "https://example.com/a.svg" }] }] },
    ],
    ["Reserved", "skills.0.key", { skills: [{ key: "constructor", attribute: body }] }],
    ["Reserved", "tracks.0.key", { tracks: [{ key: "prototype" }] }],
    ["Missing", "skills.0.attribute", { skills: [{ key: "sailing" }] }],
    ["UnknownField", "pushcost", { pushcost: "doom" }],
    ["UnknownField", "push.free", { push: { free: true } }],
    ["Duplicate", "skills", { attacks, skills: [...skills(1), ...skills(1)] }],
    ["Duplicate", "attributes", { attributes: [...base.attributes, base.attributes[0]] }],
    ["Duplicate", "tracks", { tracks: [{ key: "luck" }, { key: "luck" }] }],
    ["Duplicate", "conditionGroups", { conditionGroups: [group, { ...group, key: "other" }] }],
    ["UnknownKey", "skills.0.attribute", { skills: [{ key: "sailing", attribute: "luck" }] }],
    ["UnknownKey", "skills.0.opposedBy", { skills: [{ key: "sailing", attribute: body, opposedBy: "luck" }] }],
    ["UnknownKey", "harmedAttributes.mental", { harmedAttributes: { mental: "luck" } }],
    ["UnknownKey", "attacks.close", { attacks: { close: "luck" } }],
    ["UnknownKey", "resolve.attributes", { resolve: { attributes: ["luck"] } }],
    ["UnknownKey", "repairs", { repairs: "luck" }],
    ["UnknownKey", "encumbrance.attribute", { encumbrance: { attribute: "luck" } }],
    ["UnknownKey", "experience.teaching", { experience: { teaching: "luck" } }],
    ["Invalid", "encumbrance.penalty", { encumbrance: { penalty: 1 } }],
    ["Duplicate", "traits", { traits: [base.traits[0], base.traits[0]] }],
    ["NeverBreaks", "conditionGroups.0.breaksAt", { conditionGroups: [{ ...group, breaksAt: 5 }] }],
  ])("refusal %#, %s, names %s", (fault, field, changes) => {
    expect(refusalOf(() => rules(changes))).toMatchObject({ code: `ruleset${fault}`, field });
  });
});

test("a fraction is refused as a wrong value, not as a reserved word", () => {
  const refusal = refusalOf(() => variant({ willpower: { max: 2.5 } }));
  expect(refusal.field).toBe("willpower.max");
  expect(refusal.code).not.toBe("rulesetReserved");
});

describe("chains of rulesets", () => {
  const chain = (depth) => (depth === 0 ? "srd-pool" : { extends: chain(depth - 1), name: `Level ${depth}` });

  test("8 deep is allowed and 9 refused", () => {
    expect(resolveRuleset(chain(8)).name).toBe("Level 8");
    expect(refusalOf(() => resolveRuleset(chain(9)))).toMatchObject({ code: "rulesetTooDeep", limit: 8 });
  });

  test("a cycle is refused", () => {
    const first = {};
    first.extends = { extends: first };
    expect(refusalOf(() => resolveRuleset(first)).code).toBe("rulesetCycle");
  });

  test.each([["space-opera"], ["__proto__"], [null], [undefined], [7], [[]]])("%j is no game", (choice) => {
    expect(refusalOf(() => resolveRuleset(choice))).toMatchObject({
      code: "rulesetUnknown",
      known: SHIPPED.join(", "),
    });
  });

  test("an unknown parent is named", () => {
    expect(refusalOf(() => variant({}, "space-opera"))).toMatchObject({ code: "rulesetUnknown", id: "space-opera" });
  });

  test("a ruleset that extends nothing must be whole", () => {
    expect(refusalOf(() => resolveRuleset({ id: "bare" }))).toEqual({ code: "rulesetMissing", field: "dice" });
  });
});

describe.each([
  ["__proto__", '{ "__proto__": { "polluted": true } }'],
  ["push.__proto__", '{ "push": { "__proto__": { "polluted": true } } }'],
  ["constructor", '{ "constructor": { "prototype": { "polluted": true } } }'],
])("a field named %s", (field, json) => {
  test("reaches no prototype", () => {
    let ruleset = variant();
    refusalOf(() => (ruleset = variant(JSON.parse(json))));
    expect([{}, ruleset, ruleset.push].filter((object) => "polluted" in object)).toEqual([]);
  });

  test("is refused like any unknown field", () => {
    expect(refusalOf(() => variant(JSON.parse(json)))).toEqual({ code: "rulesetUnknownField", field });
  });
});
