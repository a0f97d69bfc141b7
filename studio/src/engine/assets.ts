// The large files that are built beside the page, or into it: the engine, fonts and a picture decoder.
// They are stored compressed, so that their size does not depend on the host's settings.
import { XzReadableStream } from "xz-decompress";

/** A gzip file begins with another. */
const FIRST_BYTE_OF_XZ = 0xfd;

const loaded = new Map<string, Promise<Blob | undefined>>();

async function stored(name: string): Promise<Response | undefined> {
  const embedded = document.getElementById("embedded-assets");
  if (embedded) {
    const base64 = embedded.querySelector(`[data-name="${CSS.escape(name)}"]`)?.textContent;
    return base64 ? fetch(`data:application/octet-stream;base64,${base64}`) : undefined;
  }
  const response = await fetch(`data/${name}.bin`);
  if (!response.ok) throw new Error(`${name} could not be loaded (status ${String(response.status)})`);
  return response;
}

async function load(name: string): Promise<Blob | undefined> {
  const compressed = await (await stored(name))?.blob();
  if (!compressed) return undefined;
  const [firstByte] = new Uint8Array(await compressed.slice(0, 1).arrayBuffer());
  const stream = compressed.stream();
  const isXz = firstByte === FIRST_BYTE_OF_XZ;
  return new Response(
    isXz ? new XzReadableStream(stream) : stream.pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}

/** Gives nothing if this copy of the studio leaves the file out. After a failure, it will try again. */
export function loadAsset(name: string): Promise<Blob | undefined> {
  const asset = loaded.get(name) ?? load(name);
  loaded.set(name, asset);
  asset.catch(() => loaded.delete(name));
  return asset;
}

let compiled: Promise<WebAssembly.Module> | undefined;

export function compiledEngine(): Promise<WebAssembly.Module> {
  compiled ??= loadAsset("engine.wasm").then(async (blob) =>
    WebAssembly.compile((await blob?.arrayBuffer()) ?? new ArrayBuffer(0)),
  );
  compiled.catch(() => (compiled = undefined));
  return compiled;
}
