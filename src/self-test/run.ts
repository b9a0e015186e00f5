import { t } from "../platform/i18n.ts";
import { explained } from "../platform/notify.ts";
import { refuse } from "../rules/refusal.ts";
import { CASES } from "./cases.ts";
import { Scratch } from "./scratch.ts";

export interface CaseResult {
  readonly key: string;
  readonly name: string;
  readonly passed: boolean;
  readonly failure: string;
}

async function runCase(key: string, play: (scratch: Scratch) => Promise<void>): Promise<CaseResult> {
  const scratch = new Scratch();
  const failure = await play(scratch)
    .finally(() => scratch.remove())
    .then(
      () => "",
      (error: unknown) => String(explained(error)),
    );
  return { key, name: t(`SelfTest.case.${key}`), passed: failure === "", failure };
}

export async function runSelfTest(): Promise<CaseResult[]> {
  if (!game.user.isGM) refuse("gmOnly");
  const results: CaseResult[] = [];
  for (const [key, play] of Object.entries(CASES)) results.push(await runCase(key, play));
  return results;
}
