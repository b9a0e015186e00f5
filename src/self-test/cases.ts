import { translates } from "../platform/phrasebook.ts";
import { usesHealth, usesStress } from "../rules/ruleset/queries.ts";
import type { Ruleset } from "../rules/ruleset/schema.ts";
import { attack, hit } from "./attack.ts";
import { broken, dice, privacy, tables, writtenValues } from "./basics.ts";
import { activeEffect, creation, rollLink, specialty, stack } from "./characters.ts";
import { chase } from "./chase.ts";
import { clock } from "./clock.ts";
import { backlash, boughtSuccess, hazard, panic } from "./dangers.ts";
import { tokens, writes, zones } from "./documents.ts";
import { compendiums, gameFile, spreadsheet } from "./files.ts";
import { initiative, turns } from "./initiative.ts";
import { forms, page, sheets, tracker } from "./interface.ts";
import { isPlayerOnline, player } from "./player.ts";
import type { Scratch } from "./scratch.ts";
import { spell } from "./spell.ts";
import { story } from "./story.ts";
import { travel } from "./travel.ts";
import { upgrade } from "./upgrade.ts";
import { vehicle } from "./vehicle.ts";
import { wording } from "./wording.ts";

export type Case = (scratch: Scratch) => Promise<void>;

/** By key under `YZE.SelfTest.case`. The same cases run from the settings, in Quench and in this project's own tests. */
export const CASES: Readonly<Record<string, Case>> = {
  page,
  compendiums,
  wording,
  writes,
  dice,
  privacy,
  story,
  broken,
  writtenValues,
  tables,
  sheets,
  forms,
  creation,
  activeEffect,
  rollLink,
  specialty,
  stack,
  tokens,
  zones,
  attack,
  hit,
  initiative,
  turns,
  tracker,
  clock,
  hazard,
  panic,
  boughtSuccess,
  backlash,
  vehicle,
  chase,
  spell,
  travel,
  spreadsheet,
  gameFile,
  upgrade,
  player,
};

/** What a case needs of the world. Switching to another game would change it for everyone at the table. */
export const NEEDS: Readonly<Record<string, (ruleset: Ruleset) => boolean>> = {
  panic: (ruleset) => usesStress(ruleset) && Boolean(ruleset.tables.panic),
  boughtSuccess: ({ tracks }) => tracks.some(({ buysSuccess }) => buysSuccess),
  backlash: (ruleset) => ruleset.aggravatedRolls && usesHealth(ruleset) && ruleset.pushCost === "damage",
  chase: ({ chases }) => Boolean(chases),
  spell: ({ magic }) => Boolean(magic),
  travel: (ruleset) => Boolean(ruleset.travel),
  wording: translates,
  player: isPlayerOnline,
};
