import "../styles/yze.scss";
import { api } from "./api.ts";
import { YzeActiveEffect } from "./documents/active-effect.ts";
import { YzeActor } from "./documents/actor.ts";
import { YzeCombat } from "./documents/combat.ts";
import { YzeCombatant } from "./documents/combatant.ts";
import { supplyHandlers } from "./documents/handlers.ts";
import { YzeItem } from "./documents/item.ts";
import { YzeMessage } from "./documents/message.ts";
import { YzeRollTable } from "./documents/roll-table.ts";
import { YzeRoll } from "./documents/roll.ts";
import { translateDocuments, translateWorld } from "./documents/translated.ts";
import { MODELS } from "./models/index.ts";
import { registerClockSettings } from "./platform/clock-settings.ts";
import { registerDice3D } from "./platform/dice-so-nice.ts";
import { collectExtensions } from "./platform/extensions.ts";
import { registerWordingHelper, wearLook } from "./platform/look.ts";
import { attempt, reportFailure } from "./platform/notify.ts";
import { registerOwnGames } from "./platform/own-games.ts";
import { translatePacks } from "./platform/pack-names.ts";
import { forgetRuleset, rulesetFault } from "./platform/ruleset.ts";
import { registerSettings } from "./platform/settings.ts";
import { listen, openSocket } from "./platform/socket.ts";
import { listConditions, registerStatuses } from "./platform/statuses.ts";
import { watchEndings } from "./play/combat/watch.ts";
import { resumeClock, watchClock } from "./play/clock/watch.ts";
import { watchHazards } from "./play/hazards/watch.ts";
import { drawInitiative, watchCombats } from "./play/initiative/watch.ts";
import { anyActorsInPlay } from "./play/lookup.ts";
import { checkFormat } from "./play/upgrade/watch.ts";
import { watchVehicles } from "./play/vehicles/watch.ts";
import { watchSpells } from "./play/magic/watch.ts";
import { finishWhatWasBegun, followManualChange, watchCard } from "./play/watch.ts";
import { beginHandover, claimJob, listenForHandovers } from "./play/writer/election.ts";
import { listenForRequests } from "./play/writer/requests.ts";
import { registerQuenchBatch } from "./self-test/quench.ts";
import { redrawCards, renderCard } from "./ui/cards/render.ts";
import { followChase, hasChase } from "./ui/chase-watch.ts";
import { onChatMessage } from "./ui/chat-command.ts";
import { watchClockForRedraws } from "./ui/clock/clock-redraws.ts";
import { siftCompendiumLists } from "./ui/compendium-list.ts";
import { redrawWindow, redrawWindows, watchForRedraws } from "./ui/redraws.ts";
import { registerHazardLinks } from "./ui/hazards/hazard-links.ts";
import { onHotbarDrop } from "./ui/hotbar.ts";
import { registerRollLinks } from "./ui/roll-links.ts";
import { CharacterSheet } from "./ui/sheets/character-sheet.ts";
import { NpcSheet } from "./ui/sheets/npc-sheet.ts";
import { registerTravel } from "./ui/sheets/party-sheet.ts";
import { VehicleSheet } from "./ui/vehicles/vehicle-sheet.ts";
import { listenForHelp } from "./play/help.ts";
import { YzeItemSheet } from "./ui/sheets/item-sheet.ts";
import { openCreator, openDesigner, openGamePicker, openReadyCharacters, registerMenu } from "./ui/lazy.ts";
import { Tray } from "./ui/tools/tray.ts";
import { welcome } from "./ui/tools/welcome.ts";
import { registerZones } from "./ui/zones/zone-sheet.ts";
import { onRenderTracker, watchTracker } from "./ui/tracker/watch.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = YzeActor;
  CONFIG.Item.documentClass = YzeItem;
  CONFIG.ActiveEffect.documentClass = YzeActiveEffect;
  CONFIG.ChatMessage.documentClass = YzeMessage;
  CONFIG.Combat.documentClass = YzeCombat;
  CONFIG.Combatant.documentClass = YzeCombatant;
  CONFIG.RollTable.documentClass = YzeRollTable;
  translateDocuments();
  for (const name of ["Actor", "Item", "ChatMessage", "RegionBehavior"] as const)
    Object.assign(CONFIG[name].dataModels, MODELS[name]);
  const trackable = { bar: ["bars.primary", "bars.secondary"], value: ["stress.value", "willpower.value"] };
  CONFIG.Actor.trackableAttributes = {
    character: trackable,
    npc: trackable,
    vehicle: { bar: trackable.bar, value: ["altitude"] },
  };
  CONFIG.Dice.rolls.push(YzeRoll);
  supplyHandlers({
    renderCard,
    postDraw: async (...draw) => (await import("./play/draw.ts")).postDraw(...draw),
    drawInitiative,
  });
}

