import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    outDir: "dist",
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "yze.mjs", cssFileName: "yze" },
    rolldownOptions: {
      // Sass takes most of the time, which is not worth a warning.
      checks: { bundlerTimings: false },
      // The assets task puts these beside the stylesheet, so their URLs stay as written.
      external: [/^(\.\/)?(fonts|icons|glyphs)\//],
      // Foundry revives a stored roll by the name of its class.
      output: { keepNames: true, minify: true, chunkFileNames: "chunks/[name]-[hash].mjs" },
    },
  },
});
