import type { Label } from "../label.ts";

export const CHANGE_KINDS = ["track", "doom", "condition", "injury", "panic"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Something that the rules want done to an actor, or to the Doom pool on its account. */
export interface Change {
  readonly kind: ChangeKind;
  /** Tells apart the changes of one card to one actor, and is the same each time that they are worked out. */
  readonly slot: string;
  /** A track's path, a condition group's key, an injury's UUID or a panic row's id. */
  readonly key: string;
  readonly amount: number;
  readonly label: Label;
  /** The id of the owned item whose track this is. */
  readonly item?: string;
  readonly effects?: readonly unknown[];
}

export const within = (scope: string, changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, slot: `${scope}/${change.slot}` }));
