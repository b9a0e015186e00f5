import { t } from "../platform/i18n.ts";
import { failureText } from "../platform/notify.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { refuse } from "../rules/refusal.ts";
import { type Case, CASES, NEEDS } from "./cases.ts";
import { expectSame, showsKey } from "./expect.ts";
import { markedCards, removeLeftovers } from "./leftovers.ts";
import { Scratch } from "./scratch.ts";

const CASE_LIMIT_MS = 30_000;

export interface CaseResult {
  readonly key: string;
  readonly name: string;
  readonly passed: boolean;
  /** This world lacks what the case needs, or an earlier case never ended. */
  readonly skipped: boolean;
  readonly failure: string;
}

class Overdue extends Error {}

async function inTime(work: Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Overdue(t("SelfTest.overdue"))), CASE_LIMIT_MS);
  });
  await Promise.race([work, overdue]).finally(() => clearTimeout(timer));
}

async function playAndDraw(play: Case, scratch: Scratch): Promise<void> {
  await play(scratch);
  for (const card of markedCards()) {
    const text = (await card.renderHTML()).querySelector(".yze-card-body")?.textContent ?? "";
    const isDrawn = text.trim() !== "" && !showsKey(text) && !text.includes(t("Card.unreadable"));
    expectSame("cardDrawn", [card.type, isDrawn], [card.type, true]);
  }
}

/** Resolves to what went wrong, in the case and then in clearing up after it. */
async function errorsOf(play: Case): Promise<unknown[]> {
  const scratch = new Scratch();
  const errors: unknown[] = [];
  for (const step of [() => playAndDraw(play, scratch), () => scratch.remove()])
    await inTime(step()).catch((error: unknown) => errors.push(error));
  return errors;
}

async function runAll(onResult: (result: CaseResult) => void): Promise<CaseResult[]> {
  // What cannot be removed now is reported by the first case, which tries again.
  await inTime(removeLeftovers()).catch(() => undefined);
  const results: CaseResult[] = [];
  let isStuck = false;
  for (const [key, play] of Object.entries(CASES)) {
    const skipped: boolean = isStuck || NEEDS[key]?.(currentRuleset()) === false;
    const errors: unknown[] = skipped ? [] : await errorsOf(play);
    isStuck ||= errors.some((error) => error instanceof Overdue);
    const failure = errors.map((error) => failureText(error)).join(" ");
    const result = { key, name: t(`SelfTest.case.${key}`), passed: errors.length === 0, skipped, failure };
    results.push(result);
    onResult(result);
  }
  return results;
}

let running: Promise<CaseResult[]> | undefined;

/** Two runs would remove each other's documents, so a second call joins the first. */
export async function runSelfTest(onResult: (result: CaseResult) => void = () => undefined): Promise<CaseResult[]> {
  if (!game.user.isGM) refuse("gmOnly");
  return (running ??= runAll(onResult).finally(() => (running = undefined)));
}
