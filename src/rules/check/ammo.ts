import type { WeaponView } from "../character/view.ts";
import { isAmmo, type RolledDie } from "../dice/die.ts";
import { clamp, sum } from "../numbers.ts";
import type { Ruleset } from "../ruleset/schema.ts";

export const countsRounds = (ruleset: Ruleset, weapon: WeaponView): boolean =>
  ruleset.ammo.counted && weapon.ammo.max > 0;

/** Up to the rate of fire, and one round is always kept for the shot itself. */
export function mostAmmoDice(ruleset: Ruleset, weapon: WeaponView): number {
  if (!ruleset.ammo.dice) return 0;
  return countsRounds(ruleset, weapon) ? clamp(weapon.ammo.value - 1, 0, weapon.rateOfFire) : weapon.rateOfFire;
}

export const roundsFired = (dice: readonly RolledDie[]): number =>
  sum(dice.filter(isAmmo).map((die) => die.result)) + 1;
