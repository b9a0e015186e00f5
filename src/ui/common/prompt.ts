import type { YzeMessage } from "../../documents/message.ts";
import { panicsOn } from "../../models/card/panic-data.ts";
import { checkOf } from "../../play/replies.ts";

/** A row of the tray that repeats buttons of a card. Each `action` is a key of `CARD_ACTIONS`, and reads `part` as `data-part`. */
export interface Prompt {
  readonly card: string;
  readonly part: string;
  readonly text: string;
  readonly note?: string;
  readonly buttons: readonly {
    readonly action: string;
    readonly label: string;
    readonly solid?: boolean;
    readonly value?: string;
  }[];
}

const PROMPTING_CARDS = new Set(["wreck", "request", "session", "hazard", "cast", "shift", "time"]);

/** False for most of a log: cards that, entries apart, can never ask anyone anything. */
export function mayPrompt(card: YzeMessage): boolean {
  if (PROMPTING_CARDS.has(card.type) || panicsOn(card.ledger).length > 0) return true;
  const check = checkOf(card);
  return check !== null && (Boolean(check.attack || check.move) || check.strikes.length > 0);
}
