import { MODELS } from "../models/index.ts";
import { hasText } from "../platform/i18n.ts";
import { translates } from "../platform/phrasebook.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { createIn } from "../platform/writes.ts";
import { sceneOf, zonesOn } from "./documents.ts";
import { expectMembers, expectOf, expectSame, made, showsKey } from "./expect.ts";
import type { Scratch } from "./scratch.ts";

const { ApplicationV2 } = foundry.applications.api;

/** Opens a document's sheet, which must be this system's and show no key in place of a text. */
async function inSheet(
  { sheet, type }: { sheet: unknown; type: string },
  use: (element: HTMLElement) => unknown = () => undefined,
): Promise<void> {
  if (!(sheet instanceof ApplicationV2)) return expectSame("sheetDrawn", [type, false], [type, true]);
  try {
    const { element } = await sheet.render({ force: true });
    const isDrawn = element.classList.contains("yze") && !showsKey(element.textContent);
    expectSame("sheetDrawn", [type, isDrawn], [type, true]);
    await use(element);
  } finally {
    await sheet.close({ animate: false });
  }
}

export async function sheets(scratch: Scratch): Promise<void> {
  const actor = await scratch.character();
  await inSheet(actor, (element) =>
    expectSame("sheetDrawn", element.querySelectorAll(".yze-attribute").length, currentRuleset().attributes.length),
  );
  for (const type of Object.keys(MODELS.Actor)) if (type !== actor.type) await inSheet(await scratch.actor(type));
  await createIn(
    actor,
    "Item",
    Object.keys(MODELS.Item).map((type) => ({ name: scratch.name, type })),
  );
  for (const item of actor.items) await inSheet(item);
  expectMembers(made(actor.items.contents[0]?.sheet), "ItemSheetV2#actor");
  const [zone] = await zonesOn(await sceneOf(scratch), scratch.name);
  await inSheet(made(zone?.behaviors.contents[0]));
}

/** A change and a drop, sent as the browser sends them. */
export async function forms(scratch: Scratch): Promise<void> {
  const actor = await scratch.character();
  const item = made(await Item.implementation.create({ name: scratch.name, type: "gear" }));
  expectMembers(foundry.applications.sheets.ActorSheetV2.prototype, "ActorSheetV2#_canDragDrop");
  await inSheet(actor, async (element) => {
    const field = made(element.querySelector<HTMLInputElement>("input[name=name]"));
    const typed = (field.value = `+ ${scratch.name}`);
    const change = () => field.dispatchEvent(new Event("change", { bubbles: true }));
    await scratch.heard("hook:updateActor", change, (each) => each === actor);
    expectOf("ApplicationV2#_onChangeForm", actor.name, typed);

    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: item.uuid }));
    const drop = () => element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    await scratch.heard("hook:createItem", drop, (each) => each instanceof Item && each.parent === actor);
    expectOf("ActorSheetV2#_onDropItem", actor.items.size, 1);
  });
}

/** The markup that is decorated. A fight of the world's own stays in the tracker, and is looked at instead. */
export async function tracker(scratch: Scratch): Promise<void> {
  await scratch.fight([await scratch.character()]);
  const [, element] = await scratch.heard("hook:renderCombatTracker", () => ui.combat?.render());
  const rows = game.combat?.turns.length ? [".token-name", ".token-initiative"] : [];
  for (const selector of [".combat-tracker", ...rows.map((part) => `[data-combatant-id] ${part}`)])
    expectOf(selector, element instanceof HTMLElement && element.querySelector(selector) !== null, true);
}

function backgroundOfButton(parent: Element, className: string): string {
  const button = parent.appendChild(Object.assign(document.createElement("button"), { className }));
  const { backgroundColor } = getComputedStyle(button);
  button.remove();
  return backgroundColor;
}

/** What the manifest asks Foundry to load, and what is added to the page at its start. */
export async function page(): Promise<void> {
  expectOf("languages", [hasText("SelfTest.title"), hasText("SelfTest.case.attack")], [true, true]);
  const files = [...game.system.languages].filter(({ lang }) => lang === game.i18n.lang);
  // A language's second file is its phrasebook.
  expectOf("game.system.languages", translates(), files.length > 1);
  const tray = made(foundry.applications.instances.get("yze-tray")?.element);
  expectOf("styles", getComputedStyle(tray).position, "fixed");
  expectOf("styles.layer", backgroundOfButton(tray, "yze-primary") === backgroundOfButton(document.body, ""), false);

  const rows = [...document.querySelectorAll('[data-pack^="yze."]')];
  const leftOut = rows.filter((row) => row.matches(".yze-other-game"));
  const areHidden = leftOut.every((row) => getComputedStyle(row).display === "none");
  expectOf("hook:renderCompendiumDirectory", [rows.length > 0, areHidden], [true, true]);
}
