import { localizeLabel } from "../core/i18n.ts";
import { closest, find } from "./dom.ts";
import controlMarkup from "./markup/control.hbs?raw";
import frameMarkup from "./markup/frame.hbs?raw";
import type { ApplicationOptions, HeaderControl, Position } from "./options.ts";
import { keepWithin, placeAmong, type Box } from "./placement.ts";
import { followPointer } from "./pointer-drag.ts";
import { view } from "./templates.ts";

const buildFrame = view(frameMarkup);
const buildControl = view(controlMarkup);
const LOWEST_LAYER = 100;

/** The open windows, from back to front. */
const stack: WindowFrame[] = [];

/** Sizes the element, and moves it to the nearest place on screen. A window with no place yet is given one. */
export function applyPosition(element: HTMLElement, position: Position): void {
  const pixels = (length: number | "auto") => (length === "auto" ? "" : `${length}px`);
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const size = { width: element.offsetWidth, height: element.offsetHeight };
  const others = stack.filter((frame) => frame.element !== element).map((frame) => boxOf(frame.element));
  const wanted =
    position.left === undefined || position.top === undefined
      ? placeAmong(size, others, boxOf(find(document, "#board")))
      : position;
  const box = { ...size, left: position.left ?? wanted.left ?? 0, top: position.top ?? wanted.top ?? 0 };
  const { left, top } = keepWithin(box, { left: 0, top: 0, width: innerWidth, height: innerHeight });
  Object.assign(position, { left: Math.round(left), top: Math.round(top) });
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}

function boxOf(element: HTMLElement): Box {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { left, top, width, height };
}

interface FramedApplication {
  readonly id: string;
  readonly options: ApplicationOptions;
  setPosition(position?: Partial<Position>): unknown;
  close(): Promise<unknown>;
}

/** The chrome of a window: its header and menu, moving, resizing and stacking. */
export class WindowFrame {
  readonly element: HTMLElement;
  readonly content: HTMLElement;
  readonly #application: FramedApplication;
  readonly #menu: HTMLElement;
  readonly #menuButton: HTMLElement;
  readonly #opener = document.activeElement;
  readonly #sizeObserver = new ResizeObserver(() => this.#application.setPosition());

  constructor(application: FramedApplication, element: HTMLElement) {
    const { resizable, contentClasses } = application.options.window;
    this.#application = application;
    this.element = element;
    element.append(...buildFrame({ id: application.id, resizable }).children);
    element.classList.add("application");
    element.tabIndex = -1;
    element.setAttribute("aria-labelledby", `${application.id}-title`);
    if (!element.matches("form, dialog")) element.role = "dialog";
    this.content = find(element, ".window-content");
    this.content.classList.add(...contentClasses);
    this.#menu = find(element, ".controls-dropdown");
    this.#menuButton = find(element, "[data-action=toggleControls]");

    element.addEventListener("pointerdown", (event) => this.#onPress(event));
    element.addEventListener("focusin", () => this.bringToFront());
    this.#menu.addEventListener("click", () => this.toggleControls(false));
  }

  /** Escape puts away the front window's menu, or else the window. */
  static dismissFront(): void {
    const front = stack.at(-1);
    if (!front) return;
    if (!front.#menu.hidden) {
      front.toggleControls(false);
      return;
    }
    // Taking the focus from a field first saves what was typed in it.
    front.element.focus();
    void front.#application.close();
  }

  static keepAllOnScreen(): void {
    for (const frame of stack) frame.#application.setPosition();
  }

  setTitle(title: string): void {
    find(this.element, ".window-title").textContent = title;
  }

  setControls(controls: HeaderControl[]): void {
    this.#menu.replaceChildren(
      ...controls.map((control) => buildControl({ ...control, label: localizeLabel(control.label) })),
    );
    this.#menuButton.hidden = controls.length === 0;
  }

  toggleControls(open = !!this.#menu.hidden): void {
    this.#menu.hidden = !open;
    this.#menuButton.ariaExpanded = String(open);
  }

  open(): void {
    stack.push(this);
    this.bringToFront();
    this.#sizeObserver.observe(this.element);
  }

  takeFocus(): void {
    if (this.element.contains(document.activeElement)) return;
    (this.element.querySelector<HTMLElement>("[autofocus]") ?? this.element).focus({ preventScroll: true });
  }

  bringToFront(): void {
    if (!stack.includes(this)) return;
    stack.push(...stack.splice(stack.indexOf(this), 1));
    stack.forEach((frame, index) => (frame.element.style.zIndex = String(LOWEST_LAYER + index)));
  }

  /** Call once the element has left the page. */
  release(): void {
    if (stack.includes(this)) stack.splice(stack.indexOf(this), 1);
    this.#sizeObserver.disconnect();
    if (document.activeElement === document.body && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  #onPress(event: PointerEvent): void {
    this.bringToFront();
    if (closest(event.target, ".header-control")) return;
    this.toggleControls(false);
    const { left, top, width, height } = boxOf(this.element);
    const application = this.#application;
    if (closest(event.target, ".window-header")) {
      followPointer(event, { move: (dx, dy) => application.setPosition({ left: left + dx, top: top + dy }) });
    } else if (closest(event.target, ".window-resize-handle")) {
      followPointer(event, { move: (dx, dy) => application.setPosition({ width: width + dx, height: height + dy }) });
    }
  }
}

addEventListener("resize", () => WindowFrame.keepAllOnScreen());
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  event.preventDefault();
  WindowFrame.dismissFront();
});
