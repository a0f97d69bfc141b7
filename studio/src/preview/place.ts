// Which sheets the reader has turned to. It outlasts an edit, and a visit to another screen.
import { computed, signal } from "@preact/signals";
import { lastGoodBuild } from "../project/build";
import { openings } from "../project/store";
import { viewsOf, type Sheet } from "./views";

/** A sheet is found again by its first maze, if it has one, since a setting may move that to another page. */
interface Bookmark {
  view?: string;
  index: number;
  maze?: number | undefined;
  /** A book has each maze twice if it holds the answers too. */
  isAnswer?: boolean;
}

const AT_THE_FIRST_MAZE: Bookmark = { index: 0, maze: 0 };

const bookmark = signal(AT_THE_FIRST_MAZE);

openings.subscribe(() => (bookmark.value = AT_THE_FIRST_MAZE));

export const wantsFacingPages = signal(false);
/** By name. A cut file leaves the solution out. */
export const hiddenLayers = signal(["solution"]);

export const views = computed(() =>
  lastGoodBuild.value ? viewsOf(lastGoodBuild.value.summary, hiddenLayers.value) : [],
);
export const view = computed(
  () => views.value.find(({ name }) => name === bookmark.value.view) ?? views.value[0],
);

const sheets = computed(() => view.value?.sheets ?? []);

export const sheetIndex = computed(() => {
  const { index, maze, isAnswer } = bookmark.value;
  const hasMaze = ({ mazes }: Sheet) => maze !== undefined && mazes.includes(maze);
  const same = sheets.value[index];
  if (same && hasMaze(same)) return index;
  const found = isAnswer ? sheets.value.findLastIndex(hasMaze) : sheets.value.findIndex(hasMaze);
  return found >= 0 ? found : Math.min(index, sheets.value.length - 1);
});

/** The first page is a right-hand one, and faces none. */
function spreadOf({ source }: Sheet): number {
  return "index" in source ? Math.ceil(source.index / 2) : NaN;
}

export const sheetsInView = computed(() => {
  const sheet = sheets.value[sheetIndex.value];
  if (!sheet) return [];
  if (!wantsFacingPages.value || !view.value?.canFace) return [sheet];
  const near = sheets.value.slice(Math.max(0, sheetIndex.value - 1), sheetIndex.value + 2);
  return near.filter((other) => spreadOf(other) === spreadOf(sheet));
});

export function turnTo(wanted: number): void {
  const index = Math.max(0, Math.min(wanted, sheets.value.length - 1));
  const maze = sheets.value[index]?.mazes[0];
  const isAnswer = sheets.value
    .slice(0, index)
    .some(({ mazes }) => maze !== undefined && mazes.includes(maze));
  bookmark.value = { ...bookmark.value, index, maze, isAnswer };
}

/** The index of the sheet just before or after those in view, if there is one. */
export function neighbour(step: 1 | -1): number | undefined {
  const edge = sheetsInView.value.at(step > 0 ? -1 : 0);
  const index = edge ? sheets.value.indexOf(edge) + step : -1;
  return sheets.value[index] && index;
}

export function turnBy(step: 1 | -1): void {
  turnTo(neighbour(step) ?? sheetIndex.value);
}

/** Opens it at the maze that was last in view. */
export function chooseView(name: string): void {
  bookmark.value = { view: name, index: 0, maze: bookmark.value.maze ?? 0 };
}

/** Turns to the first maze of a section, even one that is yet to be made, unless another of them is in view. */
export function turnToEntry(entry: number): void {
  const all = lastGoodBuild.value?.summary.mazes ?? [];
  if (sheetsInView.value.some(({ mazes }) => mazes.some((maze) => all[maze]?.entry === entry))) return;
  const maze = all.filter((other) => other.entry < entry).length;
  bookmark.value = { index: sheetIndex.value, maze };
}

export function turnByKeyboard(event: KeyboardEvent): void {
  const turns: Record<string, () => void> = {
    ArrowLeft: () => turnBy(-1),
    ArrowUp: () => turnBy(-1),
    PageUp: () => turnBy(-1),
    ArrowRight: () => turnBy(1),
    ArrowDown: () => turnBy(1),
    PageDown: () => turnBy(1),
    Home: () => turnTo(0),
    End: () => turnTo(Infinity),
  };
  const turn = turns[event.key];
  if (!turn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  turn();
}
