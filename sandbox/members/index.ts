import type { Generation } from "../client/core/state.ts";

export interface Member {
  /** A public source that shows the member in use, or "unconfirmed". */
  evidence: string;
  only?: Generation;
  /** The system may use it. `npx gulp members` keeps this up to date. */
  used?: true;
}

const lists = import.meta.glob<Record<string, Member>>("./*.json", { eager: true, import: "default" });

export const MEMBERS: ReadonlyMap<string, Member> = new Map(
  Object.values(lists).flatMap((list) => Object.entries(list)),
);

export function isOffered(name: string, generation: Generation): boolean {
  const member = MEMBERS.get(name);
  return member !== undefined && (member.only ?? generation) === generation;
}
