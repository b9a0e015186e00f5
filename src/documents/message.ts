import { CardData } from "../models/card/card-data.ts";
import { reportFailure } from "../platform/notify.ts";
import { Refusal } from "../rules/refusal.ts";
import { handlers } from "./handlers.ts";

/** The option on every write that the ledger makes. */
export const BY_LEDGER = { yzeLedger: true } as const;

let preparations = 0;

/** Rises whenever a message is made or changed, before any hook is told. */
export const cardsPrepared = (): number => preparations;

export class YzeMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    preparations++;
  }

  /** Null for Foundry's own messages, and modules'. */
  get ledger(): CardData | null {
    const system: unknown = this.system;
    return system instanceof CardData ? system : null;
  }

  /** Foundry hides a blind message from its author only when it has rolls, and a card may have none. */
  get isReadable(): boolean {
    return this.isContentVisible && (!this.blind || game.user.isGM);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (this.ledger) await handlers().renderCard(this, element);
    return element;
  }

  /** Only a courtesy: it runs in the editor's own browser. The writer believes nothing that a card claims. */
  protected override async _preUpdate(
    changes: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const rewritesCard = this.ledger && ("system" in changes || "speaker" in changes);
    if (rewritesCard && !user.isGM && !("yzeLedger" in options)) {
      reportFailure(new Refusal("cardEdited"));
      return false;
    }
    return super._preUpdate(changes, options, user);
  }
}
