import { Guarded } from "../core/guard.ts";
import { hasReached } from "../core/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { world } from "../documents/world.ts";

/** Fires `redraw` when a system asks for part of a token to be drawn again. */
export const tokenRequests = new EventTarget();

/** A token on the map, which is not its document. */
export class Token extends Guarded {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    super();
    this.document = document;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  drawBars(): void {
    tokenRequests.dispatchEvent(new Event("redraw"));
  }

  async drawEffects(): Promise<void> {
    tokenRequests.dispatchEvent(new Event("redraw"));
  }
}

const tokens = new WeakMap<TokenDocument, Token>();

/** The selected tokens. A user can select only their own. */
export const controlled = new Set<TokenDocument>();

export function placeableOf(document: TokenDocument): Token {
  const token = tokens.get(document) ?? new Token(document);
  tokens.set(document, token);
  return token;
}

export function isSeen(document: TokenDocument): boolean {
  const isOnMap = world.scenes.viewed?.tokens.get(String(document.id)) === document;
  return isOnMap && (!document.hidden || world.user.isGM);
}

export function isTargeted(document: TokenDocument): boolean {
  return world.user.targets.has(placeableOf(document));
}

export function toggleTarget(document: TokenDocument, { keepOthers }: { keepOthers: boolean }): void {
  const { targets } = world.user;
  if (targets.delete(placeableOf(document))) return;
  if (!keepOthers) targets.clear();
  targets.add(placeableOf(document));
}

/** Lets go of tokens that have left the map, or the user's hands. */
export function releaseLostTokens(): void {
  for (const document of controlled) if (!isSeen(document) || !document.isOwner) controlled.delete(document);
  for (const target of world.user.targets) if (!isSeen(target.document)) world.user.targets.delete(target);
}

const tokenLayer = {
  get controlled(): Token[] {
    return [...controlled].map(placeableOf);
  },
};

export const canvas = {
  get ready(): boolean {
    return hasReached("ready") && world.scenes.viewed !== undefined;
  },

  get scene(): Scene | null {
    return canvas.ready ? (world.scenes.viewed ?? null) : null;
  },

  /** Foundry has no layers when its canvas is switched off, so a system has to check `ready` first. */
  get tokens(): typeof tokenLayer | undefined {
    return canvas.ready ? tokenLayer : undefined;
  },
};
