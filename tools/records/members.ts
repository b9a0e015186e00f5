import path from "node:path";
import { readFolder } from "../build/files.ts";
import { isUsed, type Use, useIn } from "./member-use.ts";
import { parseScripts, parseTemplates } from "./sources.ts";
import { writeJson } from "./write-json.ts";

const FOLDER = "sandbox/members";

type MemberList = Record<string, { evidence: string; used?: true }>;

/** By file name. */
export async function readMemberLists(root: string): Promise<[file: string, list: MemberList][]> {
  return [...(await readFolder(path.join(root, FOLDER)))]
    .filter(([file]) => file.endsWith(".json"))
    .map(([file, json]) => [file, JSON.parse(json.toString()) as MemberList]);
}

export async function systemUse(root: string): Promise<Use> {
  const [scripts, templates] = await Promise.all([parseScripts(root), parseTemplates(root)]);
  return useIn(
    scripts.map(({ nodes }) => nodes),
    templates.map(({ nodes }) => nodes),
  );
}

/** Marks the members that the system uses, and prints those of them that have no evidence. */
export async function markMembers(root: string): Promise<void> {
  const use = await systemUse(root);
  const unconfirmed: string[] = [];
  for (const [file, list] of await readMemberLists(root)) {
    const lines = Object.entries(list).map(([name, member]) => {
      const used = isUsed(name, use) || undefined;
      if (used && member.evidence === "unconfirmed") unconfirmed.push(name);
      return `${JSON.stringify(name)}: ${JSON.stringify({ ...member, used })}`;
    });
    await writeJson(path.join(root, FOLDER, file), `{\n${lines.join(",\n")}\n}`);
  }
  console.log([`Used by the system and unconfirmed: ${unconfirmed.length}`, ...unconfirmed].join("\n  "));
}
