// What is on the screen. It gives way to the sheets in view only when all of those are decoded.
import { computed, effect, signal } from "@preact/signals";
import type { Project } from "../engine/types";
import { hasBuildFailed, isBookLong, isBuilding, lastGoodBuild, type Build } from "../project/build";
import { project } from "../project/store";
import { loadDraft } from "./drafts";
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

const lastOutcome = computed(() => ({ build: lastGoodBuild.value, hasFailed: hasBuildFailed.value }));

/** Shows the sheets if each has a picture and they are still wanted, and releases whatever is not shown. */
function offer(build: Build, wanted: Sheet[], pictures: (Decoded | undefined)[], isWanted: boolean): boolean {
  const sheets = wanted.flatMap((sheet, i) => (pictures[i] ? [{ sheet, picture: pictures[i] }] : []));
  const isTaken = isWanted && sheets.length === wanted.length;
  const unused = isTaken ? shown.peek()?.sheets : sheets;
  if (isTaken) shown.value = { build, sheets };
  for (const { picture } of unused ?? []) release(picture);
  return isTaken;
}

async function show(build: Build, wanted: Sheet[], signal: AbortSignal): Promise<void> {
  drawing.value = "busy";
  const pictures = await Promise.all(wanted.map((sheet) => loadPicture(build, sheet, { signal })));
  const isShown = offer(build, wanted, pictures, !signal.aborted);
  if (!signal.aborted) drawing.value = isShown ? "done" : "failed";
}

/** The first is of a project that is built already. It is not shown, but has the Worker ready for an edit. */
async function showDraft(source: Project, signal: AbortSignal): Promise<void> {
  const wanted = sheetsInView.peek();
  const pictures = await Promise.all(wanted.map((sheet) => loadDraft(source, sheet, signal)));
  const build = lastGoodBuild.peek();
  const isAhead = isBuilding.peek() && wanted === sheetsInView.peek();
  if (build) offer(build, wanted, pictures, isAhead && !signal.aborted);
  else pictures.forEach((picture) => picture && release(picture));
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
    // After a fault too, since a draft may have come in place of the last good pages.
    const { build } = lastOutcome.value;
    if (build) void show(build, sheetsInView.value, controller.signal);
    else showNothing();
    return () => controller.abort();
  });
  const stopDrafts = effect(() => {
    const controller = new AbortController();
    if (project.value && isBookLong.value) void showDraft(project.value, controller.signal);
    return () => controller.abort();
  });
  return () => {
    stop();
    stopDrafts();
    showNothing();
  };
}
