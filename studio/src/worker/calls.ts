// All that the page may ask of the engine. Each call takes the session, and then what the page gave.
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import {
  CUT_SUBJECTS,
  type Catalogue,
  type CutSubject,
  type Frame,
  type Page,
  type Summary,
  type Table,
  type TableOptions,
  type Volume,
} from "../engine/types";
import type { SentProject, Session } from "./session";

/** In the order of MazepressVolume. */
const VOLUMES: Volume[] = ["book", "answers", "cover"];

const MEDIA_TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  png: "image/png",
  gif: "image/gif",
  json: "application/json",
  txt: "text/plain",
};

function mediaType(name: string): string {
  return MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
}

export interface FoundPictures {
  count: number;
  first: { name: string; svg: Blob }[];
}

export const calls = {
  catalogue: (session: Session) =>
    session.withReport(() => session.wasm.takeJson(session.wasm.call("bridge_catalogue")) as Catalogue),

  builtInFile: (session: Session, path: string) =>
    session.withReport(() => {
      const text = session.wasm.call("mazepress_built_in_file", path);
      return text ? session.wasm.textAt(text) : undefined;
    }),

  findPictures: (session: Session, words: string, most: number) =>
    session.withReport((report): FoundPictures | undefined => {
      const { wasm, library } = session;
      const lines = wasm.takeJson(wasm.call("bridge_find_pictures", words, report)) as string | undefined;
      if (lines === undefined) return undefined;
      const names = lines.match(/^[^\t\n]+/gm) ?? [];
      const svgOf = (name: string) =>
        new Blob([library.file(`${name}.svg`) ?? ""], { type: mediaType("svg") });
      return { count: names.length, first: names.slice(0, most).map((name) => ({ name, svg: svgOf(name) })) };
    }),

  /** All that is known before any maze is made, such as the seed. */
  open: (session: Session, project: SentProject) =>
    session.withProject(
      project,
      (pointer) => session.wasm.takeJson(session.wasm.call("bridge_summary", pointer)) as Summary,
    ),

  /** Has a value whenever there are pages to show, even with an error that will stop their export. */
  make: (session: Session, project: SentProject) =>
    session.withProject(project, (pointer, report) => {
      const { wasm } = session;
      if (!wasm.call("mazepress_make", pointer, report)) return undefined;
      return wasm.takeJson(wasm.call("bridge_summary", pointer)) as Summary;
    }),

  page: (session: Session, project: SentProject, volume: Volume, index: number) =>
    session.withProject(project, (pointer, report): Page | undefined => {
      const { wasm } = session;
      const place = [pointer, VOLUMES.indexOf(volume), index];
      const facts = wasm.takeJson(wasm.call("bridge_page", ...place, report)) as
        Omit<Page, "svg"> | undefined;
      if (!facts) return undefined;
      const svg = wasm.takeBlob(mediaType("svg"), (bytes) =>
        wasm.call("mazepress_page_svg", ...place, bytes, report),
      );
      return svg && { ...facts, svg };
    }),

  /** Nearly the same page, in the time that its own mazes take. */
  draft: (session: Session, project: SentProject, volume: Volume, index: number) =>
    session.withProject(project, (pointer, report): Page | undefined => {
      const { wasm } = session;
      let json = 0;
      const svg = wasm.takeBlob(mediaType("svg"), (bytes) => {
        json = wasm.call("bridge_draft_page", pointer, VOLUMES.indexOf(volume), index, bytes, report);
        return json;
      });
      return svg && { ...(wasm.takeJson(json) as Omit<Page, "svg">), svg };
    }),

  /** Reports all that an export of these files would, such as a fault on a page that is not in view. */
  check: (session: Session, project: SentProject, names: string[]) =>
    session.withProject(project, (pointer, report) => {
      const { wasm } = session;
      for (const name of names) {
        wasm.takeBlob(mediaType(name), (bytes) =>
          wasm.call("mazepress_export", pointer, name, bytes, report),
        );
      }
      return true;
    }),

  /** `name` is one of the summary's files. */
  file: (session: Session, project: SentProject, name: string) =>
    session.withProject(project, (pointer, report) => {
      const { wasm } = session;
      return wasm.takeBlob(mediaType(name), (bytes) =>
        wasm.call("mazepress_export", pointer, name, bytes, report),
      );
    }),

  mazeFile: (session: Session, project: SentProject, index: number, format: string, solved: boolean) =>
    session.withProject(project, (pointer, report) => {
      const { wasm } = session;
      return wasm.takeBlob(mediaType(format), (bytes) =>
        wasm.call("mazepress_export_maze", pointer, index, format, solved, bytes, report),
      );
    }),

  cutPreview: (session: Session, project: SentProject, subject: CutSubject, which: number, layers: number) =>
    session.withProject(project, (pointer, report) => {
      const { wasm } = session;
      return wasm.takeBlob(mediaType("svg"), (bytes) =>
        wasm.call(
          "mazepress_cut_preview",
          pointer,
          CUT_SUBJECTS.indexOf(subject),
          which,
          layers,
          bytes,
          report,
        ),
      );
    }),

  board: (session: Session, project: SentProject, index: number) =>
    session.withProject(project, (pointer, report) => {
      const { wasm } = session;
      return wasm.takeBlob(mediaType("json"), (bytes) =>
        wasm.call("mazepress_export_board", pointer, index, bytes, report),
      );
    }),

  /** All of the summary's files. */
  zip: (session: Session, project: SentProject) =>
    session.withProject(project, (pointer, report) => {
      const parts: Blob[] = [];
      const zip = new Zip((error, part) => {
        if (error) throw error;
        parts.push(new Blob([part]));
      });
      session.takeFile = (name, bytes) => {
        const isCompressed = /\.(pdf|png|gif)$/.test(name);
        const entry = isCompressed ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 3 });
        zip.add(entry);
        entry.push(bytes, true);
      };
      if (!session.wasm.call("bridge_export_all", pointer, report)) return undefined;
      zip.end();
      return new Blob(parts, { type: "application/zip" });
    }),

  /** Reads one of the project's files as a list. The config plays no part. */
  table: async (session: Session, project: SentProject, name: string, options: TableOptions) => {
    await session.readFiles(project);
    const { isQuestions, columns = 0, header = 0, footer = 0, encoding = 0 } = options;
    return session.withReport((report) => {
      const json = session.wasm.call(
        "bridge_table",
        name,
        isQuestions,
        columns,
        header,
        footer,
        encoding,
        report,
      );
      return session.wasm.takeJson(json) as Table | undefined;
    });
  },

  carving: (session: Session, project: SentProject, index: number, mostFrames: number) =>
    session.withProject(project, (pointer, report) => {
      const frames: Frame[] = [];
      session.takeFrame = (frame) => frames.push(frame);
      return session.wasm.call("bridge_play_carving", pointer, index, mostFrames, report)
        ? frames
        : undefined;
    }),
};
