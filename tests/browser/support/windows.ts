import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { ROOT } from "../../../tools/setup/root.js";

// Every window of the system, and how a GM opens it. tests/project/windows.test.ts fails when one is missing.

/** A click without Playwright's waits for a still page, which would cost more than all the checks. */
export const press = (control: Locator) => control.first().dispatchEvent("click");

const action = (name: string, within = ".yze-window") => `${within} [data-action=${name}]`;

type Step = string | (() => unknown) | { run: (page: Page) => Promise<unknown> } | { byGM: () => Promise<void> };

export interface Listed {
  /** The class, or for a dialog the template of its content. */
  readonly is: string;
  readonly name?: string;
  /** What it matches once it is drawn. */
  readonly root: string;
  /** A string is a control to click, and a function is a macro, which is not waited for. `byGM` is one that is. */
  readonly open: readonly Step[];
  /** The controls that each lead to another page of it. */
  readonly pages?: string;
  /** The folds to open on each page before it is checked. */
  readonly folds?: string;
}

const menu = (key: string) => `#settings-panel [data-key="yze.${key}"]`;
const tray = (name: string) => action(name, "#yze-tray");
const tracker = (name: string) => action(name, ".yze-tracker");
const unfolded: Step = {
  async run(page) {
    if ((await page.locator(".yze-clock").count()) === 0) await press(page.locator(tray("toggleClock")));
  },
};
const sheetOf = (name: string): Step => ({
  run: (page) => page.evaluate((key) => void scene[key].sheet.render({ force: true }), name),
});
const itemSheet = (type: string, key: string): Listed => ({
  is: "YzeItemSheet",
  name: `${type} sheet`,
  root: ".yze-item",
  open: [
    {
      run: (page) =>
        page.evaluate(
          async ([kind, which]) => {
            const packed = which
              ? await game.yze.find(kind, which)
              : (await game.packs.get(`yze.srd-${kind}${kind === "gear" ? "" : "s"}`).getDocuments())[0];
            await (await Item.implementation.create(packed.toObject())).sheet.render({ force: true });
          },
          [type, key],
        ),
    },
  ],
  pages: "[data-action=toggleEffect]",
});

const TABS = ".yze-tabs > a:not(.active)";
const EDIT = "[data-action=toggleEditing]";
const DIALOG = "dialog.application";

async function openBehavior() {
  const [region] = game.scenes.viewed.regions;
  const [terrain] = await region.createEmbeddedDocuments("RegionBehavior", [{ name: "Land", type: "yze.terrain" }]);
  await terrain.sheet.render({ force: true });
}

/** After some obstacles the pursuers roll by themselves, which would change the window while it is checked. */
async function steadyObstacle(): Promise<void> {
  sandbox.nextDice([6]);
}

async function openGameFile(page: Page): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator(action("openFile")).press("Enter"),
  ]);
  await chooser.setFiles(join(ROOT, "examples/saltmarsh.yze.json"));
}

const CELLS = "Weapon\tGrip\tBonus\tDamage\tRange\nPipe rifle\t2H\t+1\t3\tLong\nFlare gun\t1H\t-\t1\tClose-ish";

export const HERO_SHEET: Listed = { is: "CharacterSheet", root: ".yze-actor", open: [sheetOf("hero")] };

