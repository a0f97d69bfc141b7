// Makes the project's mazes whenever it changes, and keeps the last result that had pages to show.
// The way from an edit to the screen: store.ts (project), here (lastGoodBuild), preview/shown.ts (shown).
import { batch, computed, effect, signal } from "@preact/signals";
import { backgroundEngine, previewEngine } from "../engine/engine";
import type { Diagnostic, Progress, Project, Summary } from "../engine/types";
import { openings, project } from "./store";

export interface Build {
  project: Project;
  summary: Summary;
}

/** So that the check does not compete with typing, or with the pages in view. */
const MS_BEFORE_CHECKING = 1200;

/** A long book waits for the next key, since to stop making it would cost a Worker. Drafts are shown meanwhile. */
const MS_BEFORE_A_LONG_BOOK = 250;
const MOST_MAZES_OF_A_SHORT_BOOK = 4;

const ofMaking = signal<Diagnostic[]>([]);
const ofPages = signal<Diagnostic[]>([]);
const ofCheck = signal<Diagnostic[] | undefined>(undefined);

export const lastGoodBuild = signal<Build | undefined>(undefined);
export const isBookLong = computed(() => {
  const summary = lastGoodBuild.value?.summary;
  return !!summary?.pageCounts.book && summary.mazes.length > MOST_MAZES_OF_A_SHORT_BOOK;
});
export const isBuilding = signal(false);
/** Of the last to end. */
export const hasBuildFailed = signal(false);
export const buildProgress = signal<Progress | undefined>(undefined);
/** Whether the last good build is of the project as it now stands. */
export const isBuildCurrent = computed(() => lastGoodBuild.value?.project === project.value);
/** Leaves the background engine to work that the user is waiting for. */
export const isCheckPaused = signal(false);

/** Of the project as it now stands, each once. The check's go first, since they count all the pages. */
export const diagnostics = computed(() => {
  const unique = new Map<string, Diagnostic>();
  for (const one of [...ofMaking.value, ...(ofCheck.value ?? []), ...ofPages.value]) {
    const identity = `${one.line} ${one.message}`;
    if (!unique.has(identity)) unique.set(identity, one);
  }
  return [...unique.values()];
});

export const errors = computed(() => diagnostics.value.filter(({ severity }) => severity !== "warning"));
export const warnings = computed(() => diagnostics.value.filter(({ severity }) => severity === "warning"));

/** Adds what was found in laying out a page of this project, unless it has changed since. */
export function addDiagnostics(source: Project, found: Diagnostic[]): void {
  if (source === project.peek() && found.length) ofPages.value = [...ofPages.peek(), ...found];
}

async function build(source: Project, signal: AbortSignal): Promise<void> {
  isBuilding.value = true;
  const onProgress = (progress: Progress) => {
    if (!signal.aborted) buildProgress.value = progress;
  };
  if (isBookLong.peek()) await new Promise((resolve) => setTimeout(resolve, MS_BEFORE_A_LONG_BOOK));
  const outcome = await previewEngine.call("make", [source], { signal, onProgress });
  if (signal.aborted) return;
  batch(() => {
    isBuilding.value = false;
    buildProgress.value = undefined;
    hasBuildFailed.value = !outcome.value;
    ofMaking.value = outcome.diagnostics;
    ofPages.value = [];
    ofCheck.value = undefined;
    if (outcome.value) lastGoodBuild.value = { project: source, summary: outcome.value };
  });
}

/** Finds what only a page out of view would show. Single mazes' files are many, and would add nothing. */
async function check({ project, summary }: Build, signal: AbortSignal): Promise<void> {
  const names = summary.files.filter((name, index) => index === 0 || /^[^/]+\.pdf$/.test(name));
  const outcome = await backgroundEngine.call("check", [project, names], { signal, canWait: true });
  if (!signal.aborted) ofCheck.value = outcome.diagnostics;
}

function checkWhenAtRest(): (() => void) | undefined {
  const source = lastGoodBuild.value;
  if (!source || !isBuildCurrent.value || isBuilding.value || isCheckPaused.value || ofCheck.value)
    return undefined;
  const controller = new AbortController();
  const timer = setTimeout(() => void check(source, controller.signal), MS_BEFORE_CHECKING);
  return () => {
    clearTimeout(timer);
    controller.abort();
  };
}

/** Another project's pages and faults would only mislead. */
function forgetBuild(): void {
  batch(() => {
    lastGoodBuild.value = undefined;
    ofMaking.value = [];
    ofPages.value = [];
    ofCheck.value = undefined;
  });
}

export function buildOnEveryChange(): void {
  openings.subscribe(forgetBuild);
  effect(() => {
    const controller = new AbortController();
    if (project.value) void build(project.value, controller.signal);
    return () => controller.abort();
  });
  effect(checkWhenAtRest);
}
