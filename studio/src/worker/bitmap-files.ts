// What must be known of a PNG or a JPEG before the browser is given it.
import { PictureFault, type Size } from "./picture";

type Bytes = Uint8Array<ArrayBuffer>;

const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
const JPEG_SIGNATURE = "\xff\xd8\xff";
/** Browsers heed these accounts of a PNG's colours, but the command line heeds only a profile. */
const UNHEEDED_CHUNKS = ["gAMA", "cHRM", "cICP"];

function textAt(file: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...file.subarray(start, start + length));
}

function beginsWith(file: Uint8Array, signature: string): boolean {
  return textAt(file, 0, signature.length) === signature;
}

/** The most significant byte is first. */
function numberAt(file: Uint8Array, start: number, length: number): number {
  return file.subarray(start, start + length).reduce((number, byte) => number * 256 + byte, 0);
}

/** Each is its length, its type, its data and a checksum. */
function* pngChunks(file: Bytes): Generator<{ type: string; bytes: Bytes }> {
  for (let start = PNG_SIGNATURE.length, type = ""; type !== "IEND";) {
    const end = start + 12 + numberAt(file, start, 4);
    // A browser might leave the rest clear, and say nothing.
    if (end > file.length) throw new PictureFault("the file is cut short");
    type = textAt(file, start + 4, 4);
    yield { type, bytes: file.subarray(start, end) };
    start = end;
  }
}

function jpegSize(file: Uint8Array): Size {
  const isFrame = (marker: number) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
  for (let at = 2; at < file.length;) {
    const marker = numberAt(file, at + 1, 1);
    if (file[at] !== 0xff || marker === 0xff || marker === 0) at++;
    else if (isFrame(marker)) return { width: numberAt(file, at + 7, 2), height: numberAt(file, at + 5, 2) };
    else at += 2 + numberAt(file, at + 2, 2);
  }
  throw new PictureFault("the file is damaged");
}

/** As the file's head gives it, before it is turned upright. */
export function storedSize(file: Uint8Array): Size {
  if (beginsWith(file, JPEG_SIGNATURE)) return jpegSize(file);
  if (!beginsWith(file, PNG_SIGNATURE)) throw new PictureFault("it is some other kind of file");
  return { width: numberAt(file, 16, 4), height: numberAt(file, 20, 4) };
}

/** The file, less what would make a browser show it otherwise than the command line does. */
export function forBrowser(file: Bytes, asInEdition1: boolean): Blob {
  if (!beginsWith(file, PNG_SIGNATURE)) return new Blob([file]);
  const unheeded = asInEdition1 ? [...UNHEEDED_CHUNKS, "eXIf"] : UNHEEDED_CHUNKS;
  const chunks = [...pngChunks(file)].filter(({ type }) => !unheeded.includes(type));
  return new Blob([file.subarray(0, PNG_SIGNATURE.length), ...chunks.map(({ bytes }) => bytes)]);
}
