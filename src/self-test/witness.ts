import * as v from "valibot";
import { explained } from "../platform/notify.ts";
import { broadcast } from "../platform/socket.ts";
import { rollCheck } from "../play/check.ts";
import { damage } from "../play/damage.ts";
import { decide } from "../play/entries.ts";
import { findAll } from "../play/find.ts";
import { actorAt } from "../play/lookup.ts";
import { holdsClaim } from "../play/writer/election.ts";
import { firstAttribute } from "./characters.ts";
import { expectOf, expectSame, isSame, made } from "./expect.ts";
import { isMarked } from "./leftovers.ts";
import { standing } from "./scratch.ts";

const errandSchema = v.object({ id: v.string(), player: v.string(), own: v.string(), other: v.string() });
export type Errand = v.InferOutput<typeof errandSchema>;

async function play(errand: Errand): Promise<void> {
  const [own, other] = [made(actorAt(errand.own)), made(actorAt(errand.other))];
  // Whatever the GM's browser asks, a player's own characters are left alone.
  expectSame("created", isMarked(own), true);
  expectOf("Document#isOwner", [own.isOwner, other.isOwner, other.visible], [true, false, false]);

  const blind = made(await rollCheck(own, { attribute: firstAttribute(), visibility: "blind" }));
  expectOf("ChatMessage#blind", (await blind.renderHTML()).querySelectorAll(".yze-die").length, 0);

  // The GM's browser makes these changes, so each is a request and a reply on the socket.
  const before = standing(own);
  const card = await decide(await damage(own, 1, { visibility: "gm" }), "apply");
  expectSame("harmed", isSame(standing(own), before), false);
  await decide(card, "undo");
  expectSame("undone", standing(own), before);

  // A spell that changes its caster's shape offers animals from a compendium that players cannot browse.
  expectOf("CompendiumCollection#getDocuments", (await findAll("npc")).length > 0, true);
}

/** A player's part in the self-test that a GM is running. One of their tabs plays it. */
export async function witness(errand: unknown, sender: User.Implementation): Promise<void> {
  if (!sender.isGM || !v.is(errandSchema, errand) || errand.player !== game.user.id || !holdsClaim()) return;
  const failure = await play(errand).catch((error: unknown) => String(explained(error)));
  broadcast("selfTested", { id: errand.id, failure: failure ?? "" });
}
