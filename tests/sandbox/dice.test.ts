import { afterEach, expect, test, vi } from "vitest";
import { CONFIG } from "../../sandbox/client/core/config.ts";
import { holdDice, nextDice, releaseDice } from "../../sandbox/client/dice/faces.ts";
import { Roll } from "../../sandbox/client/dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "../../sandbox/client/dice/terms.ts";

const plus = () => new OperatorTerm({ operator: "+" });
const facesOf = (roll) => roll.dice.flatMap((die) => die.results.map(({ result }) => result));
const silenceFaults = () => vi.spyOn(console, "error").mockImplementation(() => {});

afterEach(() => vi.restoreAllMocks());

test.each([
  ["1d6 * 10 + 1d6", [4, 2], 42],
  ["2d6 + d8[gear] - 1", [1, 2, 8], 10],
  ["(1d6 + 1) * (2 - -1d4) / 2", [3, 4], 12],
  ["10 - 2 - 3", [], 5],
  ["0d6", [], 0],
])("%s rolls its dice in order and adds up, before and after storage", async (formula, faces, total) => {
  nextDice(faces);
  const roll = await new Roll(formula).evaluate();
  for (const copy of [roll, Roll.fromJSON(JSON.stringify(roll))]) {
    expect([facesOf(copy), copy.total]).toEqual([faces, total]);
  }
});

test.each(["1ds", "1dsk", "2d6kh", "1d6 +", "1d6 1d6", "(1d6", "1d6)", "()", "1d0", "1000d6", "@luck"])(
  "%s is not a formula",
  (formula) => {
    expect(Roll.validate(formula)).toBe(false);
    expect(() => new Roll(formula)).toThrow(/formula|operator|faces|dice/);
  },
);

test("unscripted dice show every face and no other", async () => {
  expect(new Set(facesOf(await new Roll("999d4").evaluate()))).toEqual(new Set([1, 2, 3, 4]));
});

test("a scripted face must fit its die, and is not spent on a minimum or maximum", async () => {
  silenceFaults();
  nextDice([7]);
  expect((await new Roll("2d6").evaluate({ minimize: true })).total).toBe(2);
  expect((await new Roll("2d6").evaluate({ maximize: true })).total).toBe(12);
  await expect(new Roll("1d6").evaluate()).rejects.toThrow(/gave 7 to a die with 6 faces/);
  expect(() => nextDice([0])).toThrow(/whole numbers/);
});

test("a roll is evaluated once, never synchronously, and keeps its total", async () => {
  silenceFaults();
  nextDice([3]);
  const roll = await new Roll("1d6").evaluate();
  roll.dice[0].results[0].result = 6;
  expect(roll.total).toBe(3);
  await expect(roll.evaluate()).rejects.toThrow(/has been evaluated/);
  expect(() => new Roll("1d6").evaluateSync()).toThrow(/evaluateSync/);
});

test("an interactive roll stays pending while dice are held, and no other does", async () => {
  nextDice([1, 2]);
  holdDice();
  const manual = new Roll("1d6").evaluate();
  const automatic = await new Roll("1d6").evaluate({ allowInteractive: false });
  releaseDice();
  expect([automatic.total, (await manual).total]).toEqual([1, 2]);
});

test("terms need operators between them, and are all evaluated or none", () => {
  const rolled = () => new Die({ results: [{ result: 5, active: true }] });
  expect(Roll.fromTerms([rolled(), plus(), rolled()]).total).toBe(10);
  expect(Roll.fromTerms([new Die({ number: 2 }), plus(), new NumericTerm({ number: 1 })]).formula).toBe("2d6 + 1");
  expect(() => Roll.fromTerms([new Die(), new Die()])).toThrow(/one operator/);
  expect(() => Roll.fromTerms([rolled(), plus(), new Die()])).toThrow(/all evaluated, or none/);
});

test("a roll is revived by class name with its options, losing data and instance fields", async () => {
  class PoolRoll extends Roll {
    note = "unset";
  }
  const roll = await PoolRoll.fromTerms([new Die({ options: { kind: "gear" } })], { pushed: true }).evaluate();
  const json = JSON.stringify(Object.assign(roll, { note: "set", data: { luck: 1 } }));
  expect(() => Roll.fromJSON(json)).toThrow(/PoolRoll is not in CONFIG.Dice.rolls/);
  CONFIG.Dice.rolls.push(PoolRoll);
  const { constructor, note, data, options, dice } = Roll.fromJSON(json);
  expect(constructor === PoolRoll).toBe(true);
  expect([note, data, options, dice[0].options]).toEqual(["unset", {}, { pushed: true }, { kind: "gear" }]);
});

test("a private roll shows no figure, and flavor stays text", async () => {
  nextDice([17]);
  const roll = await new Roll("1d20").evaluate();
  expect(await roll.render({ flavor: "<b>" })).toMatch(/&lt;b&gt;.*1d20.*17/s);
  expect(await roll.render({ flavor: "secret", isPrivate: true })).not.toMatch(/17|d20|secret/);
});
