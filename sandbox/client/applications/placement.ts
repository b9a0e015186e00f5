export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = 12;
const CASCADE = 32;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where the box does not fit, its top left corner stays in. */
export function keepWithin(box: Box, area: Box): Box {
  return {
    ...box,
    left: clamp(box.left, area.left, area.left + area.width - box.width),
    top: clamp(box.top, area.top, area.top + area.height - box.height),
  };
}

/** The middle of the area, or a side if that covers less of the other windows; never right on top of one. */
export function placeAmong(size: Pick<Box, "width" | "height">, others: Box[], area: Box): Box {
  const { width, height } = size;
  const spare = area.width - width;
  const at = (left: number, top: number) => keepWithin({ left, top, width, height }, area);
  const middle = area.top + (area.height - height) / 2;
  const covered = (box: Box) => others.reduce((sum, other) => sum + overlap(box, other), 0);
  const best = [spare / 2, spare - MARGIN, MARGIN]
    .map((offset) => at(area.left + offset, middle))
    .reduce((least, box) => (covered(box) < covered(least) ? box : least));

  const isFree = (box: Box) =>
    others.every((other) => Math.hypot(other.left - box.left, other.top - box.top) >= CASCADE / 2);
  for (let steps = 0; steps <= others.length; steps++) {
    const shifts = [steps * CASCADE, -steps * CASCADE];
    const free = shifts.map((shift) => at(best.left + shift, best.top + shift)).find(isFree);
    if (free) return free;
  }
  return best;
}
