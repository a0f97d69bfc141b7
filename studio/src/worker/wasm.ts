// The compiled engine, and values in its memory.
import createModule from "../../generated/engine.mjs";

/** An address in the engine's memory, or 0 for none. */
export type Pointer = number;

type CFunction = (...values: number[]) => number;

export interface EmscriptenModule {
  HEAPU8: Uint8Array;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array | string): void;
    readFile(path: string): Uint8Array;
  };
  [name: `_${string}`]: CFunction | undefined;
}

const BYTES_STRUCT_SIZE = 8;

export class Wasm {
  private constructor(private readonly module: EmscriptenModule) {}

  /** `host` has the functions that engine/bridge/imports.js calls. */
  static async start(
    compiled: WebAssembly.Module,
    host: object,
    onFatal: (reason: string) => void,
  ): Promise<Wasm> {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => {
      void WebAssembly.instantiate(compiled, imports).then(done);
      return {};
    };
    // After a fatal error, such as having no more memory, GLib waits for a debugger for ever.
    const printErr = (line: string) => {
      console.error(line);
      if (/ERROR\S* \*\*:/.test(line)) onFatal(line.slice(line.lastIndexOf(": ") + 2));
    };
    const module = await createModule({ host, instantiateWasm, printErr });
    module.FS.mkdirTree("/cache"); // fontconfig's, which it cannot make for itself here
    return new Wasm(module);
  }

  /** A view that lasts only until memory next grows. */
  get memory(): DataView {
    return new DataView(this.module.HEAPU8.buffer);
  }

  /** Calls a C function. A string or an array of bytes is lent to it as a pointer. */
  call(name: string, ...values: (number | boolean | string | Uint8Array)[]): number {
    const cFunction = this.module[`_${name}`];
    if (!cFunction) throw new Error(`the engine does not export ${name}`);
    const lent: Pointer[] = [];
    const numbers = values.map((value) => {
      if (typeof value === "number" || typeof value === "boolean") return Number(value);
      const pointer = typeof value === "string" ? this.newText(value) : this.newBytes(value);
      lent.push(pointer);
      return pointer;
    });
    const result = cFunction(...numbers);
    for (const pointer of lent) this.call("free", pointer);
    return result;
  }

  writeFile(path: string, data: Uint8Array | string): void {
    this.module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.module.FS.writeFile(path, data);
  }

  readFile(path: string): Uint8Array {
    return this.module.FS.readFile(path);
  }

  /** A view, like `memory`. */
  bytesAt(pointer: Pointer, size: number): Uint8Array {
    return this.module.HEAPU8.subarray(pointer, pointer + size);
  }

  textAt(pointer: Pointer): string {
    return new TextDecoder().decode(this.bytesAt(pointer, this.module.HEAPU8.indexOf(0, pointer) - pointer));
  }

  newBytes(bytes: Uint8Array): Pointer {
    const pointer = this.call("malloc", bytes.length + 1);
    if (!pointer) throw new RangeError("out of memory");
    this.module.HEAPU8.set(bytes, pointer);
    this.module.HEAPU8[pointer + bytes.length] = 0;
    return pointer;
  }

  newText(text: string): Pointer {
    return this.newBytes(new TextEncoder().encode(text));
  }

  /** Parses and frees what a function of the bridge gave. */
  takeJson(pointer: Pointer): unknown {
    if (!pointer) return undefined;
    const text = this.textAt(pointer);
    this.call("free", pointer);
    return JSON.parse(text);
  }

  /** Fills in a MazepressBytes. */
  giveBytes(struct: Pointer, bytes: Uint8Array): void {
    const data = this.newBytes(bytes);
    this.memory.setUint32(struct, data, true);
    this.memory.setUint32(struct + 4, bytes.length, true);
  }

  /** Lends an empty MazepressBytes to a call, and takes what it then holds if the call succeeds. */
  takeBlob(type: string, fill: (struct: Pointer) => number): Blob | undefined {
    const struct = this.newBytes(new Uint8Array(BYTES_STRUCT_SIZE));
    const succeeded = fill(struct);
    const data = this.memory.getUint32(struct, true);
    const size = this.memory.getUint32(struct + 4, true);
    const blob = succeeded ? new Blob([this.bytesAt(data, size).slice()], { type }) : undefined;
    this.call("free", data);
    this.call("free", struct);
    return blob;
  }
}
