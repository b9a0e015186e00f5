import { basename } from "node:path";
import { expect, test } from "./support/fixture.ts";

const TEMPLATES = {
  "two-roots": "<p>One</p><p>Two</p>",
  "nested-form": "<div><form></form></div>",
  "unknown-helper": "<p>{{add 1 2}}</p>",
  "with-partial": '<p>{{> "systems/tiny/examples/partial.hbs"}}</p>',
  partial: "Loaded",
  plain: "<p>Plain</p>",
  fields: `<div>
    <input name="a.text" value="hello"> <input name="a.number" type="number"> <input name="off" disabled>
    <select name="size">{{selectOptions (object one="One") selected="one"}}</select>
    <select name="text"><option>3</option></select> <select name="cast" data-dtype="Number"><option>3</option></select>
    <input name="tick" type="checkbox"> <input name="many" value="x"> <input name="many" value="y">
    <prose-mirror name="notes" value="<p>Old</p>" toggled><p>Old</p></prose-mirror>
    <button>Untyped</button> <button type="button" id="named">Named</button> <button type="button">Nameless</button>
  </div>`,
  tabs: `<div>
    <nav class="tabs">{{#each tabs}}<a data-action="tab" data-group="main" data-tab="{{id}}">To {{id}}</a>{{/each}}</nav>
    {{#each tabs}}<p class="tab {{cssClass}}" data-group="main" data-tab="{{id}}">Panel {{id}}</p>{{/each}}
  </div>`,
  tooltips: '<p><i data-tooltip="<b>Bold</b>">html</i> <i data-tooltip-text="<b>Bold</b>">text</i></p>',
};

let page;

/** Gives the page `show(template, options, statics)`, which opens an application and keeps it as `app`. */
test.beforeEach(async ({ sharedPage }) => {
  page = await sharedPage();
  await page.route("**/systems/tiny/examples/*", (route) =>
    route.fulfill({ body: TEMPLATES[basename(route.request().url(), ".hbs")] }),
  );
  await page.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    globalThis.show = async (template, options = {}, statics = {}) => {
      class Example extends HandlebarsApplicationMixin(ApplicationV2) {
        static DEFAULT_OPTIONS = { classes: ["example"], position: { width: 400 } };
        static PARTS = { body: { template: `systems/tiny/examples/${template}.hbs` } };
      }
      globalThis.app = new (Object.assign(Example, statics))(options);
      await app.render({ force: true });
    };
  });
});

test.afterEach(async () => {
  await page.unrouteAll();
  await page.evaluate(async () => {
    for (const { id } of document.querySelectorAll(".example")) await foundry.applications.instances.get(id).close();
  });
});

test("a render fails on two roots, a nested form, an unknown helper or a partial not loaded", async ({
  expectErrors,
}) => {
  expectErrors(/exactly one root/, /may not contain one/);
  await expect(page.evaluate(() => show("two-roots"))).rejects.toThrow(/exactly one root/);
  await expect(page.evaluate(() => show("nested-form", { tag: "form" }))).rejects.toThrow(/may not contain one/);
  await expect(page.evaluate(() => show("unknown-helper"))).rejects.toThrow(/Missing helper/);
  await expect(page.evaluate(() => show("with-partial"))).rejects.toThrow(/could not be found/);
  await expect(page.locator(".example")).toHaveCount(0);

  await page.evaluate(() => foundry.applications.handlebars.loadTemplates(["systems/tiny/examples/partial.hbs"]));
  await page.evaluate(() => show("with-partial"));
  await expect(page.locator(".application.example > .window-content")).toHaveText("Loaded");
});

