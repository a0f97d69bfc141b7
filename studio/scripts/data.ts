// Writes the large files that src/engine/assets.ts loads: the engine, the picture decoder, the fonts, the picture
// library and the notices.
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { installedFonts, readFont } from "./fonts";
import { thirdPartyNotices } from "./notices";
import { DATA, GENERATED, LIBRARY, STUDIO } from "./paths";

/** Not .gz, which some hosts would mark for the browser to decompress, and others would not. */
function pathOf(name: string): string {
  return join(DATA, `${name}.bin`);
}

async function store(name: string, contents: Buffer | string): Promise<void> {
  await mkdir(dirname(pathOf(name)), { recursive: true });
  await writeFile(pathOf(name), await promisify(gzip)(contents, { level: 9 }));
}

async function storeFile(
  name: string,
  source: string,
  read = (path: string) => readFile(path),
): Promise<void> {
  const stored = await stat(pathOf(name)).catch(() => undefined);
  if (!stored || stored.mtimeMs < (await stat(source)).ctimeMs) await store(name, await read(source));
}

/** As pairs of a file's name and its text. */
async function packLibrary(): Promise<Buffer> {
  const files: [string, string][] = [];
  for (const name of await readdir(LIBRARY)) files.push([name, await readFile(join(LIBRARY, name), "utf8")]);
  return Buffer.from(JSON.stringify(files));
}

const { index, paths } = await installedFonts();
const notices = thirdPartyNotices();
await mkdir(DATA, { recursive: true });
await Promise.all([
  writeFile(join(DATA, "../third-party-notices.txt"), notices),
  store("notices.txt", notices),
  storeFile("engine.wasm", join(GENERATED, "engine.wasm")),
  storeFile("resvg.wasm", join(STUDIO, "node_modules/@resvg/resvg-wasm/index_bg.wasm")),
  storeFile("library.json", join(LIBRARY, "index.txt"), packLibrary),
  store("fonts.json", JSON.stringify(index)),
  ...paths.map((path) => storeFile(`fonts/${basename(path)}`, path, readFont)),
]);
