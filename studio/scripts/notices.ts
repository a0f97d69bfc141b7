// Gathers the licences of all that the studio carries, from the packages that it is built from.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FONT_PACKAGES } from "./fonts";
import { GENERATED, LIBRARY, STUDIO } from "./paths";

const SOURCES = join(GENERATED, "sources");
const COMMON_LICENCES = "/usr/share/common-licenses";

const INTRODUCTION = `Mazepress Studio carries the libraries and fonts below. Each is under its own licence, which follows its name.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
Noto Sans, Noto Serif and Noto Serif Display are carried without their hinting.

GLib, Pango, Cairo, FriBidi, libcsv and GEOS are under the GNU Lesser General Public License, and are linked statically
into the engine, data/engine.wasm.bin. You may change them and link them again. Their source is the Debian source package
of the name and version given here; studio/engine/libraries/, in Mazepress's source, has all that is done to build it.
"Relinking" in docs/studio.md gives the steps. Whoever hands the studio on must offer both sources with it.`;

interface Notice {
  title: string;
  text: string;
}

function read(path: string): string {
  return readFileSync(path, "utf8");
}

function debianNotices(): Notice[] {
  const libraries = readdirSync(SOURCES).filter((name) => name !== "apt" && name !== "unpatched");
  const unpatched = readdirSync(SOURCES).includes("unpatched")
    ? read(join(SOURCES, "unpatched")).split("\n")
    : [];
  const format = "${db:Status-Status} ${Package} ${source:Package} ${source:Version}\n";
  const installed = execFileSync("dpkg-query", ["--show", "--showformat", format], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([status]) => status === "installed");
  // Emscripten's C and C++ libraries are linked in too.
  return [...libraries, "emscripten", ...FONT_PACKAGES].map((name) => {
    const [, binary = "", source = "", version = ""] =
      installed.find((row) => row[1] === name || row[2] === name) ?? [];
    const remark = unpatched.includes(name) ? ", as its authors released it, without Debian's patches" : "";
    return { title: `${source} ${version}${remark}`, text: read(`/usr/share/doc/${binary}/copyright`) };
  });
}

interface LockedPackage {
  version: string;
  license: string;
  dev?: boolean;
}

function npmNotices(): Notice[] {
  const { packages } = JSON.parse(read(join(STUDIO, "package-lock.json"))) as {
    packages: Record<string, LockedPackage>;
  };
  const carried = Object.entries(packages).filter(([path, { dev }]) => path && !dev);
  return carried.map(([path, { version, license }]) => {
    const file = readdirSync(join(STUDIO, path)).find((name) => /^licen[cs]e/i.test(name));
    const text = file
      ? read(join(STUDIO, path, file))
      : `Its source, and that of all it contains, is named in its npm package. See ${COMMON_LICENCES}/${license}`;
    return { title: `${path.replace(/.*node_modules\//, "")} ${version} (${license})`, text };
  });
}

/** Debian's notices name the well-known licences by their paths, which a reader elsewhere cannot follow. */
function licencesNamedIn(notices: Notice[]): Notice[] {
  const words = new Set(
    notices.flatMap(({ text }) => text.match(/\/usr\/share\/common-licenses\/[\w.-]*\w/g) ?? []),
  );
  words.add(`${COMMON_LICENCES}/Apache-2.0`);
  const paths = readdirSync(COMMON_LICENCES).map((name) => join(COMMON_LICENCES, name));
  return paths.filter((path) => words.has(path)).map((path) => ({ title: path, text: read(path) }));
}

export function thirdPartyNotices(): string {
  const notices = [
    ...debianNotices(),
    ...npmNotices(),
    { title: "The picture library", text: read(join(LIBRARY, "NOTICE")) },
  ];
  const rule = "=".repeat(78);
  const parts = [...notices, ...licencesNamedIn(notices)].map(
    ({ title, text }) => `${rule}\n${title}\n${rule}\n\n${text}`,
  );
  return [INTRODUCTION, ...parts].join("\n\n");
}
