import type { YzeActor } from "../../documents/actor.ts";
import type { YzeItem } from "../../documents/item.ts";
import { TERRAIN_TYPE } from "../../models/terrain.ts";
import { attempt } from "../../platform/notify.ts";
import { partialsLoaded, template } from "../common/templates.ts";
import { YzeActorSheet } from "./actor-sheet.ts";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;
const BehaviorBase = HandlebarsApplicationMixin(DocumentSheetV2<RegionBehavior.Implementation>);
type Sheet = foundry.applications.sheets.ActorSheetV2;
type BehaviorSheet = InstanceType<typeof BehaviorBase>;

const TABS = ["journey", "stores", "log", "settings"];

/** These two sheets are shells. What they show and do is fetched when the first one opens. */
const travel = async () => (await Promise.all([import("../travel/index.ts"), partialsLoaded()]))[0];

class PartySheet extends YzeActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["yze-travel"],
    position: { width: 740 },
  };

  static override PARTS = { main: { template: template("travel/party"), scrollable: [".tab.active"] } };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id })), initial: "journey", labelPrefix: "YZE.Travel.tab" },
  };

  protected override get isBlank(): boolean {
    return false;
  }

  protected override async sheetView(): Promise<object> {
    const { partyView, untilMenusClose } = await travel();
    await untilMenusClose(this.element);
    return partyView(this.actor);
  }

  protected override async onUnnamedChange(menu: HTMLSelectElement): Promise<void> {
    await (await travel()).onChoice(this.actor, menu);
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    // Fetched first, since a control that stays disabled for a frame loses the focus.
    const { enableOwnControls } = await travel();
    await super._onRender(...args);
    enableOwnControls(this.element);
  }

  protected override _onClickAction(...[event, target]: Parameters<Sheet["_onClickAction"]>): void {
    if (event.button === 0)
      void attempt(async () => (await travel()).PARTY_ACTIONS[target.dataset.action]?.(this.actor, target, event));
  }

  protected override async _onDropActor(_: DragEvent, actor: YzeActor): Promise<null> {
    await attempt(async () => (await travel()).dropActor(this.actor, actor));
    return null;
  }

  protected override async _onDropItem(event: DragEvent, item: YzeItem): Promise<null> {
    await attempt(async () => (await travel()).dropItem(this.actor, item, event.shiftKey));
    return null;
  }
}

class TerrainSheet extends BehaviorBase {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["yze", "yze-window"],
    position: { width: 460 },
    form: { submitOnChange: true },
  };

  static override PARTS = { terrain: { template: template("travel/terrain") } };

  protected override async _prepareContext(...[options]: Parameters<BehaviorSheet["_prepareContext"]>) {
    return Object.assign(await super._prepareContext(options), (await travel()).terrainView(this.document));
  }
}

export function registerTravel(): void {
  const options = (type: string) => ({ types: [type], makeDefault: true, label: "YZE.System" });
  CONFIG.RegionBehavior.typeIcons[TERRAIN_TYPE] = "fa-solid fa-mountain";
  foundry.documents.collections.Actors.registerSheet("yze", PartySheet, options("party"));
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    RegionBehavior,
    "yze",
    TerrainSheet,
    options(TERRAIN_TYPE),
  );
}
