// Solving a maze on the screen: a new one of the chosen kind, or one of the project's.
import { signal } from "@preact/signals";
import { Shuffle } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { loadBoard } from "./board";
import { Choice, namesIn, Stage } from "./parts";
import "./solve.css";
import { Solver } from "./solver";
import { chosenSource, leaveChosenMaze, newSeed, sourceOf } from "./source";
import { useOutcome } from "./use-outcome";

const LEVELS = ["preschool", "beginner", "easy", "medium", "hard", "expert"];
const WEAVE_PERCENT = 70;

/** They outlast the screen, so that the same maze is there on coming back. */
const choices = signal({
  puzzle: "maze",
  difficulty: "easy",
  grid: "square",
  shape: "none",
  weave: 0,
  seed: newSeed(),
});

function choose(change: Partial<typeof choices.value>): void {
  choices.value = { ...choices.value, ...change, seed: newSeed() };
  leaveChosenMaze();
}

export function SolveScreen() {
  const keys = choices.value;
  const fresh = useMemo(() => {
    const orientation = innerWidth > innerHeight ? "landscape" : "portrait";
    return sourceOf({ edition: 2, outputs: "svg", markers: "labels", orientation, ...keys });
  }, [keys]);
  const chosen = chosenSource.value;
  const loaded = useOutcome(chosen ?? fresh, loadBoard);
  const board = loaded.value;
  const [start, finish] = [board?.starts[0], board?.solution.at(-1)];
  return (
    <div class="play">
      <header class="play-heading">
        <h1>Solve a maze</h1>
        <p class="muted">{chosen ? `${chosen.name}.` : "With a finger, the mouse or the arrow keys."}</p>
      </header>
      <Stage loaded={loaded}>
        {board && start && finish ? (
          <Solver key={board} board={board} start={start} finish={finish}>
            <Button look="primary" icon={Shuffle} onClick={() => choose({})}>
              New maze
            </Button>
          </Solver>
        ) : (
          <div class="play-sheet play-empty">
            <Notice isWarning>This maze has no start or finish, so there is nothing to solve.</Notice>
          </div>
        )}
      </Stage>
      <section class="play-panel" aria-label="Choices">
        {chosen && <h2>Or try a new one</h2>}
        <div class="play-fields">
          <Choice
            label="Puzzle"
            names={namesIn("puzzles")}
            value={keys.puzzle}
            onChange={(puzzle) => choose({ puzzle, grid: "square", shape: "none", weave: 0 })}
          />
          <Choice
            label="Level"
            names={LEVELS}
            value={keys.difficulty}
            onChange={(difficulty) => choose({ difficulty })}
          />
          <Choice
            label="Grid"
            names={namesIn("grids")}
            value={keys.grid}
            onChange={(grid) => choose({ grid })}
          />
          <Choice
            label="Shape"
            names={[...new Set(["none", ...namesIn("shapes")])]}
            value={keys.shape}
            onChange={(shape) => choose({ shape })}
          />
          <label class="play-tick">
            <input
              type="checkbox"
              checked={keys.weave > 0}
              disabled={keys.puzzle !== "maze"}
              onChange={(event) => choose({ weave: event.currentTarget.checked ? WEAVE_PERCENT : 0 })}
            />
            Bridges
          </label>
        </div>
        <ul class="play-tips muted">
          <li>Go back along your line to rub it out, or press on it where you went wrong.</li>
          <li>With the keys, small arrows show which leads where. For a double arrow, hold Shift.</li>
          <li>On a touch screen, two fingers zoom.</li>
        </ul>
        {board && (
          <p class="muted">
            ID <span class="play-id">{board.id}</span>
          </p>
        )}
      </section>
    </div>
  );
}
