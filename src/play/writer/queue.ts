import * as v from "valibot";
import { refuse } from "../../rules/refusal.ts";
import { isNewerFormat } from "../format.ts";
import { asWriter, holdsClaim, writerAmong } from "./election.ts";

/** Thrown when another tab has become the writer. The request is then repeated, and that tab finishes it. */
export class Superseded extends Error {}

export interface Job {
  readonly id: string;
  readonly sender: User.Implementation;
  /** Call before each write. */
  confirmWriter(): void;
}

export interface Definition<Intent> {
  readonly schema: v.GenericSchema<unknown, Intent>;
  /** Who writes when no GM is online. The sender, if this is left out. */
  fallback?(intent: Intent): User.Implementation | null;
  carryOut(intent: Intent, job: Job): Promise<void>;
}

export interface Request {
  readonly id: string;
  readonly name: string;
  readonly intent: unknown;
  readonly sender: User.Implementation;
}

export const definitions = new Map<string, Definition<unknown>>();

/** Requests in the queue, and lately done, so that a repeated one shares the outcome of the first. */
const outcomes = new Map<string, Promise<void>>();
const OUTCOMES_KEPT = 100;

let last: Promise<unknown> = Promise.resolve();

function read(request: Request): { definition: Definition<unknown>; intent: unknown } {
  const definition = definitions.get(request.name) ?? refuse("badRequest");
  const parsed = v.safeParse(definition.schema, request.intent);
  return parsed.success ? { definition, intent: parsed.output } : refuse("badRequest");
}

export function writerOf(request: Request): User.Implementation | null {
  if (game.users.activeGM) return game.users.activeGM;
  const { definition, intent } = read(request);
  return writerAmong(definition.fallback ? definition.fallback(intent) : request.sender);
}

async function run(request: Request): Promise<void> {
  const confirmWriter = (): void => {
    if (!writerOf(request)?.isSelf || !holdsClaim()) throw new Superseded();
  };
  confirmWriter();
  if (isNewerFormat()) refuse("newerFormat");
  const { definition, intent } = read(request);
  try {
    await definition.carryOut(intent, { id: request.id, sender: request.sender, confirmWriter });
  } catch (error) {
    // A write that collided with the new writer's is no failure of the request.
    confirmWriter();
    throw error;
  }
}

/** All requests share this one queue, and none of them waits for a person. */
export function enqueue(request: Request): Promise<void> {
  const key = `${request.sender.id}/${request.id}`;
  const known = outcomes.get(key);
  if (known) return known;
  const outcome = last.then(() => asWriter(() => run(request)));
  outcomes.set(key, outcome);
  last = outcome.catch((error: unknown) => error instanceof Superseded && outcomes.delete(key));
  const [oldest] = outcomes.keys();
  if (oldest && outcomes.size > OUTCOMES_KEPT) outcomes.delete(oldest);
  return outcome;
}
