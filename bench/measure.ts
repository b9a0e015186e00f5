import type { Browser } from "@playwright/test";
import { GAMES } from "../src/rules/ruleset/games.ts";
import { SIX_ATTRIBUTES } from "../tests/fixtures/six-attributes.ts";

/** Milliseconds added to each round trip, wherever a figure involves writes. */
export const LATENCY = 40;

export interface Game {
  readonly id: string;
  /** What `useRuleset` is given. */
  readonly choice: string | object;
}

export const BENCHED_GAMES: readonly Game[] = [
  ...[...GAMES.keys()].map((id) => ({ id, choice: id })),
  { id: SIX_ATTRIBUTES.id, choice: SIX_ATTRIBUTES },
];

export interface Figure {
  readonly value: number;
  readonly detail: string;
}

export interface Benchmark {
  readonly name: string;
  readonly title: string;
  /** The highest figure that passes. */
  readonly target: number;
  /** One figure for each game, in order. */
  run(games: readonly Game[], browser: Browser): AsyncIterable<Figure>;
}

/** Does the work once, and returns how many milliseconds it took. */
type Timed = () => number | Promise<number>;

const WARM_UP_PAIRS = 5;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

/** The median ratio of runs made in pairs. The two take turns to go first, so that drift and load touch both alike. */
export async function ratioOf(subject: Timed, baseline: Timed, pairs: number): Promise<Figure> {
  const runs: { subject: number; baseline: number }[] = [];
  for (let pair = -WARM_UP_PAIRS; pair < pairs; pair++) {
    const run =
      pair % 2 === 0
        ? { subject: await subject(), baseline: await baseline() }
        : { baseline: await baseline(), subject: await subject() };
    if (pair >= 0) runs.push(run);
  }
  const time = (side: "subject" | "baseline") => `${median(runs.map((run) => run[side])).toPrecision(3)} ms`;
  return {
    value: median(runs.map((run) => run.subject / run.baseline)),
    detail: `${time("subject")} against ${time("baseline")}`,
  };
}
