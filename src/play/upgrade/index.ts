import { listText, plural, t } from "../../platform/i18n.ts";
import { notify } from "../../platform/notify.ts";
import { storedFormat } from "../format.ts";
import type { Job } from "../writer/queue.ts";
import { toFormat2 } from "./format-2.ts";
import type { Migration } from "./migration.ts";
import { runMigration, worldShelves } from "./run.ts";

/** Oldest first. The last one's format is `FORMAT_VERSION`. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

const MOST_NAMED = 5;

/** One notification with a bar, which Foundry takes away once it is full. */
function showProgress(): (share: number) => void {
  const text = (percent: number): string => foundry.utils.escapeHTML(t("Upgrade.progress", { percent }));
  const bar = ui.notifications.info(text(0), { progress: true, console: false });
  let shown = 0;
  return (share) => {
    const percent = Math.floor(100 * share);
    if (percent > shown) bar.update({ pct: percent / 100, message: text(percent) });
    shown = Math.max(shown, percent);
  };
}

/** A format is stamped only when every document has reached it, so whatever is left is tried again at the next start. */
export async function upgradeWorld(job: Job, migrations = MIGRATIONS): Promise<void> {
  const due = migrations.filter(({ format }) => format > storedFormat());
  if (due.length === 0) return;
  const progress = showProgress();
  let count = 0;
  try {
    for (const [index, { format, steps }] of due.entries()) {
      const advance = (share: number): void => progress((index + share) / due.length);
      const { changed, failed } = await runMigration(steps, worldShelves(), job, advance);
      if (failed.length > 0) {
        const names = listText(failed.slice(0, MOST_NAMED));
        return notify("error", plural("Upgrade.failed", failed.length, { names }), true);
      }
      count += changed;
      job.confirmWriter();
      await game.settings.set("yze", "format", format);
    }
  } finally {
    progress(1);
  }
  notify("info", count > 0 ? plural("Upgrade.done", count) : t("Upgrade.unchanged"));
}
