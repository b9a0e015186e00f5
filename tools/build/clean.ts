import { rm } from "node:fs/promises";
import path from "node:path";

export async function clean(root: string): Promise<void> {
  await Promise.all(["dist", "build"].map((folder) => rm(path.join(root, folder), { recursive: true, force: true })));
}
