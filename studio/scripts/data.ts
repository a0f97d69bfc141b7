// Writes the large files that src/engine/assets.ts loads: the engine, the picture decoder, the fonts, the picture
// library and the notices.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { FontFamily } from "../src/worker/fonts";
import { installedFonts, readFont } from "./fonts";
import { thirdPartyNotices } from "./notices";
import { DATA, GENERATED, LIBRARY, STUDIO } from "./paths";

/** Not .gz, which some hosts would mark for the browser to decompress, and others would not. */
function pathOf(name: string): string {
  return join(DATA, `${name}.bin`);
}

function asGzip(contents: Buffer | string): Promise<Buffer> {
  return promisify(gzip)(contents, { level: 9 });
}

/** A quarter smaller and much slower, and so only for what the first page waits for. */
function asXz(input: Uint8Array): Buffer {
  return execFileSync("xz", ["--check=crc32", "--lzma2=preset=6,pb=0"], { input, maxBuffer: Infinity });
}

async function store(name: string, compressed: Buffer): Promise<void> {
  await mkdir(dirname(pathOf(name)), { recursive: true });
  await writeFile(pathOf(name), compressed);
}

async function storeIfChanged(name: string, source: string, compress: () => Promise<Buffer>): Promise<void> {
  const stored = await stat(pathOf(name)).catch(() => undefined);
  if (!stored || stored.mtimeMs < (await stat(source)).ctimeMs) await store(name, await compress());
}

function storeFile(name: string, source: string): Promise<void> {
  return storeIfChanged(name, source, () => readFile(source).then(asGzip));
}

/** The faces of a family have much in common, which xz finds if they are side by side. */
async function packFaces(paths: string[]): Promise<Buffer> {
  const faces: Record<string, Uint8Array> = {};
  for (const path of paths) faces[basename(path)] = await readFont(path);
  return asXz(zipSync(faces, { level: 0, mtime: "2000-01-01" }));
}

function storeFonts(families: FontFamily[], paths: string[]): Promise<void>[] {
  const pathsOf = (files: string[]) => paths.filter((path) => files.includes(basename(path)));
  const loose = families.flatMap(({ archive, files }) => (archive ? [] : files));
  return [
    ...pathsOf(loose).map((path) => storeFile(`fonts/${basename(path)}`, path)),
    ...families.flatMap(({ archive, files }) => {
      const faces = pathsOf(files);
      return archive && faces[0] ? storeIfChanged(`fonts/${archive}`, faces[0], () => packFaces(faces)) : [];
    }),
  ];
}

/** As pairs of a file's name and its text. */
async function packLibrary(): Promise<Buffer> {
  const files: [string, string][] = [];
  for (const name of await readdir(LIBRARY)) files.push([name, await readFile(join(LIBRARY, name), "utf8")]);
  return asGzip(JSON.stringify(files));
}

const { index, paths } = await installedFonts();
const notices = thirdPartyNotices();
const engine = join(GENERATED, "engine.wasm");
await mkdir(DATA, { recursive: true });
await Promise.all([
  writeFile(join(DATA, "../third-party-notices.txt"), notices),
  store("notices.txt", await asGzip(notices)),
  store("fonts.json", await asGzip(JSON.stringify(index))),
  storeIfChanged("engine.wasm", engine, () => readFile(engine).then(asXz)),
  storeFile("resvg.wasm", join(STUDIO, "node_modules/@resvg/resvg-wasm/index_bg.wasm")),
  storeIfChanged("library.json", join(LIBRARY, "index.txt"), packLibrary),
  ...storeFonts(index.families, paths),
]);
