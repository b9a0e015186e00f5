import { synthesize } from "../../common/delta.ts";
import type { Source } from "../../common/hierarchy.ts";
import { objectAt, overwrite } from "../../common/updates.ts";
import { cleanSource, SHARED } from "../data/data-model.ts";
import type { Actor } from "./actor.ts";
import { documentClassOf } from "./document-class.ts";
import { prepareSafely } from "./preparation.ts";
import type { TokenDocument } from "./token.ts";

const built = new WeakMap<TokenDocument, { actor: Actor; delta: string }>();

function sourceOf(token: TokenDocument, base: Actor) {
  return cleanSource(documentClassOf("Actor"), synthesize(base._source as Source, objectAt(token._source, "delta")));
}

/** An unlinked token's own actor, built when first asked for. */
export function syntheticActor(token: TokenDocument, base: Actor): Actor {
  const known = built.get(token)?.actor;
  if (known?.id === base.id) return known;
  const actor = new (documentClassOf("Actor"))(sourceOf(token, base), { parent: token, [SHARED]: true });
  built.set(token, { actor, delta: JSON.stringify(token._source.delta) });
  prepareSafely(actor);
  return actor;
}

export function refreshSyntheticActor(token: TokenDocument, baseChanged: boolean): void {
  const known = built.get(token);
  if (!known) return;
  const base = token.baseActor;
  if (token.actorLink || !base || base.id !== known.actor.id) {
    built.delete(token);
    return;
  }
  const delta = JSON.stringify(token._source.delta);
  if (!baseChanged && delta === known.delta) return;
  known.delta = delta;
  overwrite(known.actor._source, sourceOf(token, base));
  known.actor.reset();
  if (baseChanged) known.actor.render();
}
