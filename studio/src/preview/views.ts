// What there is to look at in a build: its volumes of pages, its drawings, and what is to be cut or printed in 3D.
import { AS_FINISHED, type CutSubject, type Layer, type Summary, type Volume } from "../engine/types";

/** Where the engine gets a picture from. */
export type Source =
  | { volume: Volume; index: number }
  | { maze: number; solved: boolean }
  | { subject: CutSubject; which: number; layerBits: number };

/** A page, or a drawing that stands for one. */
export interface Sheet {
  name: string;
  /** Goes under its thumbnail. */
  shortName: string;
  source: Source;
  /** The indexes of those that it shows. */
  mazes: number[];
  /** Of a cut file, whether they are shown or hidden. */
  layers?: Layer[];
}

export interface View {
  name: string;
  sheets: Sheet[];
  canFace?: boolean;
}

/** How the names of a maze's own files begin, after their folder. */
export function fileStem(maze: number, solved: boolean): string {
  return String(maze + 1).padStart(3, "0") + (solved ? "-solution" : "");
}

/** A file's path without its folder and its extension. */
export function stemOf(path: string): string {
  return path.slice(path.indexOf("/") + 1, path.lastIndexOf("."));
}

function pagesOf(volume: Volume, count: number, word: string): Sheet[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `${word} ${index + 1}`,
    shortName: String(index + 1),
    source: { volume, index },
    mazes: [],
  }));
}

function viewsOfPages({ pageCounts, mazes }: Summary): View[] {
  const book = pagesOf("book", pageCounts.book, "Page");
  const ownAnswers = pagesOf("answers", pageCounts.answers, "Answers, page");
  const withAnswers = ownAnswers.length ? ownAnswers : book;
  const key = new Set<Sheet>();
  mazes.forEach(({ page, answerPage }, index) => {
    book[page - 1]?.mazes.push(index);
    const sheet = withAnswers[answerPage - 1];
    sheet?.mazes.push(index);
    if (sheet) key.add(sheet);
  });
  const cover = pagesOf("cover", pageCounts.cover, "").map((sheet) => ({ ...sheet, name: "Cover" }));
  return [
    { name: "Puzzles", sheets: book, canFace: true },
    { name: "Answers", sheets: ownAnswers.length ? ownAnswers : [...key], canFace: true },
    { name: "Cover", sheets: cover },
  ];
}

function viewsOfDrawings({ mazes, files, pageCounts }: Summary): View[] {
  if (pageCounts.book) return [];
  const paths = new Set(files);
  const stems = new Set(files.map(stemOf));
  const isDrawing = (maze: number) =>
    !(mazes[maze]?.cut ?? mazes[maze]?.solid) || paths.has(`mazes/${fileStem(maze, false)}.svg`);
  const drawings = (solved: boolean): Sheet[] =>
    [...mazes.keys()]
      .filter((maze) => isDrawing(maze) && (!solved || stems.has(fileStem(maze, true))))
      .map((maze) => ({
        name: `${solved ? "Answer" : "Maze"} ${maze + 1}`,
        shortName: String(maze + 1),
        source: { maze, solved },
        mazes: [maze],
      }));
  return [
    { name: "Mazes", sheets: drawings(false) },
    { name: "Answers", sheets: drawings(true) },
  ];
}

export function cutSheetName({ cutSheets }: Summary, index: number): string {
  return `Sheet ${index + 1}${cutSheets[index]?.isForLids ? ", lids" : ""}`;
}

function viewsOfPieces(summary: Summary, hiddenLayers: string[]): View[] {
  // All bits but the hidden ones, since no bits at all would ask for the finished piece.
  const bitsOf = (layers: Layer[]) =>
    ~layers.reduce((bits, { name, bit }) => (hiddenLayers.includes(name) ? bits | bit : bits), 0);
  const pieces = (name: string, subject: "maze" | "solid", hasLayers = false): Sheet[] =>
    summary.mazes.flatMap(({ cut, solid }, which) => {
      if (!(subject === "maze" ? cut : solid)) return [];
      const layers = hasLayers ? cut?.layers : undefined;
      const source = { subject, which, layerBits: layers ? bitsOf(layers) : AS_FINISHED };
      return { name: `${name} ${which + 1}`, shortName: String(which + 1), source, mazes: [which], layers };
    });
  const nested = summary.cutSheets.map(({ layers }, which): Sheet => {
    const name = cutSheetName(summary, which);
    return {
      name,
      shortName: name,
      source: { subject: "sheet", which, layerBits: bitsOf(layers) },
      mazes: [],
      layers,
    };
  });
  return [
    { name: "3D print", sheets: pieces("3D print", "solid") },
    { name: "Finished piece", sheets: pieces("Finished piece", "maze") },
    { name: "Layers", sheets: pieces("Layers of maze", "maze", true) },
    { name: "Sheets", sheets: nested },
  ];
}

export function viewsOf(summary: Summary, hiddenLayers: string[]): View[] {
  const views = [
    ...viewsOfPages(summary),
    ...viewsOfDrawings(summary),
    ...viewsOfPieces(summary, hiddenLayers),
  ];
  return views.filter(({ sheets }) => sheets.length > 0);
}
