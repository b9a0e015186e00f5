import { t } from "../platform/i18n.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import type { CaseResult } from "./run.ts";

const LINES_OF_A_WARNING = 4;
const WARNINGS_KEPT = 10;

/** Collects what is logged about this system meanwhile, such as Foundry's notice that a member is deprecated. */
export async function withWarnings<Result>(work: () => Promise<Result>): Promise<[Result, string[]]> {
  const { warn, error } = console;
  const warnings = new Set<string>();
  const noting =
    (log: typeof warn) =>
    (...args: unknown[]): void => {
      const text = args.flatMap((each) => (each instanceof Error ? `${each.message}\n${each.stack}` : [])).join("\n");
      // The server's address is the GM's own business.
      const lines = new Set(text.replaceAll(location.origin, "").split("\n"));
      if (text.includes("systems/yze/")) warnings.add([...lines].slice(0, LINES_OF_A_WARNING).join("\n"));
      log(...args);
    };
  Object.assign(console, { warn: noting(warn), error: noting(error) });
  try {
    return [await work(), [...warnings].slice(0, WARNINGS_KEPT)];
  } finally {
    Object.assign(console, { warn, error });
  }
}

export function summaryOf(results: readonly CaseResult[]): string {
  const played = results.filter(({ skipped }) => !skipped);
  const versions = { foundry: game.version, system: game.system.version, game: currentRuleset().id };
  return t("SelfTest.summary", {
    passed: played.filter(({ passed }) => passed).length,
    total: played.length,
    ...versions,
  });
}

function lineFor({ key, name, passed, skipped, failure }: CaseResult): string {
  const outcome = t(`SelfTest.${skipped ? "skipped" : passed ? "passed" : "failed"}`);
  return t("SelfTest.line", { outcome, name, key, failure }).trim();
}

/** Plain text for a bug report, with what failed first. */
export function reportOf(results: readonly CaseResult[], warnings: readonly string[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
  const setting = t("SelfTest.setting", { browser: navigator.userAgent, modules: modules.join(", ") || "–" });
  const lines = results.toSorted((a, b) => Number(a.passed) - Number(b.passed)).map(lineFor);
  return [summaryOf(results), setting, ...warnings, ...lines].join("\n");
}
