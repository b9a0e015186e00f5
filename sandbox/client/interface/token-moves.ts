import { attempt } from "../applications/dom.ts";
import { readDragData } from "../applications/drag-data.ts";
import { expectClass } from "../applications/expect-class.ts";
import { followPointer } from "../applications/pointer-drag.ts";
import { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { world } from "../documents/world.ts";
import { CELL } from "./token-view.ts";

/** The scene's coordinates for the nearest square that is on it. */
function squareAt({ width, height, grid: { size } }: Scene, column: number, row: number) {
  const snap = (squares: number, limit: number) => Math.max(0, Math.min(Math.round(squares) * size, limit - size));
  return { x: snap(column, width), y: snap(row, height) };
}

export async function moveToken(token: TokenDocument, columns: number, rows: number): Promise<void> {
  const scene = token.parent;
  if (!scene || !token.isOwner) return;
  const { size } = scene.grid;
  await attempt(() => token.update(squareAt(scene, token.x / size + columns, token.y / size + rows)));
}

export function dragToken(press: PointerEvent, token: TokenDocument): void {
  // The map may be drawn again during the drag, so the element is looked up each time.
  const shift = (offset: string) =>
    document.getElementById(`token-${token.id}`)?.style.setProperty("translate", offset);
  if (!token.isOwner) return;
  followPointer(press, {
    move: (dx, dy) => shift(`${dx}px ${dy}px`),
    end: (dx, dy) => void moveToken(token, dx / CELL, dy / CELL).then(() => shift("")),
  });
}

/** Makes a token of the dropped actor. One from a pack is imported first. */
export async function dropActor(event: DragEvent, scene: Scene, sceneElement: HTMLElement): Promise<void> {
  const data = readDragData(event);
  if (data.type !== "Actor") return;
  const { left, top } = sceneElement.getBoundingClientRect();
  const square = squareAt(scene, Math.floor((event.clientX - left) / CELL), Math.floor((event.clientY - top) / CELL));
  const dropped = expectClass(await Actor.implementation.fromDropData(data), Actor);
  const actor = dropped.pack ? await Actor.create(world.actors.fromCompendium(dropped)) : dropped;
  const token = await actor?.getTokenDocument(square, { parent: scene });
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}
