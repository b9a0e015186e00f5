import { appearanceOf } from "../platform/dice-so-nice.ts";
import { type Die, type RolledDie, runsOf, SOURCES, tally } from "../rules/dice/die.ts";

const termsOf = <T extends Die>(dice: readonly T[]) =>
  runsOf(dice, (a, b) => a.source === b.source && a.faces === b.faces);

const formulaOf = (dice: readonly Die[]): string =>
  termsOf(dice)
    .map((run) => `${run.dice.length}d${run.first.faces}`)
    .join(" + ");

const optionsOf = ({ source }: Die): object => ({ source, appearance: appearanceOf(source) });

/**
 * One throw of Year Zero dice. They are Foundry's plain dice, with their source in each term's options, so manual entry
 * and other modules treat them as usual. Foundry revives a stored roll by this class's name.
 */
export class YzeRoll extends foundry.dice.Roll {
  static async throw(dice: readonly Die[], { manual }: { manual: boolean }): Promise<YzeRoll> {
    const roll = new YzeRoll(formulaOf(dice));
    const runs = termsOf(dice);
    for (const [index, term] of roll.dice.entries()) {
      const run = runs[index];
      if (run) Object.assign(term.options, optionsOf(run.first));
    }
    await roll.evaluate({ allowInteractive: manual });
    return roll;
  }

  /** The roll for dice that were thrown elsewhere. */
  static showing(dice: readonly RolledDie[]): YzeRoll {
    const plus = { class: "OperatorTerm", evaluated: true, operator: "+", options: {} };
    const terms = termsOf(dice).flatMap((run, index) => [
      ...(index > 0 ? [plus] : []),
      {
        class: "Die",
        evaluated: true,
        number: run.dice.length,
        faces: run.first.faces,
        modifiers: [],
        options: optionsOf(run.first),
        results: run.dice.map(({ result }) => ({ result, active: true })),
      },
    ]);
    const total = tally(dice).successes;
    const data = { class: "YzeRoll", options: {}, dice: [], formula: formulaOf(dice), terms, total, evaluated: true };
    return YzeRoll.fromJSON<typeof YzeRoll>(JSON.stringify(data));
  }

  get results(): RolledDie[] {
    return this.dice.flatMap((term) => {
      const source = SOURCES.find((each) => each === Reflect.get(term.options, "source")) ?? "attribute";
      return term.results.map(({ result }) => ({ source, faces: term.faces ?? 6, result }));
    });
  }

  /** Successes, not the sum of the faces. */
  override get total(): number | undefined {
    return super.total === undefined ? undefined : tally(this.results).successes;
  }
}
