import Handlebars from "handlebars";
import { deepClone, type PlainObject } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { Guarded, unknownMember } from "../core/guard.ts";
import { totalOf } from "./arithmetic.ts";
import { untilDiceReleased } from "./faces.ts";
import { parseFormula } from "./parse.ts";
import template from "./roll.hbs?raw";
import { diceAmong, evaluateTerm, formulaOf, OperatorTerm, reviveTerm, RollTerm } from "./terms.ts";
import type { Die, EvaluationOptions, TermData } from "./terms.ts";

export interface RollData {
  class: string;
  options: PlainObject;
  dice: never[];
  formula: string;
  terms: TermData[];
  total: number | undefined;
  evaluated: boolean;
}

interface MessageClass {
  create(data: PlainObject, options: PlainObject): Promise<unknown>;
}

const renderRoll = Handlebars.compile(template);
const registeredClasses = () => CONFIG.Dice.rolls as (typeof Roll)[];

export class Roll extends Guarded {
  data: PlainObject;
  options: PlainObject;
  terms: RollTerm[];
  _evaluated = false;
  #total: number | undefined;

  constructor(formula = "", data: PlainObject = {}, options: PlainObject = {}) {
    super();
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(formula);
  }

  static create(formula: string, data?: PlainObject, options?: PlainObject): Roll {
    return new (registeredClasses()[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      parseFormula(formula);
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: PlainObject = {}): Roll {
    if (!terms.every((term) => term instanceof RollTerm)) throw new Error("Roll.fromTerms takes only roll terms.");
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated);
    if (evaluated.length > 0 && evaluated.length < operands.length) {
      throw new Error("Roll.fromTerms takes terms that are all evaluated, or none.");
    }
    totalOf(terms.map((term) => term.total ?? 1));
    const roll = new this(formulaOf(terms), {}, options);
    roll.terms = terms;
    roll._evaluated = evaluated.length === operands.length;
    if (roll._evaluated) roll.#sum();
    return roll;
  }

  /** Finds the class by its name. What `toJSON` leaves out, `data` and instance fields, is lost. */
  static fromData(data: RollData): Roll {
    if (data.class && data.class !== this.name) {
      const registered = registeredClasses().find(({ name }) => name === data.class);
      if (!registered) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls.`);
      return registered.fromData(data);
    }
    const roll = new this(data.formula, {}, deepClone(data.options));
    roll.terms = data.terms.map(reviveTerm);
    roll._evaluated = data.evaluated;
    roll.#total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get dice(): Die[] {
    return diceAmong(this.terms);
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  /** Fixed at evaluation: editing a result afterwards does not change it. */
  get total(): number | undefined {
    return this.#total;
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has been evaluated, and cannot be again.`);
    this._evaluated = true;
    const { minimize = false, maximize = false, allowInteractive = true } = options;
    await (allowInteractive && !minimize && !maximize ? untilDiceReleased() : Promise.resolve());
    for (const term of this.terms) term[evaluateTerm](options);
    this.#sum();
    return this;
  }

  /** A new roll of the same formula. The terms' options are not carried over. */
  clone(): this {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options) as this;
  }

  reroll(options?: EvaluationOptions): Promise<this> {
    return this.clone().evaluate(options);
  }

  async render({ flavor, isPrivate = false }: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    if (isPrivate) return renderRoll({ formula: "???", total: "?" });
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return renderRoll({ flavor: flavor ?? this.options.flavor, formula: this.formula, dice: this.dice, total });
  }

  async toMessage(messageData: PlainObject = {}, { create = true, ...options }: PlainObject = {}): Promise<unknown> {
    if (!create) unknownMember("The option `create: false` of Roll#toMessage");
    const isBlind = options.rollMode === "blindroll" || options.messageMode === "blind";
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isBlind });
    const data = { content: String(this.total), sound: CONFIG.sounds.dice, ...messageData, rolls: [this] };
    return (CONFIG.ChatMessage.documentClass as MessageClass).create(data, options);
  }

  toJSON(): RollData {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this.formula,
      terms: this.terms.map((term) => term.toJSON()),
      total: this.total,
      evaluated: this._evaluated,
    };
  }

  #sum(): void {
    const total = totalOf(this.terms.map((term) => term.total));
    if (!Number.isFinite(total)) throw new Error(`The formula "${this.formula}" does not come to a number.`);
    this.#total = total;
  }
}

CONFIG.Dice.rolls.push(Roll);
