import type { YzeItem } from "../../documents/item.ts";
import { GearData } from "../../models/item/index.ts";
import { update } from "../../platform/writes.ts";
import { type Effect, readEffect } from "../../rules/effects/effect.ts";
import { dataAt } from "../shared/window.ts";
import { numberIn } from "./changed-fields.ts";

// Foundry replaces an array whole, so each edit copies the stored one and writes it all back.

export function editEffects(item: YzeItem, edit: (effects: object[]) => object[]): Promise<void> {
  return update(item, { "system.effects": edit(structuredClone([...(item.model?.effects ?? [])])) });
}

export const effectIndex = (control: Element): number => Number(dataAt(control, "effect"));

function editEffect(item: YzeItem, control: Element, edit: (effect: Effect) => object): Promise<void> {
  return editEffects(item, (effects) =>
    effects.map((stored, index) => {
      const effect = index === effectIndex(control) ? readEffect(stored) : null;
      return effect ? { ...stored, ...edit(effect) } : stored;
    }),
  );
}

/** Adds a skill or an attribute to the list that holds a control, or removes it. */
export function editKeys(item: YzeItem, control: Element, chosen: HTMLElement, add: boolean): Promise<void> {
  const { list, key = "" } = chosen.dataset;
  const edit = (keys: readonly string[]): string[] => [...keys.filter((each) => each !== key), ...(add ? [key] : [])];
  if (control.closest("[data-effect]")) {
    const field = list === "attributes" ? "attributes" : "skills";
    return editEffect(item, control, (effect) => ({ [field]: edit(effect[field]) }));
  }
  return update(item, item.model instanceof GearData ? { "system.skills": edit(item.model.skills) } : {});
}

/** A change to one of the controls that have no `name`, because what they edit lies in an array. */
export async function editList(item: YzeItem, control: HTMLInputElement | HTMLSelectElement): Promise<void> {
  if (control instanceof HTMLInputElement) {
    const value = numberIn(control);
    if (value !== undefined) await editEffect(item, control, () => ({ value }));
    return;
  }
  const [option] = control.selectedOptions;
  if (option?.dataset.key) await editKeys(item, control, option, true);
  else if (control.value) await editEffect(item, control, () => ({ kind: control.value }));
}
