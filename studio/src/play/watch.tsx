// Watching an algorithm carve a maze, for a lesson.
import { signal } from "@preact/signals";
import { Shuffle } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { previewEngine } from "../engine/engine";
import type { Outcome } from "../engine/types";
import { Button } from "../ui/button";
import { loadBoard } from "./board";
import { Choice, listed, namesIn, Stage, titleOf } from "./parts";
import { Player, type Carving } from "./player";
import { chosenSource, leaveChosenMaze, newSeed, sourceOf, type MazeSource } from "./source";
import { useOutcome } from "./use-outcome";
import "./watch.css";

/** Bounds the memory that the frames take, at two bytes a cell. */
const CELLS_TIMES_FRAMES = 40e6;
const MOST_FRAMES = 100_000;

/** Rows of cells. */
const SIZES: Record<string, number> = { tiny: 4, small: 6, medium: 10, large: 14 };

/** The grids whose `size` counts something other than columns and rows of about equal width. */
const SIZE_ON_GRID: Record<string, (columns: number, rows: number) => string> = {
  circle: (_, rows) => `${rows / 2 + 1}`,
  triangle: (columns, rows) => `${Math.round(columns * 1.5)}x${rows}`,
  block: (columns, rows) => `${2 * columns - 1}x${2 * rows - 1}`,
};

const choices = signal({ algorithm: "backtracker", grid: "square", size: "small", seed: newSeed() });

function choose(change: Partial<typeof choices.value>): void {
  choices.value = { ...choices.value, ...change };
  leaveChosenMaze();
}

function freshSource({ size, ...keys }: typeof choices.value): MazeSource {
  const rows = SIZES[size] ?? 1;
  const columns = innerWidth > innerHeight ? rows * 1.5 : rows;
  const extent = SIZE_ON_GRID[keys.grid]?.(columns, rows) ?? `${columns}x${rows}`;
  return sourceOf({ edition: 2, outputs: "json", ends: "none", size: extent, ...keys });
}

async function loadCarving(source: MazeSource, signal: AbortSignal): Promise<Outcome<Carving>> {
  const { value: board, diagnostics } = await loadBoard(source, signal);
  if (!board) return { diagnostics };
  const mostFrames = Math.min(MOST_FRAMES, Math.floor(CELLS_TIMES_FRAMES / board.cells.length));
  const carved = await previewEngine.call("carving", [source.project, source.index, mostFrames], { signal });
  const frames = carved.value;
  // Putting steps together never leaves fewer than half of the frames that were allowed.
  return { ...carved, value: frames && { board, frames, isAbridged: frames.length >= mostFrames / 2 } };
}

export function WatchScreen() {
  const keys = choices.value;
  const fresh = useMemo(() => freshSource(keys), [keys]);
  const chosen = chosenSource.value;
  const loaded = useOutcome(chosen ?? fresh, loadCarving);
  const algorithm = listed("algorithms").find(({ name }) => name === (chosen?.maze ?? keys).algorithm);
  return (
    <div class="play">
      <header class="play-heading">
        <h1>Watch a maze grow</h1>
        <p class="muted">
          {chosen
            ? `${chosen.name}, as first carved. Loops, bridges and changes to suit its level come afterwards.`
            : "The real algorithm, one step at a time."}
        </p>
      </header>
      <Stage loaded={loaded}>
        {algorithm && (
          <hgroup class="watch-title">
            <h2>{titleOf(algorithm.name)}</h2>
            <p>{algorithm.description}</p>
          </hgroup>
        )}
        {loaded.value && <Player key={loaded.value} carving={loaded.value} />}
      </Stage>
      <section class="play-panel" aria-label="Choices">
        {chosen && <h2>Or watch a new one</h2>}
        <div class="play-fields">
          <Choice
            label="Grid"
            names={namesIn("grids")}
            value={keys.grid}
            onChange={(grid) => choose({ grid })}
          />
          <Choice
            label="Size"
            names={Object.keys(SIZES)}
            value={keys.size}
            onChange={(size) => choose({ size })}
          />
        </div>
        <Button icon={Shuffle} onClick={() => choose({ seed: newSeed() })}>
          New maze
        </Button>
        <fieldset class="watch-algorithms">
          <legend>Algorithm</legend>
          {listed("algorithms").map(({ name, description }) => (
            <label key={name}>
              <input
                type="radio"
                name="algorithm"
                checked={!chosen && name === keys.algorithm}
                onChange={() => choose({ algorithm: name })}
              />
              <span>
                {titleOf(name)} <small>{description}</small>
              </span>
            </label>
          ))}
        </fieldset>
      </section>
    </div>
  );
}
