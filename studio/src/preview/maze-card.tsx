// One maze of the page in view: what it is, and what can be done with it alone.
import { Download, Pencil, Pin, Play, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { showScreen } from "../app/screen";
import { MazeDownloads } from "../download/dialog";
import type { Maze, Summary } from "../engine/types";
import { Button } from "../ui/button";
import { CutMeasurements, SolidMeasurements } from "./measurements";
import { isNamedById, keep, keptIds, letGo, reroll } from "./picks";
import { isShownStale } from "./shown";

export function MazeCard({ summary, maze, index }: { summary: Summary; maze: Maze; index: number }) {
  const [isDownloading, setDownloading] = useState(false);
  const name = `Maze ${index + 1}`;
  const isKept = keptIds.value.includes(maze.id);
  const isStale = isShownStale.value;
  return (
    <div class="maze-card" role="group" aria-label={name}>
      <header>
        <strong>{maze.pupil ?? name}</strong>
        {maze.level && (
          <span class="maze-level" title={`Difficulty score ${Math.round(maze.score)}`}>
            {maze.level}
          </span>
        )}
      </header>
      <p class="maze-id">
        ID <code>{maze.id}</code>
      </p>
      {maze.cut && <CutMeasurements cut={maze.cut} />}
      {maze.solid && <SolidMeasurements solid={maze.solid} />}
      {!isNamedById(maze.entry) && (
        <div class="maze-actions">
          <Button
            icon={RefreshCw}
            title="Replace this maze, and no other"
            disabled={isKept || isStale}
            onClick={() => reroll(summary, index)}
          >
            New maze
          </Button>
          <Button
            icon={Pin}
            title={isKept ? "Let it change again" : "Keep this maze while the others change"}
            aria-pressed={isKept}
            disabled={isStale && !isKept}
            onClick={() => (isKept ? letGo([maze.id]) : keep(summary, index, maze.id))}
          >
            Keep
          </Button>
        </div>
      )}
      <div class="maze-actions">
        <Button look="quiet" icon={Pencil} disabled={isStale} onClick={() => showScreen("solve", index)}>
          Solve
        </Button>
        <Button look="quiet" icon={Play} disabled={isStale} onClick={() => showScreen("watch", index)}>
          Watch
        </Button>
        <Button
          look="quiet"
          icon={Download}
          label="Files of this maze"
          onClick={() => setDownloading(true)}
        />
      </div>
      {isDownloading && <MazeDownloads index={index} onClose={() => setDownloading(false)} />}
    </div>
  );
}
