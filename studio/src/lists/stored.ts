// A list as the project keeps it: a file, and the keys that say how to read it. It is never in the config
// itself, since a link shares that.
import type { Document } from "yaml";
import { config, editConfig, entriesIn, setValueIn, valueIn, type Setting } from "../project/config";
import { project } from "../project/store";
import { CLASS_LIST, kindOf, QUESTIONS } from "./kinds";
import type { List } from "./reading";
import { textOf } from "./text";

/** One key gives the encoding of all of a project's lists. */
const ENCODING = { key: "roster-encoding" };
const LAYOUT_OPTIONS = ["columns", "header", "footer"] as const;

/** An entry has the top level's value, unless it has its own. */
function textIn(document: Document, { key, entry }: Setting): string | undefined {
  const value = valueIn(document, { key, entry }) ?? valueIn(document, { key });
  const items = [value].flat().filter((item) => typeof item === "string");
  return items.join(",") || undefined;
}

/** The key `questions` may name kinds of sum instead; as for the engine, only a file's name has a dot. */
export function fileNameIn(document: Document, setting: Setting): string | undefined {
  const name = textIn(document, setting);
  return setting.key === QUESTIONS.key && !name?.includes(".") ? undefined : name?.replace(/^\.\//, "");
}

export function entryCount(document: Document): number {
  return entriesIn(document)?.items.length ?? 0;
}

/** Those that name a file. */
function listSettings(document: Document): Setting[] {
  const entries = Array.from({ length: entryCount(document) }, (_, i) => ({
    key: QUESTIONS.key,
    entry: i + 1,
  }));
  return [{ key: CLASS_LIST.key }, { key: QUESTIONS.key }, ...entries].filter(
    (setting) => valueIn(document, setting) !== undefined && fileNameIn(document, setting),
  );
}

/** Gives nothing if the setting names no file, or one that the project lacks. */
export function storedList(setting: Setting): List | undefined {
  const document = config.value;
  const blob = project.value?.files[fileNameIn(document, setting) ?? ""];
  if (!blob) return undefined;
  const list: List = { blob, encoding: textIn(document, ENCODING) };
  for (const option of LAYOUT_OPTIONS) {
    const key = kindOf(setting.key).layoutKeys[option];
    if (key) list[option] = textIn(document, { ...setting, key });
  }
  return list;
}

function otherLists(document: Document, { key, entry = 0 }: Setting): Setting[] {
  return listSettings(document).filter((other) => other.key !== key || (other.entry ?? 0) !== entry);
}

/** The project's files, less this setting's own. */
function otherFiles(document: Document, setting: Setting): Record<string, Blob> {
  const name = fileNameIn(document, setting);
  const isShared = otherLists(document, setting).some((other) => fileNameIn(document, other) === name);
  return Object.fromEntries(
    Object.entries(project.peek()?.files ?? {}).filter(([file]) => isShared || file !== name),
  );
}

function freeName(stem: string, taken: string[]): string {
  let name = `${stem}.csv`;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}.csv`;
  return name;
}

async function asUtf8(list: List): Promise<Blob> {
  const text = await textOf(list);
  return text === undefined ? list.blob : new Blob([text]);
}

function writeLayout(document: Document, setting: Setting, list: List | undefined): void {
  for (const option of LAYOUT_OPTIONS) {
    const key = kindOf(setting.key).layoutKeys[option];
    const value = option === "columns" ? list?.columns?.split(",") : list?.[option];
    if (key) setValueIn(document, { ...setting, key }, value);
  }
}

/** Writes the list's keys into `document`, and gives the files that the project then has. */
export async function putList(
  document: Document,
  setting: Setting,
  list: List,
): Promise<Record<string, Blob>> {
  const otherNames = new Set(otherLists(document, setting).map((other) => fileNameIn(document, other) ?? ""));
  const files = otherFiles(document, setting);
  const name = freeName(kindOf(setting.key).fileStem, [...Object.keys(files), ...otherNames]);
  const theirEncoding = textIn(document, ENCODING);
  const encodingsDiffer = otherNames.size > 0 && theirEncoding !== list.encoding;
  files[name] = encodingsDiffer ? await asUtf8(list) : list.blob;
  for (const other of encodingsDiffer ? otherNames : []) {
    const blob = files[other];
    if (blob) files[other] = await asUtf8({ blob, encoding: theirEncoding });
  }
  setValueIn(document, setting, name);
  setValueIn(document, ENCODING, encodingsDiffer ? undefined : list.encoding);
  writeLayout(document, setting, list);
  return files;
}

export function removeList(setting: Setting): void {
  editConfig(
    (document) => {
      setValueIn(document, setting, undefined);
      writeLayout(document, setting, undefined);
      if (setting.key === CLASS_LIST.key) setValueIn(document, { key: "pupil" }, undefined);
      if (listSettings(document).length === 0) setValueIn(document, ENCODING, undefined);
    },
    { files: otherFiles(config.peek(), setting) },
  );
}
