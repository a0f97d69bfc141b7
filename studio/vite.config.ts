import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  build: { outDir: "../build/studio", emptyOutDir: true, modulePreload: false },
});
