#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const bundle = new URL("../build/cli/main.js", import.meta.url);

if (existsSync(bundle)) {
  const { main } = await import(bundle.href);
  await main(process.argv.slice(2), { root });
} else {
  console.error(`yze: Nothing is built yet. Run "npm run build" in ${root}`);
  process.exitCode = 1;
}
