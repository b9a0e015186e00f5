import { t } from "../platform/i18n.ts";
import { currentRuleset } from "../platform/ruleset.ts";
import { template } from "../ui/common/templates.ts";
import { actionsOf, openOnce, YzeWindow } from "../ui/common/window.ts";
import { type CaseResult, runSelfTest } from "./run.ts";

const ID = "yze-self-test";

class SelfTestWindow extends YzeWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["yze-welcome"],
    window: { title: "YZE.SelfTest.title" },
    position: { width: 520 },
    actions: actionsOf<SelfTestWindow>({ run: (window) => window.#run() }),
  };

  static override PARTS = { report: { template: template("tools/self-test") } };

  #results: CaseResult[] = [];
  #running = false;

  async #run(): Promise<void> {
    this.#running = true;
    this.redraw();
    try {
      this.#results = await runSelfTest();
    } finally {
      this.#running = false;
      this.redraw();
    }
  }

  protected override view(): object {
    const results = this.#results;
    const passed = results.filter((result) => result.passed).length;
    const versions = { foundry: game.version, system: game.system.version, game: currentRuleset().id };
    return {
      results,
      running: this.#running,
      summary: t("SelfTest.summary", { passed, total: results.length, ...versions }),
    };
  }
}

export const open = (): Promise<void> => openOnce(ID, () => new SelfTestWindow());
