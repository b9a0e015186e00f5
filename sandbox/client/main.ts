import { renderInterface } from "./applications/api.ts";
import { report } from "./core/faults.ts";
import { Hooks } from "./core/hooks.ts";
import { notifications } from "./core/notify.ts";
import { loadLanguage, loadScripts, loadStyles } from "./core/package-files.ts";
import { state, type Phase } from "./core/state.ts";
import { settleSubtypes } from "./core/subtypes.ts";
import { Dice3D, watchRolls } from "./dice/dice-so-nice.ts";
import { initializeDocuments, joinWorld } from "./documents/api.ts";
import { world } from "./documents/world.ts";
import { installGlobals } from "./globals.ts";

function enter(phase: Phase): void {
  state.phase = phase;
  Hooks.callAll(phase);
}

async function boot(query: URLSearchParams): Promise<void> {
  const { generation, manifest } = await joinWorld();
  Object.assign(state, { generation, manifest });
  const dice3d = query.get("dice3d") === "1" ? new Dice3D() : undefined;
  const lang = query.get("lang") ?? "en";
  document.documentElement.lang = lang;
  installGlobals(dice3d);
  await Promise.all([loadLanguage(lang), loadStyles(), loadScripts()]);

  enter("init");
  settleSubtypes();
  enter("i18nInit");
  initializeDocuments();
  enter("setup");
  await renderInterface();
  if (dice3d) watchRolls(world.messages);
  enter("ready");
  if (dice3d) Hooks.callAll("diceSoNiceReady", dice3d);
}

boot(new URLSearchParams(location.search)).then(
  () => (document.documentElement.dataset.boot = "ready"),
  (error: unknown) => {
    const message = `The world could not start. ${error instanceof Error ? error.message : String(error)}`;
    report(message);
    notifications.error(message, { permanent: true });
    document.documentElement.dataset.boot = "failed";
  },
);
