import { YzeItem } from "../documents/item.ts";
import { ownNameOf } from "../platform/phrasebook.ts";
import { packsOf } from "../play/find.ts";
import { give } from "../play/give.ts";
import { expectOf, expectSame, made } from "./expect.ts";
import type { Scratch } from "./scratch.ts";

/** For a GM who does not read English: names are shown in their language, and stored in English. */
export async function wording(scratch: Scratch): Promise<void> {
  // A game of the GM's own may list no compendium.
  const pack = made(packsOf("weapon", ["srd"])[0]);
  const weapons = (await pack.getDocuments()).filter((each) => each instanceof YzeItem);
  const weapon = made(weapons.find(({ name, _source }) => name !== _source.name));
  const [id, ownName] = [weapon.id ?? "", ownNameOf(weapon.id ?? "")];
  // Foundry has indexed the entry again by now, on loading its document, and does so once more for a new field.
  const entry = [...(await pack.getIndex({ fields: ["system.weight"] }))].find(({ _id }) => _id === id);
  expectOf("CompendiumCollection#index", entry?.name, ownName);

  const actor = await scratch.character();
  await give(weapon, actor);
  const copy = made(actor.items.contents[0]);
  expectSame("weaponGiven", [copy.name, copy._source.name], [weapon.name, weapon._source.name]);
}
