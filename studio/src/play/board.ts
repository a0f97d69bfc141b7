// A maze as the engine describes it: its JSON (docs/configs.md) and its board (docs/library.md), joined by cell.
import { previewEngine } from "../engine/engine";
import type { Outcome } from "../engine/types";
import type { Point } from "./points";
import type { MazeSource } from "./source";

interface MazeJson {
  id: string;
  cells: Point[];
  solution?: number[];
  labels?: string[];
  marks?: unknown[];
}

interface Side {
  line: Point[];
  door: Point;
  next?: number;
  gate?: true;
}

interface BoardJson {
  svg: string;
  box: [left: number, top: number, width: number, height: number];
  corridor: number;
  wall: number;
  sides: Side[][];
  strict: boolean;
  starts: number;
  positions: { cell: number; moves: number[] }[];
}

export interface Cell {
  number: number;
  center: Point;
  sides: Side[];
  label: string | undefined;
}

/** Where a solver may be. A cell has several if the moves from it depend on what the solver has picked up. */
export interface Position {
  cell: Cell;
  moves: Position[];
}

export interface Board extends Pick<BoardJson, "box" | "corridor" | "wall" | "strict"> {
  id: string;
  picture: Blob;
  /** Its cells hold labels or marks, which a line must not hide. */
  isMarked: boolean;
  cells: Cell[];
  starts: Position[];
  /** From the start to the finish; empty if the maze has neither. */
  solution: Cell[];
}

/** There is none for a leap, as up the stairs. */
export function doorBetween(from: Cell, to: Cell): Point | undefined {
  return from.sides.find(({ next }) => next === to.number)?.door;
}

export function gateOf(cell: Cell | undefined): Point | undefined {
  return cell?.sides.find(({ gate }) => gate)?.door;
}

function joined(maze: MazeJson, { svg, sides, starts, positions, ...measures }: BoardJson): Board {
  const cells = maze.cells.map((center, number): Cell => {
    return { number, center, sides: sides[number] ?? [], label: maze.labels?.[number] };
  });
  const linked = positions
    .flatMap(({ cell }) => cells[cell] ?? [])
    .map((cell): Position => ({ cell, moves: [] }));
  for (const [i, { moves }] of positions.entries())
    linked[i]?.moves.push(...moves.flatMap((to) => linked[to] ?? []));
  return {
    ...measures,
    id: maze.id,
    isMarked: Boolean(maze.labels ?? maze.marks?.length),
    picture: new Blob([svg], { type: "image/svg+xml" }),
    cells,
    starts: linked.slice(0, starts),
    solution: (maze.solution ?? []).flatMap((number) => cells[number] ?? []),
  };
}

export async function loadBoard(
  { project, index }: MazeSource,
  signal: AbortSignal,
): Promise<Outcome<Board>> {
  const board = await previewEngine.call("board", [project, index], { signal });
  if (!board.value) return { diagnostics: board.diagnostics };
  const maze = await previewEngine.call("mazeFile", [project, index, "json", false], { signal });
  if (!maze.value) return { diagnostics: maze.diagnostics };
  const mazeJson = JSON.parse(await maze.value.text()) as MazeJson;
  return { value: joined(mazeJson, JSON.parse(await board.value.text()) as BoardJson), diagnostics: [] };
}
