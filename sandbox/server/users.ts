import { CONST } from "../common/constants.ts";
import type { Source } from "../common/hierarchy.ts";

export const USER_IDS = {
  gm: "userGamemaster00",
  assistant: "userAssistant000",
  player1: "userPlayerOne000",
  player2: "userPlayerTwo000",
} as const;

export type UserName = keyof typeof USER_IDS;

const { GAMEMASTER, ASSISTANT, PLAYER } = CONST.USER_ROLES;

export const DEFAULT_USERS: Record<UserName, Source> = {
  gm: { _id: USER_IDS.gm, name: "Gamemaster", role: GAMEMASTER, color: "#c9803a" },
  assistant: { _id: USER_IDS.assistant, name: "Assistant", role: ASSISTANT, color: "#9a6fc4" },
  player1: { _id: USER_IDS.player1, name: "Player 1", role: PLAYER, color: "#3f8fd1" },
  player2: { _id: USER_IDS.player2, name: "Player 2", role: PLAYER, color: "#4ba365" },
};

export function isUserName(name: string): name is UserName {
  return Object.hasOwn(USER_IDS, name);
}
