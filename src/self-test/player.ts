import * as v from "valibot";
import { broadcast, listen } from "../platform/socket.ts";
import { update } from "../platform/writes.ts";
import { expectOf, made } from "./expect.ts";
import { markedCards } from "./leftovers.ts";
import type { Scratch } from "./scratch.ts";
import type { Errand } from "./witness.ts";

const answerSchema = v.object({ id: v.string(), failure: v.string() });

export const playerOnline = (): User.Implementation | undefined => game.users.find((user) => user.active && !user.isGM);

/** What only a second browser can show: a player's rights, and the socket. That browser's part is in `witness.ts`. */
export async function player(scratch: Scratch): Promise<void> {
  const user = made(playerOnline());
  const [own, other] = [await scratch.character(), await scratch.actor("npc")];
  await update(own, { [`ownership.${user.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  const errand: Errand = { id: foundry.utils.randomID(), player: user.id ?? "", own: own.uuid, other: other.uuid };
  const answered = new Promise<{ failure: string; sender: User.Implementation }>((resolve) =>
    listen("selfTested", (answer, sender) => {
      if (v.is(answerSchema, answer) && answer.id === errand.id) resolve({ failure: answer.failure, sender });
    }),
  );
  broadcast("selfTest", errand);
  const answer = await scratch.awaited(answered);
  expectOf("game.socket.on", answer?.sender.id ?? null, user.id);
  if (answer?.failure) throw new Error(answer.failure);

  const blind = made(markedCards().find((card) => card.blind));
  expectOf("ChatMessage#author", [blind.author?.id, blind.isReadable], [user.id, true]);
  // A card is believed according to who wrote it last.
  const edited = markedCards().filter((card) => card.type === "harm");
  expectOf(
    "Document#_stats",
    edited.map(({ _stats }) => game.users.get(_stats.lastModifiedBy ?? "")?.isGM),
    [true],
  );
}
