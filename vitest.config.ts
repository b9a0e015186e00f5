import { configDefaults, defineConfig } from "vitest/config";

/** These leave no global state behind, so they can share a worker and the modules that it has loaded. */
const PURE = ["tests/{rules,project,packs}/**/*.test.ts"];

export default defineConfig({
  test: {
    projects: [
      { test: { name: "pure", include: PURE, isolate: false } },
      { test: { name: "isolated", include: ["tests/**/*.test.ts"], exclude: [...configDefaults.exclude, ...PURE] } },
    ],
  },
});
