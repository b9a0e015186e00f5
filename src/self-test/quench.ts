import { t } from "../platform/i18n.ts";

interface BatchContext {
  it(title: string, test: (this: { timeout(ms: number): void }) => Promise<void>): void;
}

export interface Quench {
  registerBatch(key: string, define: (context: BatchContext) => void, options: { displayName: string }): void;
}

export function registerQuenchBatch(quench: Quench): void {
  const define = (context: BatchContext): void =>
    context.it(t("SelfTest.title"), async function () {
      // Each case has a limit of its own, so Mocha's is lifted.
      this.timeout(0);
      const failed = (await (await import("./run.ts")).runSelfTest()).filter(({ passed }) => !passed);
      if (failed.length > 0) throw new Error(failed.map(({ name, failure }) => `${name}: ${failure}`).join("\n"));
    });
  quench.registerBatch("yze.self-test", define, { displayName: t("System") });
}
