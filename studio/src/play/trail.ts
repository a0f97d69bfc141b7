// The solver's line. It grows only by the engine's moves, so it can never cross a wall.
import { doorBetween, type Board, type Cell, type Position } from "./board";
import { between, distance, type Point } from "./points";

/** From the start to the head, with no position twice. */
export type Trail = readonly [Position, ...Position[]];

/** How many steps the head may take to keep up with a pointer: one that glides, and one that dashes or taps. */
const GLIDE_STEPS = 4;
const DASH_STEPS = 8;
/** These are in corridors. A step must gain something, or a shaky hand would make the head flicker. */
const COST_OF_A_STEP = 0.12;
const FARTHEST_PULL = 2.5;
const SAMPLE_SPACING = 0.4;

export function headOf(trail: Trail): Position {
  return trail.at(-1) ?? trail[0];
}

export function isAtFinish(board: Board, trail: Trail): boolean {
  return headOf(trail).cell === board.solution.at(-1);
}

export function isSolved(board: Board, trail: Trail): boolean {
  return (
    isAtFinish(board, trail) && (!board.strict || trail.every(({ cell }, i) => cell === board.solution[i]))
  );
}

/** A step onto the trail itself rubs out all that came after. */
export function stepTo(trail: Trail, position: Position): Trail {
  const place = trail.indexOf(position);
  return place < 0 ? [...trail, position] : [trail[0], ...trail.slice(1, place + 1)];
}

/** The shortest walk to each cell within so many steps of the head. None leaps, or leads on past the finish. */
function routesFrom(board: Board, head: Position, mostSteps: number): Map<Cell, Position[]> {
  const routes = new Map<Cell, Position[]>([[head.cell, []]]);
  for (const [cell, route] of routes) {
    if (route.length === mostSteps || (route.length && cell === board.solution.at(-1))) continue;
    for (const to of (route.at(-1) ?? head).moves) {
      if (!routes.has(to.cell) && doorBetween(cell, to.cell)) routes.set(to.cell, [...route, to]);
    }
  }
  return routes;
}

function least<Item>(items: Item[], cost: (item: Item) => number): Item {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

function cellAt(board: Board, point: Point): Cell | undefined {
  const cell = least(board.cells, ({ center }) => distance(center, point));
  return distance(cell.center, point) < 1.5 * board.corridor ? cell : undefined;
}

function dash(board: Board, trail: Trail, point: Point, mostSteps: number): Trail | undefined {
  const cell = cellAt(board, point);
  return cell && routesFrom(board, headOf(trail), mostSteps).get(cell)?.reduce(stepTo, trail);
}

/** Brings the head as near as it can come, so that it slides along a wall that the pointer has strayed over. */
function glide(board: Board, trail: Trail, point: Point): Trail {
  const gap = (cell: Cell) => distance(cell.center, point) / board.corridor;
  const routes = [...routesFrom(board, headOf(trail), GLIDE_STEPS)];
  const [cell, route] = least(routes, ([cell, route]) => gap(cell) + COST_OF_A_STEP * route.length);
  return gap(cell) < FARTHEST_PULL ? route.reduce(stepTo, trail) : trail;
}

/** A fast pointer is reported only now and then, and has cut the corners in between. */
export function drag(board: Board, trail: Trail, from: Point, to: Point): Trail {
  const moved = distance(from, to) / board.corridor;
  const dashed = moved > 1 && dash(board, trail, to, Math.min(DASH_STEPS, Math.ceil(2 + 2 * moved)));
  if (dashed) return dashed;
  const samples = Math.ceil(moved / SAMPLE_SPACING);
  for (let i = 1; i <= samples; i++) {
    trail = glide(board, trail, between(from, to, i / samples));
    if (isAtFinish(board, trail)) break;
  }
  return trail;
}

/** A press moves, takes another start, walks a few steps or goes back; but not within `slack` of the head. */
export function press(board: Board, trail: Trail, point: Point, slack: number): Trail {
  const head = headOf(trail);
  if (distance(head.cell.center, point) < slack) return trail;
  const cell = cellAt(board, point);
  const isPressed = (position: Position) => position.cell === cell;
  const next = head.moves.find(isPressed);
  if (next) return stepTo(trail, next);
  const start = board.starts.find(isPressed);
  if (start && start !== trail[0]) return [start];
  const earlier = trail.findLast(isPressed);
  return dash(board, trail, point, DASH_STEPS) ?? (earlier ? stepTo(trail, earlier) : trail);
}
