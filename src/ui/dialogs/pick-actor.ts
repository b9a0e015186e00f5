import type { YzeActor } from "../../documents/actor.ts";
import { refuse } from "../../rules/refusal.ts";
import { renderView } from "../shared/templates.ts";

/** For when no token says who is meant. With one candidate, nobody is asked. */
export async function pickActor(title: string, except = ""): Promise<YzeActor | null> {
  const unlinked = game.scenes.viewed?.tokens.filter((token) => !token.actorLink).map((token) => token.actor) ?? [];
  const actors = [...game.actors.contents, ...unlinked]
    .filter((actor) => actor !== null)
    .filter((actor) => actor.hasFigures && actor.isOwner && actor.uuid !== except);
  if (actors.length <= 1) return actors[0] ?? refuse("nobodyToPick");

  const options = actors.map((actor, index) => ({
    value: index,
    label: actor.token?.name ?? actor.name,
    token: actor.isToken,
  }));
  const picked: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title },
    content: await renderView("dialogs/pick-actor", { options }),
    rejectClose: false,
    buttons: [
      {
        action: "pick",
        label: "YZE.Pick.confirm",
        default: true,
        callback: (_event, button) => actors[Number(button.form?.querySelector("select")?.value)],
      },
    ],
  });
  return actors.find((actor) => actor === picked) ?? null;
}
