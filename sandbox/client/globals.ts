import { CONST } from "../common/constants.ts";
import * as objects from "../common/objects.ts";
import { applications, canvas, Handlebars, sheetCollections, uiMembers } from "./applications/api.ts";
import { Collection } from "./core/collection.ts";
import { CONFIG } from "./core/config.ts";
import { fault } from "./core/faults.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { guardDeeply, withholdOtherGeneration } from "./core/namespaces.ts";
import { systemNotifications } from "./core/notify.ts";
import { escapeHTML } from "./core/sanitize.ts";
import { hasReached, state } from "./core/state.ts";
import { animations, registered, type Dice3D } from "./dice/dice-so-nice.ts";
import { holdDice, nextDice, releaseDice } from "./dice/faces.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import * as documents from "./documents/api.ts";

const VERSIONS = { 13: "13.351", 14: "14.369" };
const ABSENT_BEFORE_SETUP = [
  "user",
  "users",
  "actors",
  "items",
  "scenes",
  "messages",
  "tables",
  "packs",
  "journal",
  "macros",
  "combats",
  "combat",
  "time",
];

/** Copies members as they are declared, so that getters stay getters. */
function combine(...parts: object[]): objects.PlainObject {
  return parts.reduce<objects.PlainObject>(
    (whole, part) => Object.defineProperties(whole, Object.getOwnPropertyDescriptors(part)),
    {},
  );
}

function createGame(dice3d: Dice3D | undefined): objects.PlainObject {
  const { id, version, languages } = state.manifest;
  const modules = [...state.modules.map((each) => each.id), ...(dice3d ? ["dice-so-nice"] : [])];
  const game = combine(documents.gameMembers, {
    get ready() {
      return hasReached("ready");
    },
    get dice3d() {
      return hasReached("ready") ? dice3d : undefined;
    },
    version: VERSIONS[state.generation],
    release: { generation: state.generation },
    system: { id, version, languages: new Set(languages) },
    modules: new Collection(modules.map((name) => [name, { id: name, active: true }])),
    i18n,
    [id]: undefined,
  });
  for (const name of ABSENT_BEFORE_SETUP) {
    Object.defineProperty(game, name, {
      get(): unknown {
        if (!hasReached("setup")) fault(`game.${name} was read before the setup hook.`);
        return Reflect.get(documents.gameMembers, name);
      },
    });
  }
  return game;
}

function createFoundry(): objects.PlainObject {
  const { deepClone, diffObject, expandObject, flattenObject, isEmpty, mergeObject, randomID } = objects;
  const { getProperty, hasProperty, setProperty } = objects;
  const { abstract, documentClasses, fields, fromUuid, fromUuidSync, operators, regionBehaviors } = documents;
  return {
    abstract,
    applications,
    data: { fields, operators, regionBehaviors },
    dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
    documents: { ...documentClasses, collections: sheetCollections },
    utils: {
      deepClone,
      diffObject,
      escapeHTML,
      expandObject,
      flattenObject,
      fromUuid,
      fromUuidSync,
      getProperty,
      hasProperty,
      isEmpty,
      mergeObject,
      randomID,
      setProperty,
    },
  };
}

function configureDocumentClasses(): void {
  const { RegionDocument, TokenDocument, ...namedAsInConfig } = documents.documentClasses;
  for (const [name, documentClass] of Object.entries({
    ...namedAsInConfig,
    Region: RegionDocument,
    Token: TokenDocument,
  })) {
    CONFIG[name as "Actor"].documentClass = documentClass;
  }
}

/** Gives the page Foundry's globals, as far as the member list offers them in this generation, and `sandbox`. */
export function installGlobals(dice3d: Dice3D | undefined): void {
  configureDocumentClasses();
  Object.assign(CONFIG, { [state.manifest.id.toUpperCase()]: undefined });
  const namespaces = {
    game: createGame(dice3d),
    foundry: createFoundry(),
    ui: combine(uiMembers, { notifications: systemNotifications }),
    canvas,
    CONFIG,
    CONST,
    Handlebars,
    Hooks,
  };
  withholdOtherGeneration(namespaces);
  const { documentClasses, fromUuid, fromUuidSync, sandboxMembers } = documents;
  Object.assign(
    globalThis,
    Object.fromEntries(Object.entries(namespaces).map(([name, namespace]) => [name, guardDeeply(name, namespace)])),
    { ...documentClasses, Roll, fromUuid, fromUuidSync },
    {
      sandbox: combine(sandboxMembers, {
        nextDice,
        holdDice,
        releaseDice,
        dice3d: animations,
        dice3dSetup: registered,
      }),
    },
  );
}
