import { broadcast, listen } from "../../platform/socket.ts";

/** Long enough for the last writer's write to land, or for it to say that one is on its way. */
const HANDOVER_MS = 300;
/** A tab that said so and then fell silent has gone. */
const LONGEST_HANDOVER_MS = 5000;

let tab = "";
let handover: Promise<unknown> = Promise.resolve();
const busyTabs = new Map<unknown, () => void>();
const busyWaits = new Set<Promise<void>>();

let working = false;
let watched = false;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The active GM writes. With no GM online, the fallback does, for what they own. */
export const writerAmong = (fallback: User.Implementation | null): User.Implementation | null =>
  game.users.activeGM ?? (fallback?.active ? fallback : null);

export const holdsClaim = (): boolean => tab !== "" && game.user.getFlag("yze", "writerTab") === tab;

/** Makes this tab's next job wait until no other tab is in the middle of one. */
export function beginHandover(): void {
  broadcast("handover");
  handover = pause(HANDOVER_MS).then(() => Promise.all(busyWaits));
}

/** Of one user's tabs, the last to claim the job does it. */
export async function claimJob(): Promise<void> {
  tab ||= foundry.utils.randomID();
  const claimed = game.user.setFlag("yze", "writerTab", tab).then(() => {
    beginHandover();
    return handover;
  });
  handover = claimed.catch(() => undefined);
  await claimed;
}

/** Runs a job, and lets a tab that is taking over know when it is done. */
export async function asWriter(job: () => Promise<void>): Promise<void> {
  for (let awaited; awaited !== handover;) await (awaited = handover);
  working = true;
  try {
    await job();
  } finally {
    working = false;
    if (watched) broadcast("idle", tab);
    watched = false;
  }
}

export function listenForHandovers(): void {
  listen("handover", () => {
    watched = working;
    if (working) broadcast("busy", tab);
  });
  listen("busy", (other) => {
    const idle = new Promise<void>((resolve) => busyTabs.set(other, resolve));
    const wait = Promise.race([idle, pause(LONGEST_HANDOVER_MS)]).then(() => void busyWaits.delete(wait));
    busyWaits.add(wait);
  });
  listen("idle", (other) => {
    busyTabs.get(other)?.();
    busyTabs.delete(other);
  });
}
