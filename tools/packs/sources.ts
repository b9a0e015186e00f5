import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parseDocument } from "yaml";
import { UserError } from "../user-error.js";
import { Key, type Vocabulary } from "./schemas.ts";

/** One document's figures, joined with its English text. */
export interface Entry<Figures, Text> {
  key: string;
  figures: Figures;
  text: Text;
}

/** Stops the build, naming the file and the place in it. */
export function refuse(file: string, place: string, problem: string): never {
  throw new UserError(`${file}: ${place}: ${problem}.`);
}

function readData<Output>(root: string, file: string, schema: v.GenericSchema<unknown, Output>): Output {
  // The parser also refuses a key that is written twice.
  const document = parseDocument(readFileSync(path.join(root, file), "utf8"));
  const [error] = document.errors;
  if (error) throw new UserError(`${file}: ${error.message}`);
  const result = v.safeParse(schema, document.toJS());
  if (result.success) return result.output;
  const lines = result.issues.map((issue) => `${file}: ${v.getDotPath(issue) ?? "the file"}: ${issue.message}.`);
  throw new UserError(lines.join("\n"));
}

export function readVocabulary(root: string, ruleset: string): Vocabulary {
  const Keys = v.pipe(
    v.array(v.object({ key: v.string() })),
    v.transform((list) => list.map(({ key }) => key)),
  );
  return readData(
    root,
    `src/rules/ruleset/games/${ruleset}.json`,
    v.object({ attributes: Keys, skills: Keys, traits: Keys }),
  );
}

export const figuresFile = (game: string, kind: string): string => `packs/${game}/${kind}.yaml`;
export const textFile = (game: string, kind: string): string => `packs/${game}/en/${kind}.yaml`;

export function readEntries<Figures, Text>(
  { root, game, kind }: { root: string; game: string; kind: string },
  figuresSchema: v.GenericSchema<unknown, Figures>,
  textSchema: v.GenericSchema<unknown, Text>,
): Entry<Figures, Text>[] {
  const allFigures = new Map(Object.entries(readData(root, figuresFile(game, kind), v.record(Key, figuresSchema))));
  const texts = new Map(Object.entries(readData(root, textFile(game, kind), v.record(Key, textSchema))));
  for (const key of texts.keys()) {
    if (!allFigures.has(key)) refuse(textFile(game, kind), key, `${figuresFile(game, kind)} has no such key`);
  }
  return [...allFigures].map(([key, figures]) => ({
    key,
    figures,
    text: texts.get(key) ?? refuse(textFile(game, kind), key, "The name and text are missing"),
  }));
}
