// One maze being solved: its picture, the trail over it, and what is said of it.
import { Eye, RotateCcw } from "lucide-preact";
import type { ComponentChildren, TargetedPointerEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBlobAddress } from "../ui/blobs";
import { Button } from "../ui/button";
import { keyedWays, keyOf, wayForKey, wayInWords } from "./arrow-keys";
import { doorBetween, type Board, type Cell, type Position } from "./board";
import { bearing, type Point } from "./points";
import { drag, headOf, isAtFinish, isSolved, press, stepTo, type Trail } from "./trail";
import { Goal, Head, KeyHints, Landings, Line } from "./trail-marks";

/** A finger that lands this near to the head means to go on from it. */
const FINGER_PIXELS = 14;

function stepsInWords(count: number): string {
  return count === 1 ? "1 step" : `${count} steps`;
}

function firstWords(board: Board, [start]: Trail): string {
  if (board.starts.length > 1) return "Press any start, and draw to the star.";
  const leaps = start.moves.some(({ cell }) => !doorBetween(start.cell, cell));
  return leaps ? "Press a ring to jump to it." : "Draw from the dot to the star.";
}

function waysInWords(trail: Trail): string {
  const head = headOf(trail);
  const ways = keyedWays(head).map((way) => {
    const note = way.to === trail.at(-2) ? "back" : way.to.cell.label;
    return note ? `${wayInWords(way)} (${note})` : wayInWords(way);
  });
  const place = trail.length === 1 ? "At the start." : `Step ${trail.length - 1}.`;
  const isDeadEnd = head.moves.every((to) => to === trail.at(-2));
  return `${place} ${head.cell.label ? `${head.cell.label}. ` : ""}${isDeadEnd ? "Dead end. " : ""}Open: ${ways.join(", ")}.`;
}

function finishInWords(start: Cell, finish: Cell): string {
  const hour = Math.round(bearing(start.center, finish.center) / 30) % 12 || 12;
  return `From the start, the finish lies toward ${hour} o'clock.`;
}

/** Arrow keys belong to the maze unless a field or a dialog has a use for them. */
function isForMaze({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTaken = target instanceof Element && target.closest("input:not([type=checkbox]), select, dialog");
  return !isTaken && !altKey && !ctrlKey && !metaKey;
}

interface Props {
  board: Board;
  start: Position;
  finish: Cell;
  /** More buttons. */
  children: ComponentChildren;
}

export function Solver({ board, start, finish, children }: Props) {
  const [trail, setTrail] = useState<Trail>([start]);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const [usesKeys, setUsesKeys] = useState(false);
  const [bumps, setBumps] = useState(0);
  const stroke = useRef<{ pointer: number; last: Point; trailBefore: Trail }>(undefined);
  const picture = useBlobAddress(board.picture);
  const solved = isSolved(board, trail);

  /** Events can come faster than the page is drawn, so each works on the latest trail. */
  function move(change: (trail: Trail) => Trail): void {
    setTrail((trail) => (isSolved(board, trail) ? trail : change(trail)));
    setBumps(0);
  }

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = keyOf(event);
      if (!isForMaze(event) || (!key && event.key !== "Backspace")) return;
      event.preventDefault();
      setUsesKeys(true);
      setTrail((trail) => {
        if (isSolved(board, trail)) return trail;
        const next = key ? wayForKey(headOf(trail), key)?.to : trail.at(-2);
        setBumps((bumps) => (next || !key ? 0 : bumps + 1));
        return next ? stepTo(trail, next) : trail;
      });
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [board]);

  function placeOf(event: TargetedPointerEvent<SVGSVGElement>): { point: Point; pixel: number } {
    const toBoard = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return { point: [x, y], pixel: toBoard?.a ?? 0 };
  }

  function onPointerDown(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { point, pixel } = placeOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointer: event.pointerId, last: point, trailBefore: trail };
    setUsesKeys(false);
    move((trail) => press(board, trail, point, event.pointerType === "touch" ? FINGER_PIXELS * pixel : 0));
  }

  function onPointerMove(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (stroke.current?.pointer !== event.pointerId) return;
    const [from, to] = [stroke.current.last, placeOf(event).point];
    stroke.current.last = to;
    move((trail) => drag(board, trail, from, to));
  }

  /** The browser has taken the touch for a pinch, so it was not meant to draw. */
  function onPointerCancel({ pointerId }: PointerEvent): void {
    if (stroke.current?.pointer === pointerId) setTrail(stroke.current.trailBefore);
  }

  /** With several starts, it takes each in turn. */
  function restart(): void {
    setTrail([board.starts[board.starts.indexOf(trail[0]) + 1] ?? start]);
    setShowsAnswer(false);
    setBumps(0);
  }

  const steps = stepsInWords(trail.length - 1);
  const shortest =
    trail.length > board.solution.length ? ` The shortest way has ${board.solution.length - 1}.` : "";
  const verdict = solved
    ? `You did it, in ${steps}!${shortest}`
    : isAtFinish(board, trail) &&
      "That is the finish, but this way breaks the rule. Go back and try another.";
  return (
    <>
      <div class="play-sheet solve-sheet" data-solved={solved || undefined}>
        <img src={picture} alt="" draggable={false} />
        <svg
          viewBox={board.box.join(" ")}
          role="application"
          aria-label={`Maze. Move with the arrow keys, and go back with Backspace. ${finishInWords(trail[0].cell, finish)}`}
          tabindex={0}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerCancel={onPointerCancel}
          onLostPointerCapture={({ pointerId }) => {
            if (stroke.current?.pointer === pointerId) stroke.current = undefined;
          }}
        >
          <g class={board.isMarked ? "solve-over-labels" : undefined}>
            <Line board={board} cells={trail.map(({ cell }) => cell)} kind="trail" />
            {showsAnswer && <Line board={board} cells={board.solution} kind="answer" />}
            <Goal board={board} cell={finish} isReached={solved} />
            {!usesKeys && !solved && <Landings board={board} position={headOf(trail)} />}
            {usesKeys && !solved && start.cell.label === undefined && (
              <KeyHints board={board} position={headOf(trail)} />
            )}
            {!solved && <Head board={board} cell={headOf(trail).cell} beckons={trail.length === 1} />}
          </g>
        </svg>
      </div>
      <div class="play-bar solve-bar">
        <p class={solved ? "solve-news solved" : "solve-news"} aria-hidden>
          {verdict || (trail.length === 1 ? firstWords(board, trail) : steps)}
        </p>
        <p class="for-screen-readers" role="status">
          {verdict || `${bumps ? (bumps % 2 ? "Wall. " : "Still a wall. ") : ""}${waysInWords(trail)}`}
        </p>
        <div class="play-buttons">
          <Button icon={RotateCcw} onClick={restart}>
            {board.starts.length > 1 ? "Next start" : "Restart"}
          </Button>
          <Button icon={Eye} aria-pressed={showsAnswer} onClick={() => setShowsAnswer(!showsAnswer)}>
            Answer
          </Button>
          {children}
        </div>
      </div>
    </>
  );
}
