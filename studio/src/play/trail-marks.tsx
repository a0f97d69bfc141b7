// What is drawn over the maze's picture while it is solved. Lengths are in cell widths.
import { keyedWays } from "./arrow-keys";
import { doorBetween, gateOf, type Board, type Cell, type Position } from "./board";
import { between, distance, type Point } from "./points";

/** How much of a tunnel is seen at each end, beside the bridge over it. */
const TUNNEL_MOUTH = 0.1;
const CONFETTI = Array.from({ length: 28 }, (_, i) => i);

/** It bends round each cell's center from door to door, and is broken where it leaps or passes under a bridge. */
function pathData(board: Board, cells: readonly Cell[]): string {
  const parts = cells.map((cell, i) => {
    const next = cells[i + 1];
    const center = cell.center.join();
    if (!next) {
      const gate = cell === board.solution.at(-1) ? gateOf(cell) : undefined;
      return gate ? `Q${center} ${gate.join()}` : `L${center}`;
    }
    const [out, back] = [doorBetween(cell, next), doorBetween(next, cell)];
    if (!out || !back) return `L${center}M${next.center.join()}h0`;
    const bend = `Q${center} ${out.join()}`;
    if (distance(out, back) < board.corridor / 4) return bend;
    return `${bend}L${between(out, back, TUNNEL_MOUTH).join()}M${between(back, out, TUNNEL_MOUTH).join()}L${back.join()}`;
  });
  return `M${(gateOf(cells[0]) ?? cells[0]?.center ?? [0, 0]).join()}${parts.join("")}`;
}

/** The clear width between walls. */
function roomOf(board: Board): number {
  return board.corridor - board.wall * 0.7;
}

export function Line({
  board,
  cells,
  kind,
}: {
  board: Board;
  cells: readonly Cell[];
  kind: "trail" | "answer";
}) {
  const width = roomOf(board) * (kind === "trail" ? 0.3 : 0.16);
  return <path class={`solve-${kind}`} d={pathData(board, cells)} stroke-width={width} />;
}

/** Its children are drawn about the origin, in corridors. */
function placed(board: Board, point: Point): string {
  return `translate(${point.join()}) scale(${roomOf(board)})`;
}

export function Head({ board, cell, beckons }: { board: Board; cell: Cell; beckons: boolean }) {
  return (
    <g class="solve-head" transform={placed(board, cell.center)}>
      {beckons && <circle class="solve-beckon" r="0.9" />}
      <circle r="0.3" />
    </g>
  );
}

export function Goal({ board, cell, isReached }: { board: Board; cell: Cell; isReached: boolean }) {
  const reach = Math.max(board.box[2], board.box[3]) / roomOf(board) / 12;
  return (
    <g class="solve-goal" transform={placed(board, cell.center)}>
      <path d="M0-.42.12-.15.4-.13.19.07.25.35 0 .21-.25.35-.19.07-.4-.13-.12-.15Z" />
      {isReached &&
        CONFETTI.map((i) => (
          <g
            key={i}
            class="solve-confetto"
            transform={`rotate(${i * 137.5}) scale(${reach * (0.5 + i / 40)})`}
          >
            <rect x="-0.08" y="-0.14" width="0.16" height="0.28" rx="0.04" />
          </g>
        ))}
    </g>
  );
}

/** A leap cannot be drawn, so a ring shows where to press for it. */
export function Landings({ board, position }: { board: Board; position: Position }) {
  const landings = position.moves.filter(({ cell }) => !doorBetween(position.cell, cell));
  return (
    <g class="solve-landings">
      {landings.map(({ cell }) => (
        <circle key={cell} r="0.42" transform={placed(board, cell.center)} />
      ))}
    </g>
  );
}

/** The arrow key for each way, since on most grids that is not plain to see. A double arrow needs Shift. */
export function KeyHints({ board, position }: { board: Board; position: Position }) {
  return (
    <g class="solve-hints">
      {keyedWays(position).map(({ to, key }) => (
        <g key={to} transform={`${placed(board, to.cell.center)} rotate(${key.bearing})`}>
          <rect x="-0.27" y="-0.27" width="0.54" height="0.54" rx="0.1" />
          <path
            d={key.withShift ? "M-.13 0 0-.14.13 0M-.13.15 0 .01.13.15" : "M-.12-.03 0-.15.12-.03M0-.15V.15"}
          />
        </g>
      ))}
    </g>
  );
}
