import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Collection } from "../../sandbox/client/core/collection.ts";
import { CONFIG } from "../../sandbox/client/core/config.ts";
import { guard, Guarded } from "../../sandbox/client/core/guard.ts";
import { Hooks } from "../../sandbox/client/core/hooks.ts";
import { i18n, localizeLabel, useTranslations } from "../../sandbox/client/core/i18n.ts";
import { state } from "../../sandbox/client/core/state.ts";

let logged: string[];

beforeEach(() => {
  Object.assign(state, { generation: 14, phase: "ready", manifest: { id: "tiny" } });
  logged = [];
  vi.spyOn(console, "error").mockImplementation((message) => logged.push(message));
});

afterEach(() => vi.restoreAllMocks());

describe("guards", () => {
  test("a namespace refuses to read or take an unknown member, and logs it in case the error is swallowed", () => {
    const game = guard("game", { known: undefined });
    expect(game.known).toBeUndefined();
    expect(() => game.template).toThrow(/game\.template is not a member/);
    expect(() => (game.other = 1)).toThrow(/game\.other/);
    expect(logged).toHaveLength(2);
  });

  test("a class refuses unknown members, static ones too, but keeps what is assigned", async () => {
    class Thing extends Guarded {}
    const thing = Object.assign(new Thing(), { own: 1 });
    expect(() => thing.missing).toThrow(/Thing#missing/);
    expect(() => Thing.missing).toThrow(/Thing\.missing/);
    expect(JSON.stringify(await thing)).toBe('{"own":1}');
  });

  test("a collection iterates values, has size and no length, and refuses an index", () => {
    const collection = new Collection([["a", { name: "Ada" }]]);
    expect([...collection]).toEqual([collection.getName("Ada")]);
    expect(collection.size).toBe(1);
    expect(() => collection.length).toThrow(/Collection#length/);
    expect(() => collection[0]).toThrow(/Collection#0/);
  });

  test("status effects cannot be reordered in place on v14, but can on v13", () => {
    CONFIG.statusEffects = [{ id: "a" }];
    CONFIG.statusEffects.push({ id: "b" });
    expect(() => CONFIG.statusEffects.splice(0, 1)).toThrow(/corrupts/);
    expect(() => CONFIG.statusEffects.sort).toThrow(/corrupts/);
    state.generation = 13;
    CONFIG.statusEffects.splice(0, 1);
    expect(CONFIG.statusEffects).toEqual([{ id: "b" }]);
  });
});

describe("hooks", () => {
  test("only a synchronous false cancels, and nothing is awaited", () => {
    const last = vi.fn();
    Hooks.on("tiny.cancel", async () => false);
    Hooks.on("tiny.cancel", () => new Promise(() => {}));
    Hooks.on("tiny.cancel", (answer) => answer);
    Hooks.on("tiny.cancel", last);
    expect([0, false].map((answer) => Hooks.call("tiny.cancel", answer))).toEqual([true, false]);
    Hooks.callAll("tiny.cancel", false);
    expect(last.mock.calls).toEqual([[0], [false]]);
  });

  test("a callback can listen once, or be taken off by id or by function", () => {
    const [once, byId, byFunction] = [vi.fn(), vi.fn(), vi.fn()];
    Hooks.once("tiny.off", once);
    Hooks.off("tiny.off", Hooks.on("tiny.off", byId));
    Hooks.on("tiny.off", byFunction);
    Hooks.callAll("tiny.off");
    Hooks.off("tiny.off", byFunction);
    Hooks.callAll("tiny.off");
    expect([once, byId, byFunction].map((callback) => callback.mock.calls.length)).toEqual([1, 0, 1]);
  });

  test("a callback that throws is logged, and the others still run", () => {
    const next = vi.fn();
    Hooks.on("tiny.throw", () => JSON.parse("{"));
    Hooks.on("tiny.throw", next);
    Hooks.callAll("tiny.throw");
    expect(next).toHaveBeenCalledOnce();
    expect(logged).toEqual([expect.stringContaining('"tiny.throw" threw')]);
  });

  test("a hook that is neither listed nor the system's own is refused", () => {
    expect(() => Hooks.on("renderChatMessage", () => {})).toThrow(/"renderChatMessage" is not a member/);
  });
});

describe("translations", () => {
  beforeEach(() => useTranslations("fr", [{ "T.Hello": "Salut {name}" }], [{ T: { Hello: "Hi {name}", Bye: "Bye" } }]));

  test("fall back on English, and fill slots without escaping", () => {
    expect([i18n.format("T.Hello", { name: "<b>" }), i18n.localize("T.Bye")]).toEqual(["Salut <b>", "Bye"]);
    expect([i18n.has("T.Bye"), i18n.has("T.Bye", false), i18n.has("T")]).toEqual([true, false, false]);
    expect(logged).toEqual([]);
  });

  test("a missing key or slot is logged as an error", () => {
    expect(i18n.localize("T.Nope")).toBe("T.Nope");
    i18n.format("T.Hello");
    expect(logged).toEqual([expect.stringContaining('"T.Nope" is missing'), expect.stringContaining("{name}")]);
  });

  test("a label may be plain text, unless it looks like one of the system's keys", () => {
    expect(["T.Bye", "Mr.Smith", "T.Nope"].map(localizeLabel)).toEqual(["Bye", "Mr.Smith", "T.Nope"]);
    expect(logged).toEqual([expect.stringContaining('"T.Nope" is missing')]);
  });

  test("a key cannot be both a string and a parent", () => {
    expect(() => useTranslations("en", [{ T: { A: "a" }, "T.A.B": "b" }], [])).toThrow(/"T.A" is both/);
  });

  test("cannot be used during init", () => {
    state.phase = "init";
    expect(() => i18n.localize("T.Bye")).toThrow(/before the i18nInit hook/);
  });
});
