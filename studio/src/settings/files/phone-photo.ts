// A phone stores a photo on its side, or in colours of its own. The engine puts a plain JPEG on a page as it
// is, but must pack the pixels of any other anew, which at a cover's size takes many seconds for each change.
import { storedSize } from "../../worker/bitmap-files";

const JPEG = "image/jpeg";
const MARKER_PROFILE = 0xffe2;
const MARKER_SCAN = 0xffda;
const QUALITY = 0.95;
/** A colour profile comes within this much of the start. */
const BYTES_OF_THE_HEAD = 2 ** 17;

function hasPhoneColors(file: Uint8Array): boolean {
  const head = new TextDecoder("latin1").decode(file.subarray(0, BYTES_OF_THE_HEAD));
  // A profile's name may be in UTF-16.
  return /Display P3|DCI-P3/.test(head.replaceAll("\0", ""));
}

/** A browser names sRGB with a profile of its own, which the engine would take for other colours. */
function withoutProfile(jpeg: Uint8Array<ArrayBuffer>): Blob {
  const view = new DataView(jpeg.buffer);
  const parts = [jpeg.subarray(0, 2)];
  let at = 2;
  while (view.getUint16(at) !== MARKER_SCAN) {
    const end = at + 2 + view.getUint16(at + 2);
    if (view.getUint16(at) !== MARKER_PROFILE) parts.push(jpeg.subarray(at, end));
    at = end;
  }
  return new Blob([...parts, jpeg.subarray(at)], { type: JPEG });
}

async function redrawn(bitmap: ImageBitmap): Promise<Blob | undefined> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  context.drawImage(bitmap, 0, 0);
  const saved = await canvas.convertToBlob({ type: JPEG, quality: QUALITY });
  return withoutProfile(new Uint8Array(await saved.arrayBuffer()));
}

/** Saves a phone's photo again, upright and in sRGB, with all its pixels. Any other file is left as it is. */
export async function asPlainJpeg(picture: Blob): Promise<Blob> {
  if (picture.type !== JPEG) return picture;
  let bitmap: ImageBitmap | undefined;
  try {
    const file = new Uint8Array(await picture.arrayBuffer());
    bitmap = await createImageBitmap(picture);
    const isOnItsSide = storedSize(file).width !== bitmap.width;
    return isOnItsSide || hasPhoneColors(file) ? ((await redrawn(bitmap)) ?? picture) : picture;
  } catch {
    return picture; // the engine will say what is wrong with it
  } finally {
    bitmap?.close();
  }
}