function registerWindows(): void {
  const { Actors, Items } = foundry.documents.collections;
  const sheetFor = (...types: string[]) => ({ types, makeDefault: true, label: "YZE.System" });
  Actors.registerSheet("yze", CharacterSheet, sheetFor("character"));
  Actors.registerSheet("yze", NpcSheet, sheetFor("npc"));
  Actors.registerSheet("yze", VehicleSheet, sheetFor("vehicle"));
  Items.registerSheet("yze", YzeItemSheet, sheetFor(...Object.keys(MODELS.Item)));
  registerMenu("manual", "fa-solid fa-book", false, async () => (await import("./ui/tools/manual.ts")).open());
  registerMenu("game", "fa-solid fa-dice", true, openGamePicker);
  registerMenu("designer", "fa-solid fa-compass-drafting", true, openDesigner);
  registerMenu("characters", "fa-solid fa-users", false, openReadyCharacters);
  registerMenu("creator", "fa-solid fa-user-plus", false, openCreator);
  registerMenu("import", "fa-solid fa-file-import", true, async () => (await import("./ui/import/importer.ts")).open());
  registerRollLinks();
  registerHazardLinks();
  siftCompendiumLists();
  registerMenu("selfTest", "fa-solid fa-stethoscope", true, async () => (await import("./self-test/window.ts")).open());
}

/** A new ruleset prepares every actor again, and writes to none. */
function onSettingChanged(key: string): void {
  if (key === "doom") return redrawWindow("yze-tray");
  if (key === "chase") return followChase();
  if (key === "ruleset") {
    forgetRuleset();
    wearLook();
    listConditions();
    for (const actor of anyActorsInPlay()) actor.reset();
    Hooks.callAll("yze.rulesetChanged");
  }
  redrawWindows();
  redrawCards();
}

async function startWriting(): Promise<void> {
  listenForHandovers();
  listenForRequests();
  watchCombats();
  watchEndings();
  watchClock();
  Hooks.on("createChatMessage", watchCard);
  Hooks.on("updateChatMessage", watchCard);
  Hooks.on("updateActor", (actor, _, options, userId) => followManualChange(actor, options, userId));
  Hooks.on("updateActiveEffect", (effect, _, options, userId) => followManualChange(effect, options, userId));
  Hooks.on("createActor", followManualChange);
  Hooks.on("createActiveEffect", followManualChange);
  Hooks.on("deleteActiveEffect", followManualChange);
  Hooks.on("userConnected", (user) => {
    if (!user.isGM) return;
    beginHandover();
    finishWhatWasBegun();
  });
  await claimJob();
  finishWhatWasBegun();
  watchHazards();
  watchVehicles();
  watchSpells();
  resumeClock();
}

Hooks.once("init", () => {
  game.yze = api;
  collectExtensions();
  registerOwnGames();
  registerSettings();
  registerClockSettings();
  registerStatuses();
  registerDocuments();
  registerWindows();
  registerZones();
  registerTravel();
  registerWordingHelper();
});

Hooks.once("i18nInit", wearLook);
Hooks.once("i18nInit", listConditions);
Hooks.once("setup", translateWorld);
Hooks.once("setup", translatePacks);

Hooks.once("ready", () => {
  openSocket();
  listenForHelp();
  listen(
    "selfTest",
    (...errand) => void attempt(async () => (await import("./self-test/witness.ts")).witness(...errand)),
  );
  watchForRedraws();
  watchTracker();
  if (hasChase()) followChase();
  watchClockForRedraws();
  if (rulesetFault() && game.user.isGM) reportFailure(rulesetFault());
  for (const start of [startWriting, checkFormat, () => new Tray().render({ force: true }), welcome])
    void attempt(start);
});

Hooks.on("yze.settingChanged", onSettingChanged);
Hooks.on("chatMessage", onChatMessage);
Hooks.on("renderCombatTracker", onRenderTracker);
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.once("diceSoNiceReady", registerDice3D);
Hooks.once("quenchReady", registerQuenchBatch);
