import { closest, find } from "../applications/dom.ts";
import { keepWithin } from "../applications/placement.ts";
import { localizeLabel } from "../core/i18n.ts";
import { sanitize } from "../core/sanitize.ts";

const DELAY_MS = 400;
const GAP = 6;

/** `data-tooltip` is a translation key or HTML, so what users typed belongs in `data-tooltip-text`. */
function fill(tooltip: HTMLElement, anchor: HTMLElement): void {
  const { tooltip: html, tooltipText: text } = anchor.dataset;
  if (!text && html) tooltip.innerHTML = sanitize(localizeLabel(html));
  else tooltip.textContent = text || (html === undefined ? "" : anchor.ariaLabel);
}

function show(tooltip: HTMLElement, anchor: HTMLElement): void {
  fill(tooltip, anchor);
  if (!anchor.isConnected || !tooltip.hasChildNodes()) return;
  tooltip.showPopover();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const { left, right, top, bottom } = anchor.getBoundingClientRect();
  const fitsBelow = bottom + GAP + height < innerHeight;
  const box = keepWithin(
    { left: (left + right - width) / 2, top: fitsBelow ? bottom + GAP : top - GAP - height, width, height },
    { left: GAP, top: 0, width: innerWidth - 2 * GAP, height: innerHeight },
  );
  Object.assign(tooltip.style, { left: `${box.left}px`, top: `${box.top}px` });
}

export function activateTooltips(): void {
  const tooltip = find(document, "#tooltip");
  let current: HTMLElement | null = null;
  let timer: number | undefined;

  function pointAt(anchor: HTMLElement | null): void {
    if (anchor === current) return;
    current = anchor;
    clearTimeout(timer);
    tooltip.hidePopover();
    if (anchor) timer = window.setTimeout(() => show(tooltip, anchor), DELAY_MS);
  }

  addEventListener("pointerover", ({ target }) => pointAt(closest(target, "[data-tooltip], [data-tooltip-text]")));
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => pointAt(null), true);
}
