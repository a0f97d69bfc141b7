// The pages in view, on the desk.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../engine/types";
import type { Picture } from "./pictures";
import { turnByKeyboard } from "./place";
import { isShownStale, shown } from "./shown";
import { useSize } from "./size";
import { fittingZoom, PIXELS_IN_A_POINT, zoom } from "./zoom";

/** In pixels, on each side of the pages. */
const SURROUND = 14;

export const wantsGuides = signal(false);

function Guides({ picture: { width, height, trim, withinMargins } }: { picture: Picture }) {
  const guide = (name: string, box: Box | undefined) =>
    box && (
      <rect
        class={name}
        x={box.left}
        y={box.top}
        width={box.right - box.left}
        height={box.bottom - box.top}
      />
    );
  return (
    <svg class="page-guides" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {guide("trim", trim)}
      {guide("margins", withinMargins)}
    </svg>
  );
}

export function Stage() {
  const desk = useRef<HTMLDivElement>(null);
  const room = useSize(desk);
  const sheets = shown.value?.sheets ?? [];
  const width = sheets.reduce((sum, { picture }) => sum + picture.width, 0);
  const height = Math.max(...sheets.map(({ picture }) => picture.height));
  const fitting = Math.max(
    0,
    Math.min((room.width - 2 * SURROUND) / width, (room.height - 2 * SURROUND) / height),
  );
  const scale = zoom.value ? (zoom.value / 100) * PIXELS_IN_A_POINT : fitting;

  useLayoutEffect(() => {
    if (fitting) fittingZoom.value = (100 * fitting) / PIXELS_IN_A_POINT;
  }, [fitting]);
  useLayoutEffect(() => {
    const { current } = desk;
    current?.scrollTo(
      (current.scrollWidth - current.clientWidth) / 2,
      (current.scrollHeight - current.clientHeight) / 2,
    );
  }, [zoom.value]);

  // When it is zoomed, the arrow keys are for scrolling.
  const onKeyDown = (event: KeyboardEvent) => {
    if (!zoom.value || !event.key.startsWith("Arrow")) turnByKeyboard(event);
  };
  return (
    <div
      class="stage"
      ref={desk}
      tabIndex={0}
      role="group"
      aria-label="In view"
      data-fits={!zoom.value}
      onKeyDown={onKeyDown}
    >
      <div class="stage-spread" data-stale={isShownStale.value} style={{ padding: `${SURROUND}px` }}>
        {sheets.map(({ sheet, picture }, side) => (
          <div
            key={side}
            class="stage-page"
            style={{ width: `${picture.width * scale}px`, height: `${picture.height * scale}px` }}
          >
            <img class="page-image" src={picture.image.src} alt={sheet.name} decoding="sync" />
            {wantsGuides.value && <Guides picture={picture} />}
          </div>
        ))}
      </div>
    </div>
  );
}
