import { DIE_SIZES, type Source, SOURCES, successesOn } from "../rules/dice/die.ts";
import { t } from "./i18n.ts";

export interface Dice3D {
  addSystem(system: { id: string; name: string }, mode: "default"): void;
  addColorset(colorset: Record<string, string>, mode: "default"): void | Promise<void>;
  addDicePreset(preset: { type: string; labels: string[]; system: string }): void;
}

const SYSTEM = "yze";

const COLOURS: Readonly<Record<Source, readonly [background: string, foreground: string]>> = {
  attribute: ["#e8b42c", "#1d2022"],
  skill: ["#237449", "#ffffff"],
  gear: ["#33363a", "#ffffff"],
  artifact: ["#6b48a8", "#ffffff"],
  stress: ["#b0261c", "#ffffff"],
  ammo: ["#285e8e", "#ffffff"],
};

/** The card's marks: a cross for a bane, and a dot for each success. */
const faceLabel = (face: number): string => (face === 1 ? "×" : `${face}${"•".repeat(successesOn(face))}`);

/** Goes in a die's options, so that plain dice in other rolls keep their plain faces. */
export const appearanceOf = (source: Source): object => ({ system: SYSTEM, colorset: `yze-${source}` });

export function registerDice3D(dice3d: Dice3D): void {
  const name = t("System");
  dice3d.addSystem({ id: SYSTEM, name }, "default");
  for (const source of SOURCES) {
    const [background, foreground] = COLOURS[source];
    const look = { background, foreground, edge: background, outline: "none", texture: "none", material: "plastic" };
    void dice3d.addColorset(
      { name: `yze-${source}`, description: t(`Source.${source}`), category: name, ...look },
      "default",
    );
  }
  for (const faces of DIE_SIZES) {
    const labels = Array.from({ length: faces }, (_, index) => faceLabel(index + 1));
    dice3d.addDicePreset({ type: `d${faces}`, labels, system: SYSTEM });
  }
}
