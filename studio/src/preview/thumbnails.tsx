// A strip of small pages, down the side or along the foot. Only those in sight exist, or are drawn.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isBuilding, lastGoodBuild } from "../project/build";
import { loadPicture, release, type Decoded } from "./pictures";
import { sheetIndex, sheetsInView, turnByKeyboard, turnTo } from "./place";
import { drawing } from "./shown";
import { useSize } from "./size";
import type { Sheet } from "./views";

/** In pixels, from one to the next. */
const PITCH = { down: 128, across: 64 };
/** So that none is drawn between two keystrokes, or while it is scrolled past. */
const MS_OF_REST = 200;

function useThumbnail(sheet: Sheet): Decoded | undefined {
  const [picture, setPicture] = useState<Decoded>();
  const drawnFor = useRef<Sheet | undefined>(undefined);
  const isEngineFree = !isBuilding.value && drawing.value !== "busy";
  useEffect(() => {
    const build = lastGoodBuild.peek();
    if (!build || !isEngineFree || drawnFor.current === sheet) return undefined;
    const controller = new AbortController();
    const load = async () => {
      const loaded = await loadPicture(build, sheet, { signal: controller.signal, canWait: true });
      if (controller.signal.aborted) {
        if (loaded) release(loaded);
        return;
      }
      drawnFor.current = sheet;
      setPicture(loaded);
    };
    const timer = setTimeout(() => void load(), MS_OF_REST);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [sheet, isEngineFree]);
  useEffect(() => picture && (() => release(picture)), [picture]);
  return picture;
}

function Thumbnail({ sheet, index }: { sheet: Sheet; index: number }) {
  const picture = useThumbnail(sheet);
  return (
    <button
      type="button"
      class="thumbnail"
      style={{ "--index": index }}
      aria-label={`Go to ${sheet.name}`}
      aria-current={sheetsInView.value.includes(sheet)}
      tabIndex={index === sheetIndex.value ? 0 : -1}
      onClick={() => turnTo(index)}
    >
      {picture ? <img src={picture.image.src} alt="" /> : <span class="thumbnail-blank" />}
      <span>{sheet.shortName}</span>
    </button>
  );
}

export function Thumbnails({ sheets }: { sheets: Sheet[] }) {
  const strip = useRef<HTMLElement>(null);
  const { width, height } = useSize(strip);
  const [scrolled, setScrolled] = useState(0);
  const pitch = height > width ? PITCH.down : PITCH.across;
  const length = Math.max(width, height);
  const current = sheetIndex.value;

  useLayoutEffect(() => {
    const button = strip.current?.querySelector<HTMLElement>("[tabindex='0']");
    // Not scrollIntoView, which on a phone would move the pages too.
    const start = current * pitch;
    const offset = (strip.current?.scrollTop ?? 0) + (strip.current?.scrollLeft ?? 0);
    const centred = start - (length - pitch) / 2;
    if (start < offset || start + pitch > offset + length) strip.current?.scrollTo(centred, centred);
    if (strip.current?.contains(document.activeElement)) button?.focus({ preventScroll: true });
  }, [current, length, pitch]);

  const isInSight = (index: number) => (index + 1) * pitch > scrolled && index * pitch < scrolled + length;
  // The one that has the focus must last until it has handed that on.
  const previous = useRef(current);
  const indexes = [...sheets.keys()].filter(
    (index) => length > 0 && (isInSight(index) || index === current || index === previous.current),
  );
  previous.current = current;
  return (
    <nav
      class="thumbnails"
      aria-label="Thumbnails"
      ref={strip}
      onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop + currentTarget.scrollLeft)}
      onKeyDown={turnByKeyboard}
    >
      <div style={{ "--count": sheets.length, "--pitch": `${pitch}px` }}>
        {indexes.map(
          (index) => sheets[index] && <Thumbnail key={index} sheet={sheets[index]} index={index} />,
        )}
      </div>
    </nav>
  );
}
