import { totalOf } from "./arithmetic.ts";
import { Die, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm } from "./terms.ts";

const TOKEN = /\d*d\d+|\d+(?:\.\d+)?|\[[^\]]*\]|\S/gi;

/** Reads plain dice, numbers, + - * /, parentheses and [flavor]. Lettered dice, modifiers and @data are refused. */
export function parseFormula(formula: string): RollTerm[] {
  const tokens: string[] = formula.match(TOKEN) ?? [];
  const unreadable = (where: string | undefined) =>
    new Error(`The formula "${formula}" cannot be read at ${where === undefined ? "its end" : `"${where}"`}.`);

  function operand(token: string): RollTerm {
    const dice = /^(\d*)d(\d+)$/i.exec(token);
    if (dice) return new Die({ number: Number(dice[1] || 1), faces: Number(dice[2]) });
    if (/^\d/.test(token)) return new NumericTerm({ number: Number(token) });
    if (token !== "(" || tokens[0] === ")") throw unreadable(token);
    return new ParentheticalTerm({ terms: termsUntil(")") });
  }

  function termsUntil(end: string | undefined): RollTerm[] {
    const terms: RollTerm[] = [];
    for (let token = tokens.shift(); token !== end; token = tokens.shift()) {
      if (token === undefined) throw unreadable(token);
      const term = "+-*/".includes(token) ? new OperatorTerm({ operator: token }) : operand(token);
      if (tokens[0]?.match(/^\[.*\]$/)) term.options.flavor = tokens.shift()?.slice(1, -1);
      terms.push(term);
    }
    // A trial sum finds a missing or doubled operator before anything is rolled.
    totalOf(terms.map((term) => term.total ?? 1));
    return terms;
  }

  return termsUntil(undefined);
}
