import { BookOpen, ChevronLeft, ChevronRight, Frame, ZoomIn, ZoomOut } from "lucide-preact";
import { Button } from "../ui/button";
import { chooseView, neighbour, sheetIndex, turnBy, turnTo, views, wantsFacingPages } from "./place";
import { wantsGuides } from "./stage";
import type { View } from "./views";
import { nextZoom, zoom } from "./zoom";

function Pager({ count }: { count: number }) {
  const number = sheetIndex.value + 1;
  const goTo = (field: HTMLInputElement) => {
    const wanted = parseInt(field.value);
    if (!isNaN(wanted)) turnTo(wanted - 1);
    field.value = String(sheetIndex.value + 1);
  };
  return (
    <div class="preview-pager">
      <Button
        look="quiet"
        icon={ChevronLeft}
        label="Previous page"
        aria-disabled={neighbour(-1) === undefined}
        onClick={() => turnBy(-1)}
      />
      <input
        aria-label="Go to number"
        inputMode="numeric"
        value={number}
        onChange={({ currentTarget }) => goTo(currentTarget)}
      />
      <span class="muted">of {count}</span>
      <Button
        look="quiet"
        icon={ChevronRight}
        label="Next page"
        aria-disabled={neighbour(1) === undefined}
        onClick={() => turnBy(1)}
      />
    </div>
  );
}

function ZoomButtons() {
  const step = (by: 1 | -1) => ({
    "aria-disabled": !nextZoom(by),
    onClick: () => (zoom.value = nextZoom(by) ?? zoom.value),
  });
  return (
    <>
      <Button look="quiet" icon={ZoomOut} label="Zoom out" {...step(-1)} />
      <Button
        look="quiet"
        title={zoom.value ? "Fit the window" : "True size"}
        onClick={() => (zoom.value = zoom.value ? undefined : 100)}
      >
        {zoom.value ? `${zoom.value}%` : "Fit"}
      </Button>
      <Button look="quiet" icon={ZoomIn} label="Zoom in" {...step(1)} />
    </>
  );
}

export function Toolbar({ view }: { view: View }) {
  const hasPages = view.sheets.some(({ source }) => "volume" in source);
  return (
    <div class="preview-toolbar">
      {views.value.length > 1 && (
        <div class="preview-views" role="group" aria-label="What to show">
          {views.value.map(({ name }) => (
            <Button
              key={name}
              look="quiet"
              aria-pressed={name === view.name}
              onClick={() => chooseView(name)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      {view.sheets.length > 1 && <Pager count={view.sheets.length} />}
      <div class="preview-looks">
        {view.canFace && view.sheets.length > 1 && (
          <Button
            look="quiet"
            icon={BookOpen}
            label="Facing pages"
            aria-pressed={wantsFacingPages.value}
            onClick={() => (wantsFacingPages.value = !wantsFacingPages.value)}
          />
        )}
        {hasPages && (
          <Button
            look="quiet"
            icon={Frame}
            label="Trim and margin guides"
            aria-pressed={wantsGuides.value}
            onClick={() => (wantsGuides.value = !wantsGuides.value)}
          />
        )}
        <ZoomButtons />
      </div>
    </div>
  );
}
