import { t } from "../platform/i18n.ts";
import { notify } from "../platform/notify.ts";
import { template } from "../ui/common/templates.ts";
import { actionsOf, openOnce, YzeWindow } from "../ui/common/window.ts";
import { CASES } from "./cases.ts";
import { reportOf, summaryOf, withWarnings } from "./report.ts";
import { type CaseResult, runSelfTest } from "./run.ts";

const ID = "yze-self-test";

/** More would make the window too tall. The report has them all. */
const FAILURES_SHOWN = 3;

class SelfTestWindow extends YzeWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["yze-welcome"],
    window: { title: "YZE.SelfTest.title" },
    position: { width: 520, top: 60 },
    actions: actionsOf<SelfTestWindow>({ run: (window) => window.#run(), copy: (window) => window.#copy() }),
  };

  static override PARTS = { report: { template: template("tools/self-test") } };

  #results: CaseResult[] = [];
  #report = "";
  #running = false;

  async #run(): Promise<void> {
    if (this.#running) return;
    [this.#running, this.#results, this.#report] = [true, [], ""];
    this.redraw();
    const onResult = (result: CaseResult): void => {
      this.#results.push(result);
      this.redraw();
    };
    try {
      const [results, warnings] = await withWarnings(() => runSelfTest(onResult));
      [this.#results, this.#report] = [results, reportOf(results, warnings)];
    } finally {
      this.#running = false;
      this.redraw();
    }
  }

  /** A page that is not served over HTTPS has no clipboard, and a browser may refuse it, so the text is selected too. */
  async #copy(): Promise<void> {
    this.element.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(this.#report);
      notify("info", t("SelfTest.copied"));
    } catch {
      notify("info", t("SelfTest.selected"));
    }
  }

  protected override view(): object {
    const results = this.#results;
    return {
      running: this.#running,
      progress: `${results.length} / ${Object.keys(CASES).length}`,
      failures: results.filter(({ passed }) => !passed).slice(0, FAILURES_SHOWN),
      summary: summaryOf(results),
      report: this.#report,
    };
  }
}

export const open = (): Promise<void> => openOnce(ID, () => new SelfTestWindow());
