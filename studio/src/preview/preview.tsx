// The project's real pages, redrawn whenever it changes.
import { useLayoutEffect } from "preact/hooks";
import { buildProgress, errors, isBuilding } from "../project/build";
import { ProblemNotice } from "../settings/problem-notice";
import { ProgressBar } from "../ui/progress";
import { Details } from "./details";
import { view } from "./place";
import "./preview.css";
import { drawing, isShownStale, shown, showSheetsInView } from "./shown";
import { Stage } from "./stage";
import { Thumbnails } from "./thumbnails";
import { Toolbar } from "./toolbar";

/** Lies over the pages, so that they do not move when it comes and goes. */
function Status() {
  const isBusy = isBuilding.value || drawing.value === "busy";
  return (
    <div class="preview-status">
      {isShownStale.value && (
        <p class="preview-stale">These are the last good pages, from before this fault:</p>
      )}
      {(isShownStale.value || !shown.value) &&
        errors.value.map((error) => <ProblemNotice key={error.message} diagnostic={error} />)}
      {isBusy && (
        <div class="preview-progress">
          <ProgressBar
            progress={buildProgress.value}
            otherwise={isBuilding.value ? "Making mazes" : "Drawing the page"}
          />
        </div>
      )}
    </div>
  );
}

export function Preview() {
  useLayoutEffect(showSheetsInView, []);
  return (
    <div class="preview">
      <div class="preview-layout">
        {view.value && <Toolbar view={view.value} />}
        <Stage />
        <Status />
        {view.value && view.value.sheets.length > 1 && (
          <Thumbnails key={view.value.name} sheets={view.value.sheets} />
        )}
        {shown.value && <Details shown={shown.value} />}
      </div>
    </div>
  );
}
