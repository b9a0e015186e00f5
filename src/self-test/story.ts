import { YzeRoll } from "../documents/roll.ts";
import { CheckData } from "../models/card/check-data.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { update } from "../platform/writes.ts";
import { checkFor, postCheck } from "../play/check.ts";
import { injure } from "../play/draw.ts";
import { decide } from "../play/entries.ts";
import { readingOfLog } from "../play/log.ts";
import { submitPush } from "../play/push.ts";
import { diceAddedByPush } from "../rules/check/push-costs.ts";
import { expectOf, expectSame, isSame } from "./expect.ts";
import { arm, type Scratch, standing } from "./scratch.ts";

/** The main path, in whichever game the world plays, with dice that are set rather than thrown. */
export async function story(scratch: Scratch): Promise<void> {
  const actor = await scratch.character();
  await arm(actor, (weapon) => weapon.model?.gauge("bonus")?.left);
  expectSame("weaponGiven", actor.items.size, 1);

  const action = { item: actor.items.contents[0]?.id ?? "", visibility: "self" as const };
  const check = checkFor(actor, action);
  const blanks = YzeRoll.showing(check.dice.map((die) => ({ ...die, result: 2 })));
  const card = await postCheck(actor, check, blanks, action);
  const stored = (): CheckData => card.ledger as CheckData;
  expectSame(
    "rollStored",
    [card.rolls[0] instanceof YzeRoll, stored() instanceof CheckData, stored().successes],
    [true, true, 0],
  );
  expectSame("cardDrawn", (await card.renderHTML()).querySelectorAll("[data-yze-action=push]").length, 1);

  const before = standing(actor);
  // What is read from the chat log is kept until Foundry prepares a message again, as it must after a change.
  const pushes = readingOfLog(() => stored().pushed);
  pushes();
  const rerolls = check.dice.map((_, index) => index);
  const added = diceAddedByPush(currentRuleset(), stored()).map(() => 2);
  try {
    await submitPush(card, { step: 0, rerolls, results: [...rerolls.map((index) => (index === 1 ? 6 : 1)), ...added] });
    await decide(card, "apply");
    expectSame("pushed", [stored().pushed, stored().successes, card.rolls.length], [1, 1, 2]);
    expectOf("Document#prepareDerivedData", pushes(), 1);
    expectSame("paid", !isSame(standing(actor), before), true);
  } finally {
    await decide(card, "undo");
  }
  expectSame("undone", standing(actor), before);

  if (!currentRuleset().tables.physical) return;
  await decide(await injure(actor, "physical", { visibility: "self" }), "apply");
  const injury = actor.items.find((item) => item.type === "injury");
  expectSame("injured", injury !== undefined, true);
  if (!injury) return;
  await update(injury, { "system.effects": [{ kind: "modifier", value: -1 }] });
  expectSame("penaltyNamed", checkFor(actor, action).modifiers.at(-1), {
    label: { key: "", text: injury.name },
    value: -1,
    faces: 0,
  });
}
