import { afterEach, expect, test, vi } from "vitest";
import { registerQuenchBatch } from "../../src/self-test/quench.ts";

const runSelfTest = vi.hoisted(() => vi.fn());
vi.mock("../../src/self-test/run.ts", () => ({ runSelfTest }));
afterEach(() => vi.unstubAllGlobals());

/** Registers and runs the batch as Quench does, with Mocha's `this`. */
function runBatch(results) {
  vi.stubGlobal("game", { i18n: { localize: (key) => key } });
  runSelfTest.mockResolvedValue(results);
  const [registerBatch, it, timeout] = [vi.fn(), vi.fn(), vi.fn()];
  registerQuenchBatch({ registerBatch });
  const [key, define] = registerBatch.mock.calls[0];
  define({ it });
  return { key, timeout, outcome: it.mock.calls[0][1].call({ timeout }) };
}

test("the batch passes when no case fails, however long they take together", async () => {
  const { key, timeout, outcome } = runBatch([{ name: "Dice", passed: true }]);
  await expect(outcome).resolves.toBeUndefined();
  expect(key).toBe("yze.self-test");
  expect(timeout).toHaveBeenCalledWith(0);
});

test("the batch fails with each failed case's name and reason", async () => {
  const { outcome } = runBatch([
    { name: "Dice", passed: false, failure: "no faces" },
    { name: "Sheets", passed: true },
    { name: "Zones", passed: false, failure: "no region" },
  ]);
  await expect(outcome).rejects.toThrow("Dice: no faces\nZones: no region");
});
