// The pictures, fonts and other files that a project holds, and the keys that name them.
import type { Document } from "yaml";
import { config, editConfig, setValueIn, valueIn, type Setting } from "../../project/config";
import { project } from "../../project/store";
import { makeRoomForPhoto, showEffectOf } from "../choosing";
import { entryNumbers } from "../entries";
import { formKeys } from "../keys";
import { itemsOf, valueOfItems } from "../values";
import { rowOf } from "../wording";
import { asPlainJpeg } from "./phone-photo";

export interface FileKind {
  noun: string;
  formats: string;
  /** By extension. */
  mediaTypes: Record<string, string>;
  mostMegabytes: number;
  keys: string[];
}

/** A picture's limit and a spreadsheet's are the engine's. The others are well over the largest that we know of. */
export const PICTURE: FileKind = {
  noun: "picture",
  formats: "PNG, JPEG or SVG",
  mediaTypes: { png: "image/png", jpg: "image/jpeg", jpeg: "image/jpeg", svg: "image/svg+xml" },
  mostMegabytes: 64,
  keys: [
    "shape",
    "picture",
    "photo",
    "start-image",
    "finish-image",
    "cover-art",
    "back-art",
    "cover-picture",
  ],
};
export const FONT: FileKind = {
  noun: "font",
  formats: "TTF or OTF",
  mediaTypes: { ttf: "font/ttf", otf: "font/otf" },
  mostMegabytes: 64,
  keys: ["font"],
};

const ROWS: FileKind = {
  noun: "spreadsheet",
  formats: "CSV",
  mediaTypes: { csv: "text/csv" },
  mostMegabytes: 8,
  keys: ["rows"],
};
const MANIFEST: FileKind = {
  noun: "manifest",
  formats: "JSON",
  mediaTypes: { json: "application/json" },
  mostMegabytes: 64,
  keys: ["same-mazes-as"],
};

export const UNREADABLE = "The file could not be read. Save a copy on this device, and try that.";

export function kindOfKey(key: string): FileKind | undefined {
  return [PICTURE, FONT, ROWS, MANIFEST].find(({ keys }) => keys.includes(key));
}

export function extensionOf(name: string): string {
  return /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
}

export function mediaTypeOf(name: string, kind: FileKind): string | undefined {
  return rowOf(kind.mediaTypes, extensionOf(name));
}

export function sizeInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

/** Why a file cannot be taken, if it cannot. */
export function refusalOf(file: File, kind: FileKind): string | undefined {
  if (!mediaTypeOf(file.name, kind))
    return `“${file.name}” cannot be used. A ${kind.noun} must be a ${kind.formats} file.`;
  if (file.size === 0) return `“${file.name}” is empty.`;
  if (file.size <= kind.mostMegabytes * 2 ** 20) return undefined;
  return `“${file.name}” is too large, at ${sizeInWords(file.size)}. A ${kind.noun} may be up to ${kind.mostMegabytes} MB.`;
}

/** A comma would make a list of the name, and no file takes the place of another. */
function freeName(wanted: string, files: Record<string, Blob>): string {
  const plain = wanted.replace(/\s*[,/\\]\s*/g, " ").trim();
  let name = plain;
  for (let number = 2; Object.hasOwn(files, name); number++)
    name = plain.replace(/(?=\.[^.]+$)/, ` ${number}`);
  return name;
}

function isOfTheCover({ key }: Setting): boolean {
  return key.endsWith("-art");
}

/** Copies the files, so that the project does not hang on what becomes of them on the disk. */
export async function addFiles(chosen: File[], kind: FileKind, setting: Setting): Promise<void> {
  const copy = async (file: File) => {
    const blob = new Blob([await file.arrayBuffer()], { type: mediaTypeOf(file.name, kind) });
    return { name: file.name, blob: isOfTheCover(setting) ? await asPlainJpeg(blob) : blob };
  };
  const copies = await Promise.all(chosen.map(copy));
  const files = { ...project.peek()?.files };
  const names = copies.map(({ name, blob }) => {
    const free = freeName(name, files);
    files[free] = blob;
    return free;
  });
  editConfig((document) => putToUse(document, names, setting), { files });
  showEffectOf(setting);
}

/** A cover's picture is of no use without a cover, nor a photo with other walls. */
function putToUse(document: Document, names: string[], setting: Setting): void {
  setValueIn(document, setting, valueOfItems(names));
  if (isOfTheCover(setting)) setValueIn(document, { key: "cover" }, "true");
  if (setting.key === "photo") {
    setValueIn(document, { ...setting, key: "style" }, "photo");
    makeRoomForPhoto(document, setting);
  }
}

/** The settings that name a file, each with what else it lists. */
export function usesOf(name: string): { setting: Setting; others: string[] }[] {
  const keys = formKeys.value.filter(
    (key) =>
      kindOfKey(key.name) ?? ["roster", "questions", "template", "printer", "avoid"].includes(key.name),
  );
  return [undefined, ...entryNumbers.value].flatMap((entry) =>
    keys.flatMap((key) => {
      const setting = { key: key.name, entry };
      const items = itemsOf(key, valueIn(config.value, setting)) ?? [];
      return items.includes(name) ? [{ setting, others: items.filter((item) => item !== name) }] : [];
    }),
  );
}

/** Removes it from the settings that name it too, as one step of undo. */
export function removeFile(name: string): void {
  const files = Object.fromEntries(
    Object.entries(project.peek()?.files ?? {}).filter(([other]) => other !== name),
  );
  const uses = usesOf(name);
  editConfig(
    (document) => {
      for (const { setting, others } of uses) setValueIn(document, setting, valueOfItems(others));
    },
    { files },
  );
}
