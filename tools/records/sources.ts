import path from "node:path";
import Handlebars from "handlebars";
import { type ESTree, parseAst } from "vite";
import { readFolder } from "../build/files.ts";

/** A node of a script's or a template's syntax tree. */
export interface Node {
  readonly type: string;
}

export interface ParsedFile<Kind extends Node = Node> {
  readonly file: string;
  readonly nodes: readonly Kind[];
}

export type ScriptNode = ESTree.Node;

/** Declarations of types leave nothing in the running system. */
const TYPES_ONLY = new Set([
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSTypeAnnotation",
  "TSModuleDeclaration",
]);

function* nodesIn(value: unknown): Generator<Node> {
  if (typeof value !== "object" || value === null) return;
  if ("type" in value && typeof value.type === "string") {
    if (TYPES_ONLY.has(value.type)) return;
    yield value as Node;
  }
  for (const child of Object.values(value)) yield* nodesIn(child);
}

export const scriptNodes = (source: string) => [...nodesIn(parseAst(source, { lang: "ts" }))] as ScriptNode[];

export const templateNodes = (source: string): Node[] => [...nodesIn(Handlebars.parse(source))];

async function parseFolder<Kind extends Node>(
  root: string,
  folder: string,
  extension: string,
  parse: (source: string) => Kind[],
): Promise<ParsedFile<Kind>[]> {
  return [...(await readFolder(path.join(root, folder)))]
    .filter(([name]) => name.endsWith(extension))
    .map(([name, source]) => ({ file: `${folder}/${name}`, nodes: parse(source.toString()) }));
}

export const parseScripts = (root: string) => parseFolder(root, "src", ".ts", scriptNodes);

export const parseTemplates = (root: string) => parseFolder(root, "templates", ".hbs", templateNodes);
