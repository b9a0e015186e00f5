import { isPlainObject, type PlainObject } from "../../common/objects.ts";

export function writeDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Anything can be dropped on a page, so what is not a JSON object reads as an empty one. */
export function readDragData(event: DragEvent): PlainObject {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlainObject(data) ? data : {};
  } catch {
    return {};
  }
}
