// A project as a ZIP of its config and its files. Unpacked, it is a folder that the command line can build.
import { strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { CONFIG_NAME, type Project } from "../engine/types";

const MOST_FILES = 500;
const MOST_MEGABYTES = 200;

/** Its message is for the user. */
export class UnreadableProject extends Error {}

export async function packProject({ text, files }: Project): Promise<Uint8Array<ArrayBuffer>> {
  const entries: Zippable = {};
  for (const [name, blob] of Object.entries(files)) {
    const isCompressed = /\.(png|jpe?g)$/i.test(name);
    entries[name] = [new Uint8Array(await blob.arrayBuffer()), { level: isCompressed ? 0 : 6 }];
  }
  return zipSync({ ...entries, [CONFIG_NAME]: strToU8(text) });
}

export function checkSize(fileCount: number, bytes: number): void {
  if (fileCount <= MOST_FILES && bytes <= MOST_MEGABYTES * 1e6) return;
  throw new UnreadableProject(
    `A project can hold ${MOST_FILES} files and ${MOST_MEGABYTES} MB, and this has more.`,
  );
}

/** Leaves out folders, and what a Mac adds when it compresses one. */
export function unpackFiles(zip: Uint8Array): Map<string, Blob> {
  let fileCount = 0;
  let bytes = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (/\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(name)) return false;
    bytes += originalSize;
    checkSize(++fileCount, bytes);
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter }));
    return new Map(entries.map(([name, data]) => [name, new Blob([data])]));
  } catch (error) {
    throw error instanceof UnreadableProject
      ? error
      : new UnreadableProject("It is damaged, or was cut short.");
  }
}

/** Unlike Blob.text(), a FileReader heeds the byte order mark with which Notepad begins UTF-16. */
function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new UnreadableProject("The browser could not read it."));
    reader.readAsText(blob);
  });
}

/** A design is YAML too, so among several the config is known by its name. */
function configAmong(paths: string[]): string {
  const candidates = paths.filter((path) => /\.ya?ml$/i.test(path));
  const named = candidates.filter((path) => path.split("/").at(-1) === CONFIG_NAME);
  const [config, another] = named.length ? named : candidates;
  if (!config)
    throw new UnreadableProject("It holds no project. Choose a ZIP that the studio saved, or a .yaml file.");
  if (another)
    throw new UnreadableProject(`It has several .yaml files. Name the project's own ${CONFIG_NAME}.`);
  return config;
}

export async function projectOf(found: Map<string, Blob>): Promise<Project> {
  const config = configAmong([...found.keys()]);
  const folder = config.slice(0, config.lastIndexOf("/") + 1);
  const text = await textOf(found.get(config) ?? new Blob());
  if (text.includes("\uFFFD") || text.includes("\0")) {
    throw new UnreadableProject(
      "It is not in UTF-8. Save it again from your editor, with UTF-8 as the encoding.",
    );
  }
  const beside = [...found].filter(([path]) => path !== config && path.startsWith(folder));
  return {
    text: text.replaceAll("\r\n", "\n"),
    files: Object.fromEntries(beside.map(([path, blob]) => [path.slice(folder.length), blob])),
  };
}
