// Builds the studio again as one HTML file, which works offline when it is double-clicked.
import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { installedFonts } from "./fonts";
import { DATA, ROOT, STUDIO } from "./paths";
import { policyTag } from "./policy";

/** The designs' own, and the small ones of the scripts that most often stand in a class list. */
const CARRIED_FAMILIES =
  /^(Andika|Noto (Serif|Serif Display|Sans|Sans (Symbols2?|Math|Arabic|Hebrew|Devanagari|Bengali|Gurmukhi|Gujarati|Tamil|Thai)))$/;

async function bundled(): Promise<{ script: string; style: string }> {
  const result = await build({
    root: STUDIO,
    logLevel: "warn",
    build: {
      write: false,
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      chunkSizeWarningLimit: Infinity,
      rollupOptions: { output: { inlineDynamicImports: true } },
    },
  });
  const parts = "output" in result ? result.output : [];
  const textOf = (suffix: string) => {
    const part = parts.find(({ fileName }) => fileName.endsWith(suffix));
    if (!part) throw new Error(`the bundle has no ${suffix} file`);
    return part.type === "chunk" ? part.code : Buffer.from(part.source).toString();
  };
  // Either of these would end or upset the <script> that holds it. Both occur only in strings and patterns.
  return { script: textOf(".js").replace(/<(?=\/script|!--)/gi, "\\x3c"), style: textOf(".css") };
}

/** As src/engine/assets.ts reads them. */
async function embeddedAssets(): Promise<string> {
  const { families } = (await installedFonts()).index;
  const fonts = families
    .filter(({ name }) => CARRIED_FAMILIES.test(name))
    .flatMap(({ archive, files }) => archive ?? files);
  const others = (await readdir(DATA))
    .filter((name) => name.endsWith(".bin"))
    .map((name) => name.replace(/\.bin$/, ""));
  const element = async (name: string) => {
    const base64 = await readFile(join(DATA, `${name}.bin`), "base64");
    return `<script type="application/octet-stream" data-name="${name}">${base64}</script>`;
  };
  const elements = await Promise.all([...others, ...fonts.map((file) => `fonts/${file}`)].map(element));
  return `<div id="embedded-assets" hidden>\n${elements.join("\n")}\n</div>`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const { script, style } = await bundled();
const assets = await embeddedAssets();
const logo = await readFile(join(STUDIO, "src/ui/logo.svg"), "base64");
const policy = policyTag({ script: hashOf(script), style: hashOf(style) });
// Functions give the replacements, since a $ in a string would be special.
const page = (await readFile(join(STUDIO, "index.html"), "utf8"))
  .replace("</body>", () => `${assets}\n</body>`)
  .replace("<!-- policy -->", () => policy)
  .replace("src/ui/logo.svg", () => `data:image/svg+xml;base64,${logo}`)
  .replace(
    /<script type="module".*/,
    () => `<style>${style}</style>\n<script type="module">${script}</script>`,
  );
await writeFile(join(ROOT, "build/mazepress-studio.html"), page);
