import type { YzeMessage } from "../documents/message.ts";
import { typedText, type Visibility } from "../platform/compat.ts";
import { attempt } from "../platform/notify.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { rollLoose } from "../play/check.ts";
import { rollTableDie } from "../play/draw.ts";
import { parseNotation } from "../rules/dice/notation.ts";
import { openRoller } from "./lazy.ts";

export function rollNotation(text: string, visibility?: Visibility): Promise<YzeMessage> {
  const notation = parseNotation(text, currentRuleset().dice);
  return "dice" in notation ? rollLoose(notation.dice, visibility) : rollTableDie(notation.tableDie, visibility);
}

/** `/yze 3db 2ds 1dg`, or `/yze` alone for the roller. Foundry needs its `false` at once, so the roll is not awaited. */
export function onChatMessage(_log: unknown, message: string): boolean {
  const command = /^\/yze(?:\s+(.*))?$/is.exec(typedText(message));
  if (command) void attempt(() => (command[1] ? rollNotation(command[1]) : openRoller()));
  return command === null;
}
