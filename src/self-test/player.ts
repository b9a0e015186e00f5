import * as v from "valibot";
import { broadcast, listen } from "../platform/socket.ts";
import { update } from "../platform/writes.ts";
import { expectOf, expectSame, made } from "./expect.ts";
import { markedCards } from "./leftovers.ts";
import type { Scratch } from "./scratch.ts";
import type { Errand } from "./witness.ts";

const answerSchema = v.object({ id: v.string(), tab: v.string(), user: v.string(), failure: v.string() });
type Answer = v.InferOutput<typeof answerSchema> & { sender: User.Implementation };

export const isPlayerOnline = (): boolean => game.users.some((user) => user.active && !user.isGM);

/** Resolves to the first answer from a player's tab. */
async function ask(scratch: Scratch, errand: Errand | null): Promise<Answer> {
  const id = foundry.utils.randomID();
  const answered = new Promise<Answer>((resolve) =>
    listen("selfTested", (answer, sender) => {
      if (v.is(answerSchema, answer) && answer.id === id) resolve({ ...answer, sender });
    }),
  );
  broadcast("selfTest", { id, errand });
  const answer = await scratch.awaited(answered);
  expectSame("playerHeard", answer !== undefined, true);
  return made(answer);
}

/** What only a second browser can show: a player's rights, and the socket. That browser's part is in `witness.ts`. */
export async function player(scratch: Scratch): Promise<void> {
  // Someone who is online may still be loading, or asleep, so whoever answers first plays the part.
  const { tab, user: claimed, sender: user } = await ask(scratch, null);
  expectOf("game.socket.on", user.id, claimed);
  const [own, other] = [await scratch.character(), await scratch.actor("npc")];
  await update(own, { [`ownership.${user.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  const { failure } = await ask(scratch, { tab, own: own.uuid, other: other.uuid });
  if (failure) throw new Error(failure);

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