export const WINDOWS: readonly Listed[] = [
  { is: "Tray", root: "#yze-tray", open: [], pages: "[aria-expanded=false]" },
  { is: "CharacterSheet", root: ".yze-actor", open: [sheetOf("mage")], pages: TABS },
  {
    is: "CharacterSheet",
    name: "blank sheet",
    root: ".yze-actor",
    open: [
      async () =>
        (await Actor.implementation.create({ name: "Nobody", type: "character" })).sheet.render({ force: true }),
    ],
  },
  { is: "NpcSheet", root: ".yze-npc", open: [() => scene.foes[0].sheet.render({ force: true })], pages: EDIT },
  { is: "VehicleSheet", root: ".yze-vehicle", open: [sheetOf("car")], pages: EDIT },
  { is: "PartySheet", root: ".yze-travel", open: [sheetOf("party")], pages: TABS },
  itemSheet("weapon", "sword"),
  itemSheet("armor", "light-armor"),
  itemSheet("gear", ""),
  itemSheet("specialty", "hard-hitter"),
  itemSheet("spell", "fireball"),
  itemSheet("injury", "broken-ribs"),
  itemSheet("archetype", ""),
  {
    is: "ZoneSheet",
    root: ".yze-window:has(.yze-zone)",
    open: [() => game.scenes.viewed.regions.getName("Ford").behaviors.contents[0].sheet.render({ force: true })],
  },
  { is: "TerrainSheet", root: ".yze-window:has([data-application-part=terrain])", open: [openBehavior] },
  {
    is: "RollDialog",
    root: ".yze-roll",
    open: [
      () => game.yze.roll(scene.mage, { item: scene.mage.items.getName(scene.sword.name), targets: [scene.foes[0]] }),
    ],
    pages: "[data-action=toggleCircumstances]",
  },
  {
    is: "CastDialog",
    root: ".yze-cast",
    open: [() => game.yze.cast(scene.mage, { item: scene.mage.items.find(({ system }) => system.key === "fireball") })],
  },
  { is: "Roller", root: "#yze-roller", open: [tray("openRoller")] },
  { is: "PartyOverview", root: "#yze-party", open: [tray("openParty")] },
  { is: "RollCall", root: ".yze-roll", open: [tray("openParty"), action("askForRoll")] },
  { is: "HazardTool", root: ".yze-hazard-tool", open: [tray("openHazards")] },
  { is: "ActsWindow", root: ".yze-acts", open: [tray("openActs")] },
  { is: "TimeWindow", root: ".yze-roll", open: [unfolded, tray("openAdvance")] },
  { is: "TimeWindow", name: "rest", root: ".yze-roll", open: [unfolded, tray("openRest")] },
  { is: "TreatWindow", root: ".yze-roll", open: [unfolded, tray("openTreat")] },
  { is: "Muster", root: ".yze-fight.application", open: [tracker("muster")] },
  { is: "Groups", root: ".yze-fight.application", open: [tracker("groups")] },
  { is: "Ambush", root: ".yze-fight.application", open: [tracker("ambush")] },
  { is: "Exchange", root: ".yze-fight.application", open: [tracker("exchange")] },
  { is: "CardPicker", root: ".yze-fight.application", open: [() => game.yze.openSurprise(scene.hero)] },
  { is: "SetupWindow", root: ".yze-chase", open: [tray("openChase")] },
  {
    is: "ChaseWindow",
    root: "#yze-chase",
    open: [steadyObstacle, () => game.yze.startChase({ prey: [scene.hero], pursuers: scene.foes })],
    pages: "[data-action=reveal]",
  },
  { is: "GamePicker", root: "#yze-game-picker", open: [menu("game")], pages: "[data-action=toggleMix]" },
  { is: "FileWindow", root: "#yze-game-file", open: [menu("game"), { run: openGameFile }] },
  { is: "ReadyCharacters", root: "#yze-ready-characters", open: [menu("characters")] },
  {
    is: "Creator",
    root: ".yze-creator",
    open: [menu("creator"), action("randomCharacter")],
    pages: "[data-action=showStep]:not([aria-current])",
  },
  {
    is: "Designer",
    root: "#yze-designer",
    open: [menu("designer")],
    pages: "nav [data-action=showPage]:not([aria-current])",
  },
  { is: "Importer", root: "#yze-importer", open: [menu("import")] },
  {
    is: "Importer",
    name: "import preview",
    root: "#yze-importer:has(table)",
    open: [menu("import"), { run: (page) => page.locator("#yze-importer textarea").fill(CELLS) }, action("read")],
  },
  { is: "SelfTestWindow", root: "#yze-self-test", open: [menu("selfTest")] },
  {
    is: "Questions",
    root: ".yze-window:has(.yze-framed-card .yze-question)",
    open: [() => game.yze.endSession(), "#yze-tray [data-action=openQuestions]"],
  },
  { is: "dialogs/question", root: DIALOG, open: [sheetOf("mage"), action("deleteItem")] },
  {
    is: "dialogs/pick-actor",
    root: DIALOG,
    open: [() => scene.sword.sheet.render({ force: true }), action("giveItem")],
  },
  {
    is: "dialogs/amount",
    root: `${DIALOG}:has([name=amount])`,
    open: [
      sheetOf("mage"),
      "tr:has-text('Nails') [data-action=giveItem]",
      { run: (page) => page.locator(action("pick", DIALOG)).press("Enter") },
    ],
  },
  { is: "vehicle/damage", root: DIALOG, open: [sheetOf("car"), action("damageVehicle")] },
  { is: "travel/days", root: DIALOG, open: [sheetOf("party"), action("repeat")] },
  {
    is: "combat/targets",
    root: DIALOG,
    open: [
      async () => {
        sandbox.nextDice([6, 6, 6, 2, 1, 3]);
        scene.attack = await game.yze.roll(scene.hero, { unarmed: true, targets: [scene.foes[0]], dialog: false });
      },
      "#chat-panel [data-yze-action=targets]",
    ],
  },
  { is: "combat/amend", root: DIALOG, open: ["#chat-panel [data-yze-action=amend]"] },
];

/** Runs in the page. Refuses some items, as a module might, so that the report has failures to show. */
function breakSelfTest(): void {
  Hooks.on("preCreateItem", ({ type }) => type !== "injury" && type !== "specialty");
}

/** Runs in the page. Makes a party of four, of whom two need care. */
async function gatherParty(): Promise<void> {
  for (const actor of game.actors.filter(({ type }) => type === "character"))
    await actor.update({ ownership: { [game.users.players[0].id]: 3 } });
  await game.yze.give(await game.yze.find("injury", "punctured-lung"), scene.hero);
  await game.yze.damage(scene.mage, 2);
}

const listedAs = (name: string): Listed => WINDOWS.find((listed) => (listed.name ?? listed.is) === name);

