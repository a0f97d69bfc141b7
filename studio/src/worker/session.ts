// One running engine: its Host, and the projects that it has open.
import {
  CONFIG_NAME,
  failure,
  type Diagnostic,
  type Frame,
  type Outcome,
  type Progress,
} from "../engine/types";
import { Fonts, type FontIndex } from "./fonts";
import { Library } from "./library";
import { Pictures } from "./pictures";
import { Wants, type LoadAsset } from "./wants";
import { Wasm, type Pointer } from "./wasm";

/** A project as it is sent. A Blob loses its identity on the way, so each has a number that stands for it. */
export interface SentProject {
  text: string;
  files: { name: string; number: number; blob: Blob }[];
}

export interface Surroundings {
  compiled: WebAssembly.Module;
  loadAsset: LoadAsset;
  onProgress(progress: Progress): void;
  /** Is called many times a second while the engine works. */
  onAlive: () => void;
  /** The call in hand will never return. */
  onFatal: (reason: string) => void;
}

interface OpenProject {
  pointer: Pointer;
  diagnostics: Diagnostic[];
}

/** Enough for the last good project, the one being typed, and a step of undo. */
const MOST_OPEN_PROJECTS = 3;

/** As WASI numbers them. */
const ERRNO = { none: 0, tooBig: 22, noSuchFile: 44 };

export class Session {
  /** What the call in hand does with each file or frame that the engine gives. */
  takeFile: (name: string, bytes: Uint8Array) => void = () => undefined;
  takeFrame: (frame: Frame) => void = () => undefined;

  readonly library: Library;

  private readonly wants = new Wants();
  private readonly fonts: Fonts;
  private readonly pictures: Pictures;
  private readonly openProjects = new Map<string, OpenProject>();
  private files: { name: string; number: number; bytes: Uint8Array }[] = [];
  /** Opening is never cancelled, so that one try finds all the pictures that are wanted. */
  private isOpening = false;

  private constructor(
    readonly wasm: Wasm,
    fontIndex: FontIndex,
    private readonly surroundings: Surroundings,
  ) {
    this.fonts = new Fonts(wasm, fontIndex, surroundings.loadAsset, this.wants);
    this.library = new Library(this.wants, surroundings.loadAsset);
    this.pictures = new Pictures(wasm, this.fonts, this.wants, surroundings);
  }

  static async start(surroundings: Surroundings): Promise<Session> {
    const host = {};
    const [wasm, index] = await Promise.all([
      Wasm.start(surroundings.compiled, host, surroundings.onFatal),
      surroundings.loadAsset("fonts.json"),
    ]);
    const session = new Session(wasm, JSON.parse(new TextDecoder().decode(index)) as FontIndex, surroundings);
    Object.assign(host, session.hostFunctions());
    return session;
  }

  /** Does some work with a new report, as often as it takes for the Host to want nothing more. */
  async withReport<Value>(work: (report: Pointer) => Value | undefined): Promise<Outcome<Value>> {
    this.fonts.missing.clear();
    for (;;) {
      const outcome = this.reported(work);
      if (!this.wants.any) {
        outcome.diagnostics.unshift(...[...this.fonts.missing].map(missingFont));
        return outcome;
      }
      this.closeProjects(0);
      await this.wants.settle();
      this.wasm.call("bridge_find_new_fonts");
    }
  }

  /** The same with a project, whose own diagnostics come first. */
  async withProject<Value>(
    project: SentProject,
    work: (pointer: Pointer, report: Pointer) => Value | undefined,
  ): Promise<Outcome<Value>> {
    await this.readFiles(project);
    let ofOpening: Diagnostic[] = [];
    const outcome = await this.withReport((report) => {
      const { pointer, diagnostics } = this.open(project);
      ofOpening = diagnostics;
      return pointer ? work(pointer, report) : undefined;
    });
    return { value: outcome.value, diagnostics: [...ofOpening, ...outcome.diagnostics] };
  }

