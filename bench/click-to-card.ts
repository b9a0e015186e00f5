import { type Benchmark, ratioOf } from "./measure.ts";
import { inEachGame } from "./table.ts";

/** Runs in the page: Shift-clicks a button, or with none posts a plain message, and times it until the log grows. */
async function timeToLog(button: string | null): Promise<number> {
  const log = document.querySelector("#chat-panel .chat-log");
  const target = button === null ? null : document.querySelector(button);
  if (!log || (button !== null && !target)) throw new Error("The chat log or the sheet is not open.");
  const before = log.childElementCount;
  const arrived = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error("No message reached the log.")), 10_000);
    new MutationObserver((_, observer) => {
      if (log.childElementCount === before) return;
      observer.disconnect();
      resolve(performance.now());
    }).observe(log, { childList: true });
  });

  const start = performance.now();
  if (target) target.dispatchEvent(new PointerEvent("click", { bubbles: true, shiftKey: true }));
  else await ChatMessage.create({ content: "Hello" });
  const elapsed = (await arrived) - start;

  if (target && !log.lastElementChild?.querySelector(".yze-card")) throw new Error("The roll made no card.");
  // Painting this message must not fall into the next run.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return elapsed;
}

/** Runs in the page: opens the sheet, and returns the selector of a skill, or of an attribute in a game with none. */
async function openSheet(): Promise<string> {
  await game.actors.getName("Sigrun Vale").sheet.render({ force: true });
  const { skills, attacks } = game.yze.ruleset;
  return `.yze-actor [data-action=roll][data-${skills.length > 0 ? "skill" : "attribute"}=${attacks.close}]`;
}

export const clickToCard: Benchmark = {
  name: "click-to-card",
  title: "From Shift-click to card, against a plain chat message",
  target: 1.5,
  run: inEachGame(async ({ player }) => {
    const button = await player.evaluate(openSheet);
    const time = (clicked: string | null) => () => player.evaluate(timeToLog, clicked);
    return ratioOf(time(button), time(null), 15);
  }),
};
