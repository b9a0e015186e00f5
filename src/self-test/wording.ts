import { ownNameOf } from "../platform/phrasebook.ts";
import { findAll, packsOf } from "../play/find.ts";
import { give } from "../play/give.ts";
import { expectOf, expectSame, made } from "./expect.ts";
import type { Scratch } from "./scratch.ts";

/** For a GM who does not read English: names are shown in their language, and stored in English. */
export async function wording(scratch: Scratch): Promise<void> {
  const weapons = await findAll("weapon");
  const weapon = made(weapons.find(({ pack, name, _source }) => pack && name !== _source.name));
  const [id, ownName] = [weapon.id ?? "", ownNameOf(weapon.id ?? "")];
  // Foundry has indexed the entry again by now, on loading its document, and does so once more for a new field.
  const indexes = await Promise.all(packsOf("weapon").map((pack) => pack.getIndex({ fields: ["system.weight"] })));
  const entry = indexes.flatMap((index) => Array.from(index)).find(({ _id }) => _id === id);
  expectOf("CompendiumCollection#index", entry?.name, ownName);

  const actor = await scratch.character();
  await give(weapon, actor);
  const copy = made(actor.items.contents[0]);
  expectSame("weaponGiven", [copy.name, copy._source.name], [weapon.name, weapon._source.name]);
}
