// What is on the screen. It gives way to the sheets in view only when all of those are decoded.
import { computed, effect, signal } from "@preact/signals";
import { hasBuildFailed, lastGoodBuild, type Build } from "../project/build";
import { loadPicture, release, type Decoded } from "./pictures";
import { sheetsInView } from "./place";
import type { Sheet } from "./views";

export interface Shown {
  build: Build;
  sheets: { sheet: Sheet; picture: Decoded }[];
}

export const shown = signal<Shown | undefined>(undefined);
export const drawing = signal<"busy" | "done" | "failed">("done");

/** Whether a fault keeps it from showing the project as it now stands. */
export const isShownStale = computed(
  () => shown.value !== undefined && (hasBuildFailed.value || drawing.value === "failed"),
);

async function show(build: Build, wanted: Sheet[], signal: AbortSignal): Promise<void> {
  drawing.value = "busy";
  const pictures = await Promise.all(wanted.map((sheet) => loadPicture(build, sheet, { signal })));
  const sheets = wanted.flatMap((sheet, i) => (pictures[i] ? [{ sheet, picture: pictures[i] }] : []));
  const isWhole = sheets.length === wanted.length;
  const unused = signal.aborted || !isWhole ? sheets : shown.peek()?.sheets;
  if (!signal.aborted) {
    if (isWhole) shown.value = { build, sheets };
    drawing.value = isWhole ? "done" : "failed";
  }
  for (const { picture } of unused ?? []) release(picture);
}

function showNothing(): void {
  for (const { picture } of shown.peek()?.sheets ?? []) release(picture);
  shown.value = undefined;
  drawing.value = "done";
}

/** It asks the moment that a build ends, without waiting for a frame. Gives the function that stops it. */
export function showSheetsInView(): () => void {
  const stop = effect(() => {
    const controller = new AbortController();
    if (lastGoodBuild.value) void show(lastGoodBuild.value, sheetsInView.value, controller.signal);
    else showNothing();
    return () => controller.abort();
  });
  return () => {
    stop();
    showNothing();
  };
}
