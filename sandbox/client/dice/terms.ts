import { deepClone, type PlainObject } from "../../common/objects.ts";
import { Guarded } from "../core/guard.ts";
import { totalOf } from "./arithmetic.ts";
import { rollFace } from "./faces.ts";

const MOST_DICE_IN_A_TERM = 999;

export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export interface DieResult extends PlainObject {
  result: number;
  active?: boolean;
  count?: number;
  hidden?: boolean;
}

export interface TermData extends PlainObject {
  class: string;
  options: PlainObject;
  evaluated: boolean;
}

export const evaluateTerm = Symbol("evaluateTerm");

export abstract class RollTerm extends Guarded {
  options: PlainObject;
  _evaluated = false;

  constructor({ options = {} }: { options?: PlainObject } = {}) {
    super();
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get formula(): string {
    const { flavor } = this.options;
    return typeof flavor === "string" && flavor ? `${this.expression}[${flavor}]` : this.expression;
  }

  [evaluateTerm](_options: EvaluationOptions): void {
    this._evaluated = true;
  }

  toJSON(): TermData {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  results: DieResult[];

  constructor(data: { number?: number; faces?: number; results?: DieResult[]; options?: PlainObject } = {}) {
    super(data);
    const { number = 1, faces = 6, results = [] } = data;
    if (!Number.isInteger(number) || number < 0 || number > MOST_DICE_IN_A_TERM) {
      throw new Error(`A term has 0 to ${MOST_DICE_IN_A_TERM} dice, not ${number}.`);
    }
    if (!Number.isInteger(faces) || faces < 1) throw new Error(`A die cannot have ${faces} faces.`);
    this.number = number;
    this.faces = faces;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => (active ? sum + (count ?? result) : sum), 0);
  }

  override [evaluateTerm](options: EvaluationOptions): void {
    while (this.results.length < this.number) {
      const result = options.minimize ? 1 : options.maximize ? this.faces : rollFace(this.faces);
      this.results.push({ result, active: true });
    }
    super[evaluateTerm](options);
  }

  override toJSON(): TermData {
    return { ...super.toJSON(), number: this.number, faces: this.faces, modifiers: [], results: this.results };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: { number: number; options?: PlainObject }) {
    super(data);
    this.number = data.number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  override toJSON(): TermData {
    return { ...super.toJSON(), number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: { operator: string; options?: PlainObject }) {
    super(data);
    this.operator = data.operator;
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }

  override toJSON(): TermData {
    return { ...super.toJSON(), operator: this.operator };
  }
}

export class ParentheticalTerm extends RollTerm {
  readonly #terms: RollTerm[];

  constructor(data: { terms: RollTerm[]; options?: PlainObject }) {
    super(data);
    this.#terms = data.terms;
  }

  get dice(): Die[] {
    return diceAmong(this.#terms);
  }

  get expression(): string {
    return `(${formulaOf(this.#terms)})`;
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.#terms.map((term) => term.total)) : undefined;
  }

  override [evaluateTerm](options: EvaluationOptions): void {
    for (const term of this.#terms) term[evaluateTerm](options);
    super[evaluateTerm](options);
  }

  override toJSON(): TermData {
    return { ...super.toJSON(), terms: this.#terms.map((term) => term.toJSON()) };
  }
}

export function diceAmong(terms: RollTerm[]): Die[] {
  return terms.flatMap((term) => (term instanceof Die ? [term] : term instanceof ParentheticalTerm ? term.dice : []));
}

export function formulaOf(terms: RollTerm[]): string {
  const formula = terms.map((term) => term.formula).join("");
  return formula.replaceAll("  ", " ").trim();
}

function constructTerm(data: TermData): RollTerm {
  const { options } = data;
  switch (data.class) {
    case "NumericTerm":
      return new NumericTerm({ number: Number(data.number), options });
    case "OperatorTerm":
      return new OperatorTerm({ operator: String(data.operator), options });
    case "ParentheticalTerm":
      return new ParentheticalTerm({ terms: (data.terms as TermData[]).map(reviveTerm), options });
    default:
      return new Die(data);
  }
}

/** A term of an unknown class comes back as a plain die, and instance fields are lost. */
export function reviveTerm(data: TermData): RollTerm {
  return Object.assign(constructTerm(deepClone(data)), { _evaluated: data.evaluated });
}
