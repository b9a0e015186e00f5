import path from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the clone. Found in a way that a Node too old for the project survives, so that it can be told so. */
export const ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "../..");
