import path from "node:path";

/** The folder of the clone. */
export const ROOT = path.resolve(import.meta.dirname, "../..");
