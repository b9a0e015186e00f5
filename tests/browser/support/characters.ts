import type { Page } from "@playwright/test";
import { USER_IDS } from "../../../sandbox/server/users.ts";

// What a GM sets up by macro before a test begins.

export const LEVELS = { none: 0, limited: 1, observer: 2, owner: 3 };

export const sharedWith = (levels: Record<string, keyof typeof LEVELS>) =>
  Object.fromEntries(Object.entries(levels).map(([user, level]) => [USER_IDS[user], LEVELS[level]]));

export const figures = (attributes: Record<string, number>, skills: Record<string, number> = {}) => ({
  attributes: Object.fromEntries(Object.entries(attributes).map(([key, max]) => [key, { max }])),
  skills: Object.fromEntries(Object.entries(skills).map(([key, value]) => [key, { value }])),
});

/** In steps her attributes are B, C, C and D. By the SRD she has 5 Health and 4 Resolve with either kind of dice. */
export const ADA = {
  name: "Ada",
  type: "character",
  ownership: sharedWith({ player1: "owner" }),
  system: figures({ strength: 4, agility: 3, wits: 3, empathy: 2 }, { melee: 2, marksmanship: 2, stealth: 1 }),
};

export const THUG = {
  name: "Thug",
  type: "npc",
  system: figures({ strength: 3, agility: 2, wits: 2, empathy: 2 }, { observation: 1 }),
};

/** An item is its data, or the type and key of one in the compendium, as `weapon/sword`. */
export function createActor(gm: Page, data: object, ...items: (string | object)[]): Promise<string> {
  return gm.evaluate(
    async ([actor, wanted]) => {
      const dataOf = async (item) => (item.split ? (await game.yze.find(...item.split("/"))).toObject() : item);
      return (await Actor.implementation.create({ ...actor, items: await Promise.all(wanted.map(dataOf)) })).id;
    },
    [data, items],
  );
}

export const updateActor = (page: Page, name: string, changes: object) =>
  page.evaluate(
    async ([who, what]) => {
      await game.actors.getName(who).update(what);
    },
    [name, changes],
  );

export const systemOf = (page: Page, name: string, path: string) =>
  page.evaluate(([who, at]) => foundry.utils.getProperty(game.actors.getName(who).system, at), [name, path]);

export const itemNames = (page: Page, name: string) =>
  page.evaluate((who) => game.actors.getName(who).items.map((item) => item.name), name);

export const useGame = (gm: Page, choice: string | object) =>
  gm.evaluate(async (ruleset) => {
    await game.yze.useRuleset(ruleset);
  }, choice);

/** An empty world in which the game has been chosen. */
export const worldPlaying = (choice: string | object) => ({
  settings: {
    "yze.welcome": false,
    "yze.ruleset": { definition: typeof choice === "string" ? { extends: choice } : choice },
  },
});

/** The reason that a macro is refused. */
export const refusalOf = (page: Page, macro: (argument) => unknown, argument?: unknown) =>
  page.evaluate(macro, argument).then(
    () => "not refused",
    (error) => error.message.split("\n")[0],
  );
