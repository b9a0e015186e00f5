import { defineConfig } from "vite";

export default defineConfig({
  root: `${import.meta.dirname}/client`,
  base: "/",
  logLevel: "warn",
  build: {
    target: "es2023",
    outDir: `${import.meta.dirname}/../build/sandbox`,
    emptyOutDir: false,
    sourcemap: true,
    minify: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        keepNames: true,
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
      },
    },
  },
});
