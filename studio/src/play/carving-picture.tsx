// One frame of a carving, and its legend. Each state has a mark of its own as well as a colour.
import { useMemo } from "preact/hooks";
import { CELL_STATES, type Frame } from "../engine/types";
import type { Board } from "./board";
import { lineThrough } from "./points";

type State = (typeof CELL_STATES)[number];

const circle = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** `mark` gives path data that starts from a cell's center, for a cell with this much room. */
const STATES: Record<State, { name: string; meaning: string; mark: (room: number) => string }> = {
  untouched: { name: "Not reached", meaning: "still solid", mark: (room) => circle(room * 0.04) },
  carved: { name: "Carved", meaning: "part of the maze", mark: () => "" },
  waiting: { name: "Waiting", meaning: "on the stack or the list", mark: (room) => circle(room * 0.15) },
  trail: {
    name: "Walked",
    meaning: "on a walk, not yet carved",
    mark: (room) =>
      `m0 ${-room / 5}l${room / 5} ${room / 5}l${-room / 5} ${room / 5}l${-room / 5} ${-room / 5}z`,
  },
  scanned: {
    name: "Searched",
    meaning: "where the hunt found a cell",
    mark: (room) => `m${-room / 5} ${-room / 20}h${room * 0.4}v${room / 10}h${-room * 0.4}z`,
  },
  current: { name: "Here now", meaning: "where the work is", mark: (room) => circle(room * 0.24) },
};

function shapesOf(board: Board) {
  return board.cells.map(({ center, sides }) => ({
    center: `M${center.join()}`,
    floor: `${lineThrough(sides.flatMap(({ line }) => line.slice(1)))}Z`,
    walls: sides.map(({ line }) => lineThrough(line)),
  }));
}

function viewBoxOf(board: Board): string {
  const points = board.cells.flatMap(({ sides }) => sides.flatMap(({ line }) => line));
  const extent = (axis: 0 | 1) => points.reduce((most, point) => Math.max(most, point[axis]), 0);
  const margin = 0.2 + board.wall / 2;
  return [-margin, -margin, extent(0) + 2 * margin, extent(1) + 2 * margin].join(" ");
}

export function CarvingPicture({ board, frame, label }: { board: Board; frame: Frame; label: string }) {
  const shapes = useMemo(() => shapesOf(board), [board]);
  const viewBox = useMemo(() => viewBoxOf(board), [board]);
  const room = board.corridor - board.wall * 0.7;
  const walls = shapes.flatMap(({ walls }, cell) => {
    return walls.filter((_, side) => !((frame.openSides[cell] ?? 0) & (1 << side)));
  });
  return (
    <svg viewBox={viewBox} role="img" aria-label={label}>
      {CELL_STATES.map((state, number) => {
        const cells = shapes.filter((_, cell) => frame.states[cell] === number);
        const mark = STATES[state].mark(room);
        return (
          <g key={state} class={`watch-${state}`}>
            <path class="watch-floor" d={cells.map(({ floor }) => floor).join("")} />
            <path
              class="watch-mark"
              d={cells.map(({ center }) => center + mark).join("")}
              stroke-width={room / 16}
            />
          </g>
        );
      })}
      <path
        class={board.wall ? "watch-walls blocks" : "watch-walls"}
        d={walls.join("")}
        stroke-width={board.wall || board.corridor / 11}
      />
    </svg>
  );
}

/** Lists the states that this carving has, with how many cells are in each now. */
export function Legend({ frames, frame }: { frames: Frame[]; frame: Frame }) {
  const states = useMemo(
    () =>
      [...CELL_STATES.entries()].filter(([number]) => frames.some(({ states }) => states.includes(number))),
    [frames],
  );
  return (
    <ul class="watch-legend" aria-label="What the cells mean">
      {states.map(([number, state]) => (
        <li key={state}>
          <svg class={`watch-${state}`} viewBox="0 0 1 1" aria-hidden>
            <path class="watch-floor" d="M0 0H1V1H0Z" />
            <path class="watch-mark" d={`M.5 .5${STATES[state].mark(1.2)}`} stroke-width="0.07" />
          </svg>
          <span>
            {STATES[state].name} <b>{frame.states.filter((other) => other === number).length}</b>
            <small>{STATES[state].meaning}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
