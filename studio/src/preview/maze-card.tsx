// One maze of the page in view: what it is, and what can be done with it alone.
import { Download, Pencil, Pin, Play, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { showScreen } from "../app/screen";
import { MazeDownloads } from "../download/dialog";
import type { Cut, Maze, Summary } from "../engine/types";
import { Button } from "../ui/button";
import { isNamedById, keep, keptIds, letGo, reroll } from "./picks";
import { isShownStale } from "./shown";

function Measurements({ cut }: { cut: Cut }) {
  const mm = (length: number) => `${Number(length.toFixed(1))} mm`;
  const rows = [
    ["Size", cut.width, `${Number(cut.width.toFixed(1))} × ${mm(cut.height)}`],
    ["Cut length", cut.cutLength, `${(cut.cutLength / 1000).toFixed(2)} m`],
    ["Marked length", cut.markedLength, `${(cut.markedLength / 1000).toFixed(2)} m`],
    ["Thinnest wall", cut.narrowestWall, mm(cut.narrowestWall)],
    ["Narrowest gap", cut.narrowestGap, mm(cut.narrowestGap)],
    ["Pieces", cut.pieces, cut.pieces],
  ] as const;
  return (
    <dl class="maze-measurements">
      {rows
        .filter(([, amount]) => amount > 0)
        .map(([name, , text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}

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
      {maze.cut && <Measurements cut={maze.cut} />}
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
