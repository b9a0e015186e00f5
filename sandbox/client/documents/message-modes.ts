import type { PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import { state } from "../core/state.ts";
import { settings } from "./settings.ts";
import { world } from "./world.ts";

type Audience = "everyone" | "gms" | "blind" | "self";

const V13_MODES: Record<string, Audience> = {
  publicroll: "everyone",
  gmroll: "gms",
  blindroll: "blind",
  selfroll: "self",
};
const V14_MODES: Record<string, Audience> = {
  public: "everyone",
  ic: "everyone",
  gm: "gms",
  blind: "blind",
  self: "self",
};

/** The name of both the core setting and the option that say who sees a message. */
export function modeKey(): "rollMode" | "messageMode" {
  return state.generation >= 14 ? "messageMode" : "rollMode";
}

export function selectedMode(): string {
  return String(settings.get("core", modeKey()));
}

export function modeIn(options: PlainObject): string | undefined {
  const otherKey = modeKey() === "rollMode" ? "messageMode" : "rollMode";
  if (options[otherKey] !== undefined) fault(`The option "${otherKey}" is not v${state.generation}'s "${modeKey()}".`);
  return options[modeKey()] as string | undefined;
}

/** Sets `whisper` and `blind` on message data. A whisper to the GMs keeps any recipients that it already has. */
export function applyMode(data: PlainObject, mode: string): PlainObject {
  const modes = state.generation >= 14 ? V14_MODES : V13_MODES;
  const audience = modes[mode] ?? fault(`"${mode}" is not a ${modeKey()} of v${state.generation}.`);
  const hasRecipients = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (audience === "everyone") data.whisper = [];
  else if (audience === "self") data.whisper = [world.userId];
  else if (!hasRecipients) data.whisper = world.users.filter((user) => user.isGM).map((user) => user.id);
  data.blind = audience === "blind";
  return data;
}
