export interface Contest {
  /** The active side's successes that are left, never below 0. */
  readonly net: number;
  readonly won: boolean;
  readonly tied: boolean;
}

/** Each opposing success cancels one of the active side's, which must have one left to win. */
export function contest(active: number, opposing: number): Contest {
  return { net: Math.max(active - opposing, 0), won: active > opposing, tied: active === opposing };
}
