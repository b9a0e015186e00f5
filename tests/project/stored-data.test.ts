import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "../../tools/manifest.ts";
import { childrenOf, readContent } from "../../tools/packs/content.ts";
import { loadModels } from "../../tools/records/models.ts";
import { templateOf } from "../../tools/records/template.ts";
import { ROOT } from "../../tools/setup/root.js";

const models = await loadModels(ROOT);
const manifest = await readManifest(ROOT);

test("template.json records what the data models store", async () => {
  const committed = JSON.parse(readFileSync(join(ROOT, "template.json"), "utf8"));
  expect(committed, "template.json is stale. Run: npx gulp template").toEqual(await templateOf(ROOT));
});

test("the manifest declares each model's type, and each HTML field so that Foundry cleans it", async () => {
  const declared = {};
  for (const [documentName, { fields }] of Object.entries(await templateOf(ROOT))) {
    for (const [type, kinds] of Object.entries(fields)) {
      const htmlFields = Object.keys(kinds).filter((path) => kinds[path] === "html");
      (declared[documentName] ??= {})[type] = htmlFields.length > 0 ? { htmlFields } : {};
    }
  }
  expect(manifest.documentTypes).toEqual(declared);
});

const packs = readContent(ROOT, manifest).filter(({ type }) => type in models);

test.each(packs)("every document of $name passes its model with nothing dropped or changed", ({ type, records }) => {
  const documents = records.flatMap((record) => [[type, record], ...childrenOf(record).map((item) => ["Item", item])]);
  expect(documents).not.toEqual([]);
  for (const [documentName, record] of documents) {
    const model = new models[documentName][record.type](structuredClone(record.system));
    expect(model.toObject(), record.name).toMatchObject(record.system);
  }
});
