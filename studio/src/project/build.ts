// Makes the project's mazes whenever it changes, and keeps the last result that had pages to show.
import { batch, computed, effect, signal } from "@preact/signals";
import { previewEngine } from "../engine/engine";
import type { Diagnostic, Progress, Project, Summary } from "../engine/types";
import { project } from "./store";

export interface Build {
  project: Project;
  summary: Summary;
}

const ofMaking = signal<Diagnostic[]>([]);
const ofPages = signal<Diagnostic[]>([]);

export const lastGoodBuild = signal<Build | undefined>(undefined);
export const isBuilding = signal(false);
export const buildProgress = signal<Progress | undefined>(undefined);
/** Whether the last good build is of the project as it now stands. */
export const isBuildCurrent = computed(() => lastGoodBuild.value?.project === project.value);

/** Of the project as it now stands, each once. */
export const diagnostics = computed(() => {
  const all = [...ofMaking.value, ...ofPages.value];
  return all.filter((one, i) => all.findIndex((other) => other.message === one.message && other.line === one.line) === i);
});

/** Adds what was found in laying out a page of this project, unless it has changed since. */
export function addDiagnostics(source: Project, found: Diagnostic[]): void {
  if (source === project.peek() && found.length) ofPages.value = [...ofPages.peek(), ...found];
}

async function build(source: Project, signal: AbortSignal): Promise<void> {
  isBuilding.value = true;
  const onProgress = (progress: Progress) => (buildProgress.value = progress);
  const outcome = await previewEngine.call("make", [source], { signal, onProgress });
  if (signal.aborted) return;
  batch(() => {
    isBuilding.value = false;
    buildProgress.value = undefined;
    ofMaking.value = outcome.diagnostics;
    ofPages.value = [];
    if (outcome.value) lastGoodBuild.value = { project: source, summary: outcome.value };
  });
}

export function buildOnEveryChange(): void {
  effect(() => {
    const controller = new AbortController();
    if (project.value) void build(project.value, controller.signal);
    return () => {
      controller.abort();
    };
  });
}