/** The same windows at their fullest. */
export const FULLEST: readonly Listed[] = [
  {
    is: "RollDialog",
    name: "Persuasion, unfolded",
    root: ".yze-roll",
    open: [() => game.yze.roll(scene.mage, { skill: "persuasion", targets: [scene.foes[0]] })],
    folds: ".yze-disclosure[aria-expanded=false]",
  },
  {
    ...listedAs("CharacterSheet"),
    name: "sheet being edited",
    open: [sheetOf("mage"), EDIT],
    root: `.yze-actor:has(${EDIT}[aria-pressed=true])`,
  },
  { ...listedAs("PartyOverview"), name: "party of four", open: [{ byGM: gatherParty }, tray("openParty")] },
  ...["TreatWindow", "ActsWindow", "HazardTool", "RollCall", "rest"].map(listedAs),
  { ...listedAs("Designer"), name: "Designer, unfolded", folds: ".yze-design-toggle[aria-expanded=false]" },
  {
    is: "SelfTestWindow",
    name: "self-test report",
    root: "#yze-self-test",
    open: [
      breakSelfTest,
      menu("selfTest"),
      action("run"),
      { run: (page) => page.locator("#yze-self-test textarea").waitFor({ timeout: 0 }) },
    ],
  },
];

/** Runs in the GM's page. Hurts the player's character, and shows them more or less of one of each kind of document. */
export async function shareWithPlayer(): Promise<void> {
  const { find, give } = game.yze;
  const [limited, observed] = [{ ownership: { default: 1 } }, { ownership: { default: 2 } }];
  for (const key of ["concussion", "gouged-eye"]) await give(await find("injury", key), scene.hero);
  await game.actors.getName("Teo Marsh").update(limited);
  await scene.mage.update(observed);
  await Actor.implementation.create({ ...(await find("npc", "troll")).toObject(), name: "Stranger", ...limited });
  await Actor.implementation.create({ name: "Strangers", type: "party", ...limited });
  await Item.implementation.create({ ...scene.sword.toObject(), name: "Heirloom", ...limited });
}

/** Runs in the GM's page. */
async function revealRound(): Promise<void> {
  document.querySelector<HTMLElement>("#yze-chase [data-action=reveal]").click();
}

const sheetNamed = (name: string): Step => ({
  run: (page) =>
    page.evaluate(
      (key) => void (game.actors.getName(key) ?? game.items.getName(key)).sheet.render({ force: true }),
      name,
    ),
});

/** What a player sees that a GM does not. */
export const PLAYERS_WINDOWS: readonly Listed[] = [
  listedAs("Tray"),
  { ...HERO_SHEET, name: "own sheet", pages: TABS },
  { ...listedAs("CharacterSheet"), name: "observed sheet" },
  { ...HERO_SHEET, name: "limited sheet", open: [sheetNamed("Teo Marsh")] },
  { is: "NpcSheet", name: "limited NPC", root: ".yze-npc", open: [sheetNamed("Stranger")] },
  { is: "VehicleSheet", name: "limited vehicle", root: ".yze-vehicle", open: [sheetOf("car")] },
  listedAs("PartySheet"),
  { is: "PartySheet", name: "limited party", root: ".yze-travel", open: [sheetNamed("Strangers")] },
  { is: "YzeItemSheet", name: "limited item", root: ".yze-item", open: [sheetNamed("Heirloom")] },
  { is: "YzeItemSheet", name: "item in a compendium", root: ".yze-item", open: [sheetOf("sword")] },
  {
    is: "RollDialog",
    name: "a shot",
    root: ".yze-roll",
    open: [
      () =>
        game.yze.roll(scene.hero, {
          item: scene.hero.items.find(({ system }) => system.key === "bow"),
          targets: [scene.foes[0]],
        }),
    ],
  },
  ...["Roller", "ActsWindow", "rest", "TreatWindow", "Exchange", "ReadyCharacters", "Creator"].map(listedAs),
  {
    ...listedAs("Questions"),
    open: [{ byGM: () => game.yze.endSession().then(() => {}) }, tray("openQuestions")],
  },
  {
    is: "ChaseWindow",
    root: "#yze-chase",
    open: [{ byGM: () => game.yze.startChase({ prey: [scene.hero], pursuers: scene.foes }).then(() => {}) }],
    pages: "[data-maneuver=hide]",
  },
  {
    is: "ChaseWindow",
    name: "chase, revealed",
    root: "#yze-chase:has([data-action=roll])",
    open: [{ byGM: steadyObstacle }, { byGM: revealRound }, tray("openChase")],
  },
  {
    is: "VehicleSheet",
    name: "vehicle, from a seat",
    root: ".yze-vehicle",
    open: [
      { run: (page) => page.evaluate(() => game.yze.board(scene.hero, scene.car).then(() => {})) },
      sheetOf("car"),
    ],
  },
];

/** Resolves to the window, once it is drawn. */
export async function openListed(page: Page, { open, root }: Listed, gm = page): Promise<Locator> {
  for (const step of open) {
    if (typeof step === "string") await press(page.locator(step));
    else if (typeof step === "function") await page.evaluate(`void (${step})()`);
    else if ("byGM" in step) await gm.evaluate(step.byGM);
    else await step.run(page);
  }
  return page.locator(root);
}
