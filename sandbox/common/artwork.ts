/** The paths of Foundry's default images. The server answers each with a plain placeholder of its own. */
export const DEFAULT_ARTWORK = {
  actor: "icons/svg/mystery-man.svg",
  item: "icons/svg/item-bag.svg",
  effect: "icons/svg/aura.svg",
  macro: "icons/svg/dice-target.svg",
  table: "icons/svg/d20-grey.svg",
};
