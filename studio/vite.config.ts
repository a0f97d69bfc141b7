import { defineConfig, type Plugin } from "vite";
import { policyTag } from "./scripts/policy.ts";

const policy: Plugin = {
  name: "policy",
  apply: "build",
  transformIndexHtml: (page) =>
    page.replace("<!-- policy -->", policyTag({ script: "'self'", style: "'self'" })),
};

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  plugins: [policy],
  build: {
    outDir: "../build/studio",
    emptyOutDir: true,
    modulePreload: false,
    assetsInlineLimit: 0, // most of the small pictures are never shown
    chunkSizeWarningLimit: 1000,
    // The reader of workbooks asks for these only under Node.js.
    rollupOptions: { external: ["fs/promises", "node:zlib"] },
  },
});
