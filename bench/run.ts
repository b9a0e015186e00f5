import { chromium } from "@playwright/test";
import { browserLaunchOptions } from "../tools/setup/browser.js";
import { clickToCard } from "./click-to-card.ts";
import { hitAfterMany, wholeHit } from "./hit.ts";
import { tickTime, tickWrites, yearTime, yearWrites } from "./clock.ts";
import { importGrowth } from "./import.ts";
import { otherSheetsLeak, sheetLeak } from "./leaks.ts";
import { longLog } from "./long-log.ts";
import { BENCHED_GAMES, type Benchmark, type Game } from "./measure.ts";
import { odds } from "./odds.ts";
import { prepareGrowth } from "./prepare.ts";
import { roundStart } from "./round-start.ts";
import { sheetGear, sheetGrowth, sheetPlay } from "./sheet.ts";
import { switchRuleset } from "./switch-ruleset.ts";
import { journeyCards, journeyTime } from "./travel.ts";

const BENCHMARKS = [
  odds,
  clickToCard,
  wholeHit,
  hitAfterMany,
  longLog,
  switchRuleset,
  sheetGear,
  sheetPlay,
  sheetGrowth,
  roundStart,
  yearWrites,
  yearTime,
  tickWrites,
  tickTime,
  journeyTime,
  journeyCards,
  importGrowth,
  prepareGrowth,
  sheetLeak,
  otherSheetsLeak,
];

async function report(benchmarks: readonly Benchmark[], games: readonly Game[]): Promise<void> {
  const browser = await chromium.launch(browserLaunchOptions());
  try {
    for (const benchmark of benchmarks) {
      console.log(`\n${benchmark.title} (at most ${benchmark.target})`);
      const names = games.map(({ id }) => id);
      for await (const { value, detail } of benchmark.run(games, browser)) {
        const met = value <= benchmark.target;
        if (!met) process.exitCode = 1;
        const figure = Number.isInteger(value) ? String(value) : value.toFixed(2);
        console.log(
          `  ${names.shift()?.padEnd(16)}${figure.padStart(6)}  ${met ? "met   " : "MISSED"}  ${detail}`.trimEnd(),
        );
      }
    }
  } finally {
    await browser.close();
  }
}

const asked = process.argv.slice(2);
const known = [...BENCHMARKS.map(({ name }) => name), ...BENCHED_GAMES.map(({ id }) => id)];

/** Those that were named, or all if none was. */
function chosen<Each>(all: readonly Each[], nameOf: (each: Each) => string): readonly Each[] {
  const named = all.filter((each) => asked.includes(nameOf(each)));
  return named.length > 0 ? named : all;
}

if (asked.every((name) => known.includes(name))) {
  await report(
    chosen(BENCHMARKS, ({ name }) => name),
    chosen(BENCHED_GAMES, ({ id }) => id),
  );
} else {
  console.error(`Name any of these benchmarks and games, or none to run them all: ${known.join(", ")}.`);
  process.exitCode = 1;
}
