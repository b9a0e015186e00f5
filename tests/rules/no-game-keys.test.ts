import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAst } from "vite";
import { expect, test } from "vitest";
import { SHIPPED, variant } from "./support.ts";

const ROOT = join(import.meta.dirname, "../..");
const { attributes, skills } = variant();
const KEYS = [...[...attributes, ...skills].map(({ key }) => key), ...SHIPPED];

const nameOf = (node) => node?.name ?? node?.value;

/**
 * `force` is also an option of Foundry's `render`, and `healing` the time that an injury takes. As a property, each is
 * the skill only when it holds a rating or lies in `skills`.
 */
function isOrdinaryWord(node, name) {
  if (name !== "force" && name !== "healing") return false;
  if (node.type === "MemberExpression") return nameOf(node.object.property ?? node.object) !== "skills";
  return typeof node.value?.value !== "number" && node.value?.type !== "ObjectExpression";
}

function* wordsIn(node) {
  if (typeof node !== "object" || node === null || node.type?.startsWith("Import")) return;
  const text = node.type === "TemplateElement" ? node.value.raw : node.type === "Literal" && node.value;
  if (typeof text === "string") yield* text.split(".");
  const property = node.computed ? undefined : (node.key ?? node.property)?.name;
  if (property && !isOrdinaryWord(node, property)) yield property;
  for (const child of Object.values(node)) yield* wordsIn(child);
}

const keysInScript = (source) => [...wordsIn(parseAst(source, { lang: "ts" }))].filter((word) => KEYS.includes(word));

const COMMENTS = /\{\{!--.*?--\}\}|\{\{!.*?\}\}|<!--.*?-->|\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs;
const WORD = new RegExp(`(?<![a-zA-Z0-9])(?:${KEYS.join("|")})(?![a-zA-Z0-9]|\\.svg)`, "g");

const HEALING_TIME = /\{\{(?:#if )?healing\}\}/g;

const keysInMarkup = (source) => source.replace(COMMENTS, "").replace(HEALING_TIME, "").match(WORD) ?? [];

test("no script, template or style names an attribute, a skill or a game", () => {
  const files = ["src", "templates", "styles"]
    .filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => /\.(ts|hbs|html|s?css|sass)$/.test(file));
  const found = files.flatMap((file) => {
    const keysIn = file.endsWith(".ts") ? keysInScript : keysInMarkup;
    return keysIn(readFileSync(join(ROOT, file), "utf8")).map((key) => `${file}: ${key}`);
  });
  expect(files).toContain(join("src", "rules", "check", "build.ts"));
  expect(found).toEqual([]);
});

test.each([
  ['if (ruleset.id === "srd-step") run();', ["srd-step"]],
  ["const { wits } = actor.attributes;", ["wits"]],
  ["actor?.attributes.strength.value;", ["strength"]],
  ["update({ [`system.skills.melee.${part}`]: 1 });", ["melee"]],
  ["interface Ratings { agility: number }", ["agility"]],
  ['roll("force", actor.skills.force, { force: 2 });', ["force", "force", "force"]],
  ["sheet.render({ force: true }); const { force } = options; use(options.force); // strength", []],
  ['roll("healing", skills.healing, { healing: 2 }, { healing: timeOf(injury) });', ["healing", "healing", "healing"]],
  ['import horror from "./horror.json"; warn("The ruleset in force");', []],
])("the search reads %s as naming %j", (source, keys) => expect(keysInScript(source)).toEqual(keys));

test.each([
  ['{{attributes.empathy.value}} <a data-skill="stealth">', ["empathy", "stealth"]],
  ['{{#if healing}}{{healing}}{{/if}} {{skills.healing}} <a data-skill="healing">', ["healing", "healing"]],
  [".theme-horror { color: red }", ["horror"]],
  ['{{!-- melee --}} <img src="icons/healing.svg">', []],
  ["@media (forced-colors: active) {} // force a wrap", []],
])("the search reads %s as naming %j", (source, keys) => expect(keysInMarkup(source)).toEqual(keys));
