// Users' PNGs and JPEGs. The browser decodes each once, which the engine cannot wait for, and so the pixels are
// kept. They are kept as Blobs, which a browser moves to disk when a book's pictures would fill its memory.
import { forBrowser, storedSize } from "./bitmap-files";
import { PictureFault, type Canvas, type Decoded, type Size } from "./picture";
import type { Wants } from "./wants";

/** Only a Worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The engine refuses more, as soon as it knows the size. */
const MOST_PIXELS = 100e6;
/** Of the pictures that are no longer in use, but that an undo may bring back. */
const MOST_SPARE_BYTES = 128e6;

interface Kept {
  file: Uint8Array<ArrayBuffer>;
  asInEdition1: boolean;
  isInUse: boolean;
  /** Is undefined while it is wanted. */
  result?: Pixels | PictureFault;
}

interface Pixels extends Size {
  rgba: Blob;
}

function areSame(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function newContext({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  // This also keeps it off the graphics card, whose rounding would vary from one computer to another.
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new PictureFault("there is too little memory for it");
  return context;
}

async function pixelsOf({ file, asInEdition1 }: Kept): Promise<Pixels> {
  const colorSpaceConversion = asInEdition1 ? "none" : "default";
  const bitmap = await createImageBitmap(forBrowser(file, asInEdition1), { colorSpaceConversion }).catch(
    () => {
      throw new PictureFault("the file is damaged, or too large for this browser");
    },
  );
  const { width, height } = bitmap;
  const context = newContext(bitmap);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const rgba = new Blob([context.getImageData(0, 0, width, height).data]);
  context.canvas.width = 0; // frees it now
  await rgba.slice(-1).arrayBuffer(); // fails if the browser has no room for it
  return { width, height, rgba };
}

function asFault(error: unknown): PictureFault {
  return error instanceof PictureFault ? error : new PictureFault("there is too little memory for it");
}

function resized(image: ImageData, width: number, height: number): ImageData {
  if (image.width === width && image.height === height) return image;
  const source = newContext(image);
  source.putImageData(image, 0, 0);
  const target = newContext({ width, height });
  target.imageSmoothingQuality = "high";
  target.drawImage(source.canvas, 0, 0, width, height);
  source.canvas.width = 0;
  return target.getImageData(0, 0, width, height);
}

function draw({ width, height, rgba }: Pixels, { pixels, columns, rows }: Canvas): void {
  const bytes = new Uint8ClampedArray(new FileReaderSync().readAsArrayBuffer(rgba));
  const words = new Uint32Array(resized(new ImageData(bytes, width, height), columns, rows).data.buffer);
  for (let i = 0; i < pixels.length; i++) {
    const abgr = words[i] ?? 0;
    const alpha = abgr >>> 24;
    // The shifts round down, as the command line does.
    const red = ((abgr & 0xff) * alpha) / 255;
    const green = (((abgr >> 8) & 0xff) * alpha) / 255;
    const blue = (((abgr >> 16) & 0xff) * alpha) / 255;
    pixels[i] = (alpha << 24) | (red << 16) | (green << 8) | blue;
  }
}

export class Bitmaps {
  /** The newest is first. */
  private kept: Kept[] = [];
  /** They are decoded one at a time, to spare memory. */
  private queue = Promise.resolve();
  private count = 0;

  constructor(
    private readonly wants: Wants,
    private readonly onAlive: () => void,
  ) {}

  /** Gives nothing while it is wanted. */
  decode(file: Uint8Array, asInEdition1: boolean): Decoded | undefined {
    const size = storedSize(file);
    if (size.width * size.height > MOST_PIXELS) return { size, draw: () => undefined };
    const kept =
      this.kept.find((other) => other.asInEdition1 === asInEdition1 && areSame(other.file, file)) ??
      this.want({ file: file.slice(), asInEdition1, isInUse: true });
    kept.isInUse = true;
    const { result } = kept;
    if (result instanceof PictureFault) throw result;
    return result && { size: result, draw: (_, canvas) => draw(result, canvas) };
  }

  /** Forgets most of those that were not used since it was last called. */
  forgetUnused(): void {
    let spareBytes = 0;
    this.kept = this.kept.filter(({ file, isInUse, result }) => {
      if (!isInUse) spareBytes += file.length + (result && "rgba" in result ? result.rgba.size : 0);
      return isInUse || spareBytes <= MOST_SPARE_BYTES;
    });
    for (const kept of this.kept) kept.isInUse = false;
  }

  private want(kept: Kept): Kept {
    this.kept.unshift(kept);
    this.queue = this.queue.then(async () => {
      kept.result = await pixelsOf(kept).catch(asFault);
      this.onAlive();
    });
    this.wants.add(`bitmap ${++this.count}`, () => this.queue);
    return kept;
  }
}
