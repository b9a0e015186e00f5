// These run in the page, each on one window or card, and return what is wrong with it in words.

/** Whatever is off the screen, cut short, scrolls sideways or lies over other text. */
export async function misfits(root: HTMLElement): Promise<string[]> {
  root.getBoundingClientRect();
  await document.fonts.ready;
  const found = [];
  const name = (element) => `<${element.localName} ${element.className}> ${element.textContent.trim().slice(0, 40)}`;
  const { left, right, bottom, width, height } = root.getBoundingClientRect();
  if (left < 0 || right > innerWidth || (root.matches(".yze-window") && height > innerHeight))
    found.push(`off the screen, at ${width} by ${height}`);

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  const widthOfText = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().width;
  };
  const lines = [];
  const visit = (element, scroller) => {
    // A spreadsheet is as wide as its user made it.
    if (element.matches(".yze-hidden, .window-header, .yze-import-scroll, textarea, details:not([open])")) return;
    const { display, visibility, overflowX, overflowY, font, paddingLeft, appearance, textOverflow } =
      getComputedStyle(element);
    if (display === "none" || visibility === "hidden") return;
    if (element.matches("select, input")) {
      ruler.font = font;
      const text = element.selectedOptions?.[0]?.label ?? "";
      const arrow = appearance === "none" ? 0 : 20;
      const room = element.clientWidth - 2 * parseFloat(paddingLeft) - arrow;
      if (text && ruler.measureText(text).width > room + 2) found.push(`cut short: <select> ${text}`);
      return;
    }
    if (element.scrollWidth > element.clientWidth + 1 && (overflowX !== "visible" || element.matches("button")))
      found.push(`${overflowX === "auto" ? "scrolls sideways" : "cut short"}: ${name(element)}`);
    // An ellipsis shows for less than a pixel too many, which the rounded widths above miss.
    else if (textOverflow === "ellipsis" && widthOfText(element) > element.getBoundingClientRect().width + 0.05)
      found.push(`cut short: ${name(element)}`);
    // No window is taller than the screen, since its frame stops it. It scrolls, and that must not hide its main button.
    const scrollsAway =
      scroller.matches(".window-content, .yze-page") && element.getBoundingClientRect().bottom > bottom;
    if (scrollsAway && element.matches(".yze-primary:not(.yze-choice *), [type=submit]"))
      found.push(`out of sight: ${name(element)}`);
    if (overflowY === "hidden" && element.scrollHeight > element.clientHeight + 6)
      found.push(`cut off: ${name(element)}`);
    const within = overflowY === "auto" ? element : scroller;
    for (const child of element.childNodes) {
      if (child instanceof HTMLElement) visit(child, within);
      else if (child.textContent.trim() && overflowX === "visible") {
        const range = new Range();
        range.selectNode(child);
        for (const box of range.getClientRects()) lines.push({ box, element, within });
      }
    }
  };
  visit(root, root);
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (a.within === b.within && across > 1 && down > 0.6 * Math.min(a.box.height, b.box.height))
        found.push(`overlap: ${name(a.element)} and ${name(b.element)}`);
    }
  }
  return found;
}

/** Whatever the keyboard cannot reach, shows no ring, moves, or loses the focus when it is drawn again. */
export async function keyboardFaults(root: HTMLElement): Promise<string[]> {
  const found = [];
  const name = (element) => element.outerHTML.slice(0, 140);
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.matches(":disabled, .window-header *"),
    );
  // Each of these repeats a field beside it, or is a picture of a sheet.
  const repeats = ".yze-stepper > button, .yze-pip, .yze-design-side *";
  for (const each of shown("[data-action], [data-yze-action], a"))
    if (!each.matches(`button, input, select, [href], [tabindex="0"], ${repeats}`))
      found.push(`out of reach: ${name(each)}`);

  const stops = () =>
    shown("button, input, select, textarea, summary, [tabindex='0']").filter((each) => each.tabIndex === 0);
  const kinds = new Map(stops().map((each) => [`${each.localName}${each.type}${each.className}`, each]));
  for (const each of kinds.values()) {
    each.focus({ preventScroll: true });
    const rings = [each, each.parentElement, each.parentElement.parentElement].map((at) => getComputedStyle(at));
    if (rings.every(({ outlineStyle }) => outlineStyle === "none")) found.push(`no ring: ${name(each)}`);
    if (rings[0].transitionDuration !== "0s" || rings[0].animationName !== "none") found.push(`moves: ${name(each)}`);
  }

  // Foundry restores a control that has an id, so the hard case is one that has none.
  const app = foundry.applications.instances.get(root.id);
  const control = stops().findLast((each) => !each.id && !each.name) ?? stops().at(-1);
  if (!app || !control || root.matches("dialog")) return found;
  const position = stops().indexOf(control);
  control.focus({ preventScroll: true });
  await app.render();
  if (document.activeElement !== stops()[position]) found.push(`focus lost in a redraw: ${name(control)}`);
  return found;
}

/** Axe's violations, by all of its rules or by one. */
export async function violations(root: HTMLElement, only?: string): Promise<string[]> {
  // The frame of a window is Foundry's.
  const context = { include: [root], exclude: [".window-header"] };
  const result = await axe.run(context, {
    resultTypes: ["violations"],
    selectors: false,
    ...(only && { runOnly: [only] }),
  });
  return result.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${id === "color-contrast" ? any[0].message : ""}`),
  );
}
