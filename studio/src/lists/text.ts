// A list's bytes as text, to be edited. How they are read is the engine's matter.
import type { List } from "./reading";

/** Gives nothing if the bytes are not in the list's encoding. */
export async function textOf({ blob, encoding = "utf-8" }: List): Promise<string | undefined> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  // To a browser "utf-16" is always little-endian, but the engine follows the byte order mark.
  const isBigEndian = /^utf-?16$/i.test(encoding) && bytes[0] === 0xfe && bytes[1] === 0xff;
  try {
    return new TextDecoder(isBigEndian ? "utf-16be" : encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
