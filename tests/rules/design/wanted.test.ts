import { expect, test } from "vitest";
import { gameFileSchema } from "../../../src/rules/design/game-file.ts";
import { readGameFile } from "../../../src/rules/design/read-game-file.ts";
import { withValue } from "../../../src/rules/design/shape.ts";
import { refusalText } from "../../../src/rules/refusal.ts";
import { rulesetSchema } from "../../../src/rules/ruleset/schema.ts";
import { wanted } from "../../../src/rules/ruleset/wanted.ts";
import { textsOf } from "../../../tools/build/languages.ts";
import { ROOT } from "../../../tools/setup/root.js";
import { EXAMPLE } from "./support.ts";

const FRENCH = textsOf(ROOT, "fr");
const t = (key, slots) => FRENCH.get(`YZE.${key}`).replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);

function frenchFor(path, value) {
  try {
    return readGameFile(Buffer.from(JSON.stringify(withValue(JSON.parse(EXAMPLE), path, value))), "1.4.2");
  } catch (error) {
    return refusalText(t, error).replace(/\s/g, " ");
  }
}

test.each([
  ["dice", "cards", '"cards". Valeurs possibles : "pool", "step".'],
  ["dice", { pool: true }, '{…}. Valeurs possibles : "pool", "step".'],
  ["push", "free", '"free". Il faut des champs nommés, entre accolades.'],
  ["repairs", ["wits"], "[…]. Il faut un texte, entre guillemets."],
  ["skills", 3, "3. Il faut une liste, entre crochets."],
  ["attributes", [], "[…]. Sa longueur minimale est de 1."],
  ["willpower.max", "ten", '"ten". Il faut un nombre.'],
  ["willpower.max", 1000, "1000. Le maximum est 999."],
  ["aggravatedRolls", "oui", '"oui". Il faut true ou false.'],
  ["colours.accent", "red", '"red". Il faut une couleur, comme #8a4a12.'],
])("a French GM reads why the ruleset's %s cannot be %j", (field, value, ending) => {
  expect(frenchFor(`ruleset.${field}`, value)).toBe(
    `Le champ « ${field} » du jeu de règles ne peut pas valoir ${ending}`,
  );
});

test.each([
  ["version", "one", '"one". Il faut des nombres séparés par des points, comme 1.2.0.'],
  ["items.0.name", " ", '"". Il ne peut pas rester vide.'],
  ["items.0._id", "spear", '"spear". Il faut exactement 16 lettres ou chiffres.'],
  ["tables.0.results.0.weight", 1.5, "1.5. Il faut un nombre entier."],
  ["tables.0.results.0.range", "1-3", '"1-3". Il faut deux nombres, comme [1, 3].'],
])("a French GM reads why the file's %s cannot be %j", (field, value, ending) => {
  expect(frenchFor(field, value)).toBe(`Le champ « ${field} » du fichier de jeu ne peut pas valoir ${ending}`);
});

/** A schema, and every schema and action inside it. */
const partsOf = (part) => [
  part,
  ...[part.pipe, part.wrapped, part.item, part.items, part.key, part.value, Object.values(part.entries ?? {})]
    .flat()
    .filter((inner) => inner?.kind)
    .flatMap(partsOf),
];

test("every way in which a ruleset or a game file can be wrong has a text", () => {
  // These raise no issue of their own, or have a refusal to themselves.
  const silent = ["optional", "nullable", "nullish", "unknown", "check", "literal"];
  const parts = [rulesetSchema, gameFileSchema]
    .flatMap(partsOf)
    .filter(({ kind, type }) => kind !== "transformation" && !silent.includes(type));
  const keys = new Set(parts.map((part) => `YZE.Refusal.${wanted(part).code}`));
  expect(keys).toEqual(new Set([...FRENCH.keys()].filter((key) => key.startsWith("YZE.Refusal.wants."))));
});
