// Opens a file that was dropped or chosen. Text is left as it is; a workbook's sheets become text.
import { unzipSync } from "fflate";

export interface Sheet {
  name: string;
  blob: Blob;
  /** Of a workbook: they are left out. */
  hiddenRows?: number;
}

export type OpenedFile = { sheets: Sheet[]; fault?: undefined } | { fault: string };

const MEBIBYTE = 1024 * 1024;
/** As the engine's limit for a list. */
const MOST_BYTES = 8 * MEBIBYTE;
const MOST_UNPACKED_BYTES = 32 * MEBIBYTE;

const OR_PASTE = "or copy its cells and paste them here";
const OTHER_FORMATS: Record<string, string> = {
  xls: "an old Excel workbook",
  ods: "an OpenDocument spreadsheet",
  numbers: "a Numbers spreadsheet",
};

/** The other formats are among them, so that the user is told what to do with one. */
export const LIST_EXTENSIONS = ["csv", "tsv", "txt", "xlsx", "xlsm", ...Object.keys(OTHER_FORMATS)];

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  return size;
}

function tooLarge(file: File): OpenedFile {
  return {
    fault: `“${file.name}” is too large for a list. Copy just the rows that you need, and paste them here.`,
  };
}

async function openWorkbook(file: File, bytes: Uint8Array<ArrayBuffer>): Promise<OpenedFile> {
  if (unpackedSize(bytes) > MOST_UNPACKED_BYTES) return tooLarge(file);
  // Its libraries are large, and few visits need them.
  const { sheetsOf } = await import("./workbook");
  const texts = await sheetsOf(bytes.buffer, navigator.language);
  const sheets = texts.map(({ text, ...sheet }) => ({ ...sheet, blob: new Blob([text]) }));
  return sheets.length ? { sheets } : { fault: `“${file.name}” has nothing in it.` };
}

export async function openListFile(file: File): Promise<OpenedFile> {
  const extension = file.name.slice(file.name.lastIndexOf(".") + 1).toLowerCase();
  if (Object.hasOwn(OTHER_FORMATS, extension))
    return {
      fault: `“${file.name}” is ${OTHER_FORMATS[extension]}, which cannot be read here. Save it as .xlsx or CSV, ${OR_PASTE}.`,
    };
  if (file.size > MOST_BYTES) return tooLarge(file);
  if (file.size === 0) return { fault: `“${file.name}” has nothing in it.` };
  try {
    // A copy, since a File can no longer be read once it has changed on the disk.
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/^xls[xm]$/.test(extension)) return await openWorkbook(file, bytes);
    return { sheets: [{ name: file.name, blob: new Blob([bytes]) }] };
  } catch {
    return {
      fault: `“${file.name}” could not be read: it may be damaged, or locked with a password. Save it again, ${OR_PASTE}.`,
    };
  }
}