  private reported<Value>(work: (report: Pointer) => Value | undefined): Outcome<Value> {
    const report = this.wasm.call("mazepress_report_new");
    const value = work(report);
    const diagnostics = this.wasm.takeJson(this.wasm.call("bridge_diagnostics", report)) as Diagnostic[];
    this.wasm.call("mazepress_report_free", report);
    return { value, diagnostics };
  }

  /** Makes these the files that the Host can read. */
  async readFiles(project: SentProject): Promise<void> {
    const read = async ({ name, number, blob }: SentProject["files"][number]) => {
      const known = this.files.find((file) => file.number === number);
      return { name, number, bytes: known?.bytes ?? new Uint8Array(await blob.arrayBuffer()) };
    };
    this.files = await Promise.all(project.files.map(read));
  }

  private open({ text, files }: SentProject): OpenProject {
    const identity = JSON.stringify([text, files.map(({ name, number }) => [name, number])]);
    let project = this.openProjects.get(identity);
    if (!project) {
      this.closeProjects(MOST_OPEN_PROJECTS - 1);
      this.pictures.bitmaps.forgetUnused();
      this.isOpening = true;
      const opening = this.reported((report) => this.wasm.call("bridge_open", CONFIG_NAME, text, report));
      this.isOpening = false;
      project = { pointer: opening.value ?? 0, diagnostics: opening.diagnostics };
    }
    // A Map keeps its order, so this puts the least recently used first.
    this.openProjects.delete(identity);
    if (project.pointer) this.openProjects.set(identity, project);
    return project;
  }

  private closeProjects(keep: number): void {
    for (const [identity, { pointer }] of this.openProjects) {
      if (this.openProjects.size <= keep) return;
      this.wasm.call("mazepress_close", pointer);
      this.openProjects.delete(identity);
    }
  }

  private readFile(path: string, limit: number, bytes: Pointer): number {
    const file = this.files.find(({ name }) => name === path || `./${name}` === path);
    if (!file) return ERRNO.noSuchFile;
    if (file.bytes.length > limit) return ERRNO.tooBig;
    this.wasm.giveBytes(bytes, file.bytes);
    return ERRNO.none;
  }

  /** What engine/bridge/imports.js calls. */
  private hostFunctions() {
    const { wasm, fonts, pictures, surroundings } = this;
    return {
      readFile: (path: Pointer, limit: number, bytes: Pointer) =>
        this.readFile(wasm.textAt(path), limit, bytes),
      supplyFont: (family: Pointer, character: number) => {
        if (family) fonts.wantFamily(wasm.textAt(family));
        else fonts.wantCharacter(character);
        return false;
      },
      supplyPicture: (name: Pointer, bytes: Pointer) => {
        const file = this.library.file(wasm.textAt(name));
        if (file) wasm.giveBytes(bytes, file);
        return file !== undefined;
      },
      measurePicture: pictures.measure.bind(pictures),
      drawPicture: pictures.draw.bind(pictures),
      simplifySvg: pictures.simplify.bind(pictures),
      progress: (stage: Pointer, done: number, total: number) => {
        surroundings.onProgress({ stage: wasm.textAt(stage), done, total });
      },
      isCancelled: () => {
        surroundings.onAlive();
        return this.wants.any && !this.isOpening;
      },
      takeFile: (name: Pointer, data: Pointer, size: number) => {
        this.takeFile(wasm.textAt(name), wasm.bytesAt(data, size).slice());
        return 0;
      },
      takeFrame: (cellCount: number, states: Pointer, openSides: Pointer) => {
        const copy = (array: Pointer) => wasm.bytesAt(array, cellCount).slice();
        this.takeFrame({ states: copy(states), openSides: copy(openSides) });
        return true;
      },
    };
  }
}

function missingFont(family: string): Diagnostic {
  return failure(
    `this copy of the studio leaves out the font "${family}", which your text needs`,
    "add a font file of your own that has these letters, or use the full studio",
  );
}
