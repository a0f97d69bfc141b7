// Beside the pages: their mazes, and what the engine has to say.
import { Shuffle } from "lucide-preact";
import { errors, warnings } from "../project/build";
import { isConfigReadable } from "../project/config";
import { ProblemNotice } from "../settings/problem-notice";
import { Button } from "../ui/button";
import { LayersCard, SheetCard } from "./cut-cards";
import { MazeCard } from "./maze-card";
import { keptIds, letGo, rerollAll } from "./picks";
import { POINTS_IN_A_MM, type Picture } from "./pictures";
import { isShownStale, type Shown } from "./shown";
import { wantsGuides } from "./stage";

function sizeOf({ trim, width, height }: Picture): string {
  const points = trim ? [trim.right - trim.left, trim.bottom - trim.top] : [width, height];
  const inUnit = (unit: number, digits: number) =>
    points.map((length) => Number((length / unit).toFixed(digits))).join(" × ");
  return `${inUnit(POINTS_IN_A_MM, 0)} mm (${inUnit(72, 2)} in)`;
}

export function Details({ shown: { build, sheets } }: { shown: Shown }) {
  const { summary } = build;
  const indexes = [...new Set(sheets.flatMap(({ sheet }) => sheet.mazes))];
  const picture = sheets[0]?.picture;
  const { source, layers } = sheets[0]?.sheet ?? {};
  const cutSource = source && "subject" in source ? source : undefined;
  const kept = keptIds.value;
  return (
    <div class="preview-details">
      {!isShownStale.value &&
        errors.value.map((error) => <ProblemNotice key={error.message} diagnostic={error} />)}
      {cutSource?.subject === "sheet" && <SheetCard summary={summary} index={cutSource.which} />}
      {layers && <LayersCard layers={layers} />}
      {indexes.map(
        (index) =>
          summary.mazes[index] && (
            <MazeCard key={index} summary={summary} maze={summary.mazes[index]} index={index} />
          ),
      )}
      {(summary.mazes.length > 1 || indexes.length === 0) && (
        <Button
          icon={Shuffle}
          title="Replace every maze that is not kept"
          disabled={!isConfigReadable.value}
          onClick={rerollAll}
        >
          All new mazes
        </Button>
      )}
      {kept.length > 0 && (
        <p class="preview-kept muted">
          {kept.length === 1 ? "1 maze is kept." : `${kept.length} mazes are kept.`}
          <Button look="quiet" onClick={() => letGo(kept)}>
            {kept.length === 1 ? "Let it go" : "Let them go"}
          </Button>
        </p>
      )}
      {warnings.value.map((warning) => (
        <ProblemNotice key={warning.message} diagnostic={warning} />
      ))}
      <div class="preview-notes muted">
        {picture && !cutSource && <p>{sizeOf(picture)}</p>}
        {wantsGuides.value && picture?.trim && (
          <p class="guides-legend">
            <span class="trim">Trimmed edge</span> <span class="margins">Margins</span>
          </p>
        )}
        {summary.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </div>
  );
}
