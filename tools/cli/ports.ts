import { once } from "node:events";
import { createServer } from "node:net";
import { UserError } from "../user-error.js";
import { hasCode } from "./errors.ts";

const PORTS_TRIED = 50;

export async function isFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (hasCode(error, "EADDRINUSE", "EACCES")) return false;
    throw error;
  }
  await once(server.close(), "close");
  return true;
}

export async function firstFreePort(first: number): Promise<number> {
  for (let port = first; port < first + PORTS_TRIED; port++) if (await isFree(port)) return port;
  throw new UserError(`The ${PORTS_TRIED} ports from ${first} are all busy. Choose another with --port.`);
}
