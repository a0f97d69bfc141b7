// Lists the fonts that the studio carries: those of the Debian packages that the command line uses.
import { execFileSync } from "node:child_process";
import { mkdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { FontFamily, FontIndex } from "../src/worker/fonts";
import { GENERATED } from "./paths";

export const FONT_PACKAGES = ["fonts-noto-core", "fonts-sil-andika", "fonts-noto-cjk"];
/** The sans faces have the same characters, and these would add 40 MB. */
const LEFT_OUT = /NotoSerifCJK/;
/** For a character that the design's font lacks, the first family that has it is loaded. */
const PREFERRED = [/^Noto Sans$/, /^Noto Sans Symbols/, /^Noto Sans CJK SC$/, /^Noto Sans /, /./];

/** The designs' own, which are loaded before the first page. */
const OF_THE_DESIGNS = ["Andika", "Noto Sans", "Noto Serif", "Noto Serif Display"];
/** Andika's licence reserves its name, so it is left whole. */
const WITHOUT_HINTS = /\/Noto(Serif|SerifDisplay|Sans)-\w+\.ttf$/;
const KEEP_THE_REST = [
  "--retain-gids",
  "--notdef-outline",
  "--unicodes=*",
  "--gids=*",
  "--layout-features=*",
  "--name-IDs=*",
];

/** Hints are a third of a font, and the engine never uses them. */
export async function readFont(path: string): Promise<Buffer> {
  if (!WITHOUT_HINTS.test(path)) return readFile(path);
  const unhinted = join(GENERATED, "unhinted", basename(path));
  await mkdir(dirname(unhinted), { recursive: true });
  execFileSync("hb-subset", [path, "--no-hinting", ...KEEP_THE_REST, "--output-file", unhinted]);
  return readFile(unhinted);
}

function output(command: string, values: string[]): string[] {
  return execFileSync(command, values, { encoding: "utf8", maxBuffer: Infinity }).trim().split("\n");
}

/** From fontconfig's form, such as "20-7e a0 a2-ff". */
function runsOf(charset: string): number[] {
  return charset.split(" ").flatMap((run) => {
    const [first = "", last = first] = run.split("-");
    return [parseInt(first, 16), parseInt(last, 16)];
  });
}

function rank({ name }: FontFamily): number {
  return PREFERRED.findIndex((pattern) => pattern.test(name));
}

/** Those of fontconfig's own that make up a bold or an italic for a family that lacks one. */
async function syntheticFaceRules(): Promise<string> {
  const config = await readFile(join(GENERATED, "sources/fontconfig/conf.d/90-synthetic.conf"), "utf8");
  return config.slice(config.indexOf("<match"), config.lastIndexOf("</fontconfig>"));
}

export async function installedFonts(): Promise<{ index: FontIndex; paths: string[] }> {
  const paths = output("dpkg-query", ["--listfiles", ...FONT_PACKAGES])
    .filter((path) => /\.(ttf|ttc|otf)$/.test(path) && !LEFT_OUT.test(path))
    .sort();
  const families = new Map<string, FontFamily>();
  for (const face of output("fc-list", [
    "--format",
    "%{file}\t%{family[0]}\t%{style[0]}\t%{charset}\n",
  ]).sort()) {
    const [path = "", name = "", style, charset = ""] = face.split("\t");
    if (!paths.includes(path)) continue;
    const family = families.get(name) ?? { name, files: [], runs: [] };
    if (OF_THE_DESIGNS.includes(name)) family.archive = `${name.replaceAll(" ", "")}.zip`;
    family.files.push(basename(path));
    if (style === "Regular" && !/CJK (?!SC)|Mono CJK/.test(name)) family.runs = runsOf(charset);
    families.set(name, family);
  }
  const sorted = [...families.values()].sort((a, b) => rank(a) - rank(b));
  return { index: { rules: await syntheticFaceRules(), families: sorted }, paths };
}
