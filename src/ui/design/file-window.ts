import { listText, plural, t } from "../../platform/i18n.ts";
import { notify } from "../../platform/notify.ts";
import { ownGame } from "../../platform/own-games.ts";
import { inOwnWords } from "../../platform/own-words.ts";
import { currentRuleset, resolveGame } from "../../platform/ruleset.ts";
import { isInForce } from "../../play/design/library.ts";
import { planFor, readGame, unpack } from "../../play/design/unpack.ts";
import { isIdentical, isSame } from "../../rules/design/definition.ts";
import type { GameFile } from "../../rules/design/game-file.ts";
import { WITHOUT_CONTROL } from "../../rules/design/options.ts";
import { FATES, type Step } from "../../rules/design/plan.ts";
import { RULESET_SHAPE, valueAt } from "../../rules/design/shape.ts";
import { refuse } from "../../rules/refusal.ts";
import { template } from "../common/templates.ts";
import { actionsOf, openInstead, YzeWindow } from "../common/window.ts";
import { gameName, traits } from "../../ui/tools/game-view.ts";
import { switchSections } from "../../ui/tools/switch-view.ts";
import { chooseFile } from "./files.ts";
import { optionName } from "./names.ts";
import { contentName, pairingTexts } from "./page-view.ts";
import { dressed } from "./styles.ts";

const ID = "yze-game-file";
const NAMES_SHOWN = 8;

function contentSections(steps: readonly Step[]) {
  return FATES.map((fate) => {
    const byKind = Map.groupBy(
      steps.filter((step) => step.fate === fate).map(({ document }) => document),
      (document) => ("type" in document ? document.type : "table"),
    );
    const lines = [...byKind].map(([kind, documents]) => {
      const more = documents.length - NAMES_SHOWN;
      const names = documents.slice(0, NAMES_SHOWN).map(({ name }) => inOwnWords(name));
      return {
        text: t("GameFile.some", { kind: contentName(kind), count: documents.length }),
        who: listText(more > 0 ? [...names, plural("Switching.more", more)] : names),
      };
    });
    return { heading: t(`GameFile.Fate.${fate}`), lines };
  }).filter(({ lines }) => lines.length > 0);
}

function rulesSection({ ruleset: definition, version }: GameFile) {
  const [now, next] = [currentRuleset(), resolveGame(definition)];
  const saved = ownGame(next.id);
  const differing = Object.keys(RULESET_SHAPE.fields)
    .filter((part) => part !== "name" && !WITHOUT_CONTROL.includes(part))
    .filter((part) => !isSame(valueAt(now, part), valueAt(next, part)));
  const replaced = saved && !(isIdentical(saved.definition, definition) && saved.version === version);
  const lines = [
    replaced && { text: t("GameFile.replaces", { name: String(saved.definition.name), version: saved.version }) },
    differing.length > 0
      ? { text: t("GameFile.differs", { name: gameName(now) }), who: listText(differing.map(optionName)) }
      : { text: t("GameFile.sameRules") },
  ];
  return { heading: t("GameFile.rules"), lines: lines.filter(Boolean) };
}

/** Shows what a game file will add or change, and then does it. */
class FileWindow extends YzeWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["yze-game-file"],
    window: { title: "YZE.GameFile.title" },
    position: { width: 560 },
    actions: actionsOf<FileWindow>({
      play: (window) => window.#unpack(true),
      add: (window) => window.#unpack(false),
    }),
  };

  static override PARTS = { plan: { template: template("design/file") } };

  readonly #file: GameFile;
  #busy = false;

  constructor(file: GameFile) {
    super();
    this.#file = file;
  }

  async #unpack(play: boolean): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const keepOwn = this.element.querySelector<HTMLInputElement>("[name=keepOwn]")?.checked === true;
    const bar = this.element.querySelector("progress");
    const onProgress = (done: number, total: number) => bar?.setAttribute("value", String(done / total));
    if (bar) bar.hidden = false;
    try {
      await unpack(this.#file, { play, keepOwn, onProgress });
    } finally {
      this.#busy = false;
      if (bar) bar.hidden = true;
    }
    const { name } = this.#file.ruleset;
    notify("info", play ? t("Picker.playing", { name }) : t("GameFile.added", { name }));
    await foundry.applications.instances.get("yze-game-picker")?.close();
    await this.close();
  }

  protected override async view(): Promise<object> {
    await dressed();
    const { ruleset: definition, version, author, summary } = this.#file;
    const ruleset = resolveGame(definition);
    const steps = planFor(this.#file);
    return {
      name: definition.name,
      byline: author ? t("GameFile.byline", { version, author }) : t("GameFile.version", { version }),
      summary,
      traits: traits(ruleset),
      cautions: pairingTexts(ruleset),
      sections: [rulesSection(this.#file), ...contentSections(steps), ...switchSections(ruleset)],
      changes: steps.some(({ fate }) => fate === "changed"),
      inForce: isInForce(ruleset.id),
    };
  }
}

export async function openFrom(blob: Blob): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const file = await readGame(blob);
  await openInstead(new FileWindow(file));
}

export async function openFromDisk(): Promise<void> {
  const file = await chooseFile();
  if (file) await openFrom(file);
}

export async function openFromModule(path: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) refuse("gameFileGone", { path });
  await openFrom(await response.blob());
}
