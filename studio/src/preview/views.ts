// What there is to look at in a build: its volumes of pages or, without pages, its drawings and cut files.
import type { Summary, Volume } from "../engine/types";

/** Where the engine gets a picture from. */
export type Source = { volume: Volume; index: number } | { file: string } | { maze: number; solved: boolean };

/** A page, or a drawing that stands for one. */
export interface Sheet {
  name: string;
  /** Goes under its thumbnail. */
  shortName: string;
  source: Source;
  /** The indexes of those that it shows. */
  mazes: number[];
}

export interface View {
  name: string;
  sheets: Sheet[];
  canFace?: boolean;
}

const KIT_FILE = /^kit\/(\w+)-(\w+)\./;

/** Such as "Sheet 2" or "Maze 1, lid". */
export function kitFileName(file: string): string | undefined {
  const [, first, second] = KIT_FILE.exec(file) ?? [];
  if (!first || !second) return undefined;
  return first === "sheet" ? `Sheet ${Number(second)}` : `Maze ${Number(first)}, ${second}`;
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

function viewsOfKit({ mazes, files }: Summary): View[] {
  const nested: Sheet[] = [];
  const walls: Sheet[] = [];
  const plates: Sheet[] = [];
  for (const file of files) {
    const name = kitFileName(file);
    if (!name || !file.endsWith(".svg")) continue;
    const sheet = { name, shortName: name, source: { file } };
    const number = Number(KIT_FILE.exec(file)?.[1]);
    // The walls go first, since they show the maze.
    if (number) (file.includes("-walls.") ? walls : plates).push({ ...sheet, mazes: [number - 1] });
    else nested.push({ ...sheet, mazes: [...mazes.keys()] });
  }
  return [
    { name: "Parts", sheets: [...walls, ...plates] },
    { name: "Cutting sheets", sheets: nested },
  ];
}

function viewsOfDrawings({ mazes, files, pageCounts }: Summary): View[] {
  const drawings = (solved: boolean, isShown: (maze: number) => boolean): Sheet[] =>
    [...mazes.keys()].filter(isShown).map((maze) => ({
      name: `${solved ? "Answer" : "Maze"} ${maze + 1}`,
      shortName: String(maze + 1),
      source: { maze, solved },
      mazes: [maze],
    }));
  const stems = new Set(files.map(stemOf));
  // A kit that has no SVGs of its parts is shown in one drawing.
  const paths = new Set(files);
  const isKit = (maze: number) => paths.has(`kit/${fileStem(maze, false)}-walls.svg`);
  if (pageCounts.book)
    return [{ name: "Cut files", sheets: drawings(false, (maze) => !!mazes[maze]?.cut && !isKit(maze)) }];
  return [
    { name: "Mazes", sheets: drawings(false, (maze) => !isKit(maze)) },
    { name: "Answers", sheets: drawings(true, (maze) => !isKit(maze) && stems.has(fileStem(maze, true))) },
  ];
}

export function viewsOf(summary: Summary): View[] {
  const views = [viewsOfPages, viewsOfDrawings, viewsOfKit].flatMap((viewsOfKind) => viewsOfKind(summary));
  return views.filter(({ sheets }) => sheets.length > 0);
}
