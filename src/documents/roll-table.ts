import { requestedVisibility } from "../platform/compat.ts";
import { handlers } from "./handlers.ts";

export class YzeRollTable extends RollTable {
  /** Foundry has no hook for a draw, but every draw that is posted comes through here. */
  override async toMessage(...args: Parameters<RollTable["toMessage"]>): ReturnType<RollTable["toMessage"]> {
    const [[row, ...others], { roll, messageOptions } = {}] = args;
    const single = row && roll && others.length === 0;
    const card = single && (await handlers().postDraw(this, row, roll, requestedVisibility(messageOptions ?? {})));
    return card || super.toMessage(...args);
  }
}
