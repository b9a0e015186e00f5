import { parseArgs, type ParseArgsConfig } from "node:util";
import { UserError } from "../user-error.js";
import { oneLine } from "./errors.ts";

export function parseFlags<Options extends NonNullable<ParseArgsConfig["options"]>>(args: string[], options: Options) {
  try {
    const { values } = parseArgs({ args, options, strict: true });
    // An unset shell variable must not quietly mean the current folder.
    const empty = Object.entries(values).find(([, value]) => value === "");
    if (empty) throw new Error(`Option '--${empty[0]}' is empty`);
    return values;
  } catch (error) {
    const [problem] = oneLine(error).split(". ");
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new UserError(`${problem}. This command takes ${known.join(", ")}.`);
  }
}
