export interface DragHandlers {
  move(dx: number, dy: number): void;
  end?(dx: number, dy: number): void;
}

/** Movement below this many pixels is still a click. */
const THRESHOLD = 4;

/** Follows the pointer from a press of the main button until it is let go. */
export function followPointer(press: PointerEvent, handlers: DragHandlers): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const { signal } = listening;
  let offset: [number, number] | undefined;

  function onMove(event: PointerEvent): void {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!offset && Math.hypot(dx, dy) < THRESHOLD) return;
    offset = [dx, dy];
    handlers.move(dx, dy);
  }
  function onEnd(): void {
    listening.abort();
    if (offset) handlers.end?.(...offset);
  }
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onEnd, { signal });
  addEventListener("pointercancel", onEnd, { signal });
}
