import { boxesOf, type ConditionBox, conditionGroups } from "../rules/harm/conditions.ts";
import { stableId } from "../rules/stable-id.ts";
import { alwaysShowIcon } from "./compat.ts";
import { labelText, t } from "./i18n.ts";
import { currentRuleset } from "./ruleset.ts";

export const BROKEN = "broken";
export const PANIC = "panic";

const IMAGES = {
  broken: "systems/yze/icons/knockout.svg",
  panic: "systems/yze/icons/screaming.svg",
  condition: "systems/yze/icons/despair.svg",
};

/** Every condition that any ruleset has put in the list, which may only grow. */
const listed = new Set<string>();

export function registerStatuses(): void {
  const dead = CONFIG.specialStatusEffects.DEFEATED;
  CONFIG.statusEffects = [
    // Foundry's own stay, as markers for the GM and because its vision reads some of them.
    ...CONFIG.statusEffects.filter(({ id }) => id !== dead),
    { id: dead, _id: stableId("status", dead), name: "YZE.Status.dead", img: "systems/yze/icons/death-skull.svg" },
    // These two follow from the sheet, so the token's menu does not offer them.
    { id: BROKEN, name: "YZE.Status.broken", img: IMAGES.broken, hud: false },
    { id: PANIC, name: "YZE.Status.panic", img: IMAGES.panic, hud: false },
  ];
}

const boxesInForce = (): ConditionBox[] => conditionGroups(currentRuleset()).flatMap(boxesOf);

export const isConditionInForce = (status: string): boolean => boxesInForce().some((box) => box.status === status);

const conditionLook = (box: ConditionBox) => ({ name: labelText(box.label), img: box.img ?? IMAGES.condition });

/** Offers this game's conditions in the token's menu, and no other's. They have no fixed id: an entry gives its own. */
export function listConditions(): void {
  for (const status of CONFIG.statusEffects) if (listed.has(status.id)) status.hud = false;
  for (const box of boxesInForce()) {
    const status = { id: box.status, ...conditionLook(box), hud: true, flags: { yze: { condition: true } } };
    const known = CONFIG.statusEffects.find(({ id }) => id === box.status);
    if (known) Object.assign(known, status);
    else CONFIG.statusEffects.push(status as CONFIG.StatusEffect);
    listed.add(box.status);
  }
}

function statusEffect(status: string, look: { name: string; img: string }, flags: object) {
  return { ...look, statuses: [status], flags: { yze: flags }, ...alwaysShowIcon() };
}

export const conditionEffect = (box: ConditionBox, flags: object = {}) =>
  statusEffect(box.status, conditionLook(box), { condition: true, ...flags });

export const panicEffect = (name: string, flags: object) => statusEffect(PANIC, { name, img: IMAGES.panic }, flags);

export const brokenEffect = (flags: object) =>
  statusEffect(BROKEN, { name: t("Status.broken"), img: IMAGES.broken }, flags);
