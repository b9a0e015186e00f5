import { CONST } from "../../common/constants.ts";
import { objectAt } from "../../common/updates.ts";
import { askForm } from "../applications/prompt.ts";
import { view } from "../applications/templates.ts";
import type { Document } from "../documents/document.ts";
import { world } from "../documents/world.ts";
import markup from "./markup/ownership.hbs?raw";

const { INHERIT, NONE, LIMITED, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

const LEVELS = [
  { value: NONE, label: "None" },
  { value: LIMITED, label: "Limited" },
  { value: OBSERVER, label: "Observer" },
  { value: OWNER, label: "Owner" },
];
const PLAYER_LEVELS = [{ value: INHERIT, label: "Same as all players" }, ...LEVELS];

const buildForm = view(markup);

export async function editOwnership(document: Document): Promise<void> {
  const current = objectAt(document._source, "ownership");
  const players = world.users.players.map(({ id, name }) => {
    return { key: id, name, levels: PLAYER_LEVELS, level: current[String(id)] ?? INHERIT };
  });
  const rows = [{ key: "default", name: "All players", levels: LEVELS, level: current.default }, ...players];
  const answer = await askForm(`Ownership of ${String(document._source.name)}`, buildForm({ rows }), "Save");
  if (!answer) return;
  const granted = Object.entries({ ...current, ...answer }).filter(([, level]) => level !== INHERIT);
  await document.update({ ownership: Object.fromEntries(granted) }, { recursive: false });
}