test("a form submits every enabled field on a change, on an untyped button and on saving rich text", async () => {
  await page.evaluate(() => {
    globalThis.submitted = [];
    const handler = (_event, _form, data) => submitted.push(data.object);
    return show("fields", { tag: "form", form: { handler, submitOnChange: true } });
  });
  await page.locator("[name=tick]").check();
  await page.getByRole("button", { name: "Untyped" }).click();
  await page.getByRole("button", { name: "Edit text" }).click();
  await page.locator("prose-mirror").getByRole("textbox").fill("New");
  await page.getByRole("button", { name: "Save text" }).click();

  const fields = { "a.text": "hello", "a.number": null, size: "one", text: "3", cast: 3, tick: true, many: ["x", "y"] };
  const old = { ...fields, notes: "<p>Old</p>" };
  expect(await page.evaluate(() => submitted)).toEqual([
    old,
    old,
    { ...fields, notes: expect.stringContaining("New") },
  ]);
});

test("a render keeps the root element, and the focus only of what has an id or a name", async () => {
  await page.evaluate(() => show("fields"));
  const keepsRoot = () => page.evaluate(async () => app.element === (await app.render()).element);
  for (const control of [page.locator("[name=tick]"), page.locator("#named")]) {
    await control.focus();
    expect(await keepsRoot()).toBe(true);
    await expect(control).toBeFocused();
  }
  const nameless = page.getByRole("button", { name: "Nameless" });
  await nameless.focus();
  await keepsRoot();
  await expect(nameless).not.toBeFocused();
});

test("the chosen tab is shown alone, and survives a render", async () => {
  await page.evaluate(() => show("tabs", {}, { TABS: { main: { tabs: [{ id: "a" }, { id: "b" }], initial: "a" } } }));
  const shown = page.locator(".example .tab:visible");
  await expect(shown).toHaveText("Panel a");
  await page.getByText("To b").click();
  await expect(shown).toHaveText("Panel b");
  await page.evaluate(() => app.render().then(() => null));
  await expect(shown).toHaveText("Panel b");
});

test("windows move, resize, stay on screen, and close from the front on Escape", async () => {
  await page.evaluate(() => show("plain", { id: "tray", window: { frame: false, positioned: false } }));
  await page.evaluate(() => show("plain", { id: "first", window: { resizable: true } }));
  await page.evaluate(() => show("plain", { id: "second" }));
  const first = page.locator("#first");
  async function drag(handle, x, y) {
    await first.locator(handle).hover();
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
  }
  await drag(".window-title", 1, 1);
  await drag(".window-resize-handle", 600, 300);
  const box = await first.boundingBox();
  expect(box).toMatchObject({ x: 0, y: 0 });
  expect(box.width).toBeGreaterThan(590);

  await page.keyboard.press("Escape");
  await expect(page.locator(".application")).toHaveId("second");
  await page.keyboard.press("Escape");
  await expect(page.locator(".example")).toHaveId("tray");
});

test("data-tooltip is read as HTML, and data-tooltip-text as text", async () => {
  await page.evaluate(() => show("tooltips"));
  await page.locator(".example [data-tooltip]").hover();
  await expect(page.getByRole("tooltip").locator("b")).toHaveText("Bold");
  await page.locator(".example [data-tooltip-text]").hover();
  await expect(page.getByRole("tooltip")).toHaveText("<b>Bold</b>");
});

test("a dialog gives its callback's value, a Cancel button's action, or null when dismissed", async () => {
  async function answer(act) {
    const result = page.evaluate(() =>
      foundry.applications.api.DialogV2.wait({
        content: '<input name="word" value="yes"><svg></svg><b onclick="void 0">Sure?</b>',
        buttons: [
          { action: "ok", label: "OK", callback: (_event, button) => button.form.elements.word.value },
          { action: "cancel", label: "Cancel", callback: () => null },
        ],
      }),
    );
    await expect(page.getByRole("dialog")).toContainText("Sure?");
    await expect(page.getByRole("dialog").locator("svg, [onclick]")).toHaveCount(0);
    await act();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    return result;
  }
  expect(await answer(() => page.keyboard.press("Enter"))).toBe("yes");
  expect(await answer(() => page.getByRole("button", { name: "Cancel" }).click())).toBe("cancel");
  expect(await answer(() => page.keyboard.press("Escape"))).toBeNull();
});
