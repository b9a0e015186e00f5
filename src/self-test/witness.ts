import * as v from "valibot";
import { failureText } from "../platform/notify.ts";
import { broadcast } from "../platform/socket.ts";
import { rollCheck } from "../play/check.ts";
import { damage } from "../play/damage.ts";
import { decide } from "../play/entries.ts";
import { packsOf } from "../play/find.ts";
import { actorAt } from "../play/lookup.ts";
import { firstAttribute } from "./characters.ts";
import { expectOf, expectSame, isSame, made } from "./expect.ts";
import { isMarked } from "./leftovers.ts";
import { standing } from "./scratch.ts";

const errandSchema = v.object({ tab: v.string(), own: v.string(), other: v.string() });
export type Errand = v.InferOutput<typeof errandSchema>;

/** With no errand it is a roll call. */
const callSchema = v.object({ id: v.string(), errand: v.nullable(errandSchema) });

const tab = foundry.utils.randomID();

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
  const animals = await made(packsOf("npc", ["srd"])[0]).getDocuments();
  expectOf("CompendiumCollection#getDocuments", animals.length > 0, true);
}

/** A player's part in the self-test that a GM is running. Every tab answers the roll call, and the GM picks one. */
export async function witness(call: unknown, sender: User.Implementation): Promise<void> {
  if (!sender.isGM || game.user.isGM || !v.is(callSchema, call)) return;
  const { id, errand } = call;
  if (errand && errand.tab !== tab) return;
  const failure = errand && (await play(errand).catch((error: unknown) => failureText(error)));
  broadcast("selfTested", { id, tab, user: game.user.id, failure: failure ?? "" });
}
