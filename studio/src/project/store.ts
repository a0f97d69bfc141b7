// The project in hand, and its undo. Everything that changes it goes through here.
import { batch, computed, signal } from "@preact/signals";
import type { Project } from "../engine/types";

const MOST_UNDO_STEPS = 200;
/** Changes from one source, such as the keystrokes in a field, are one step while they come this fast. */
const MS_OF_ONE_STEP = 1000;

const current = signal<Project | undefined>(undefined);
const past = signal<Project[]>([]);
const future = signal<Project[]>([]);
let lastChange: { source: string | undefined; time: number } = { source: undefined, time: 0 };

/** Is undefined until one is chosen or opened. */
export const project = computed(() => current.value);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Counts the times that another project has taken its place, as against an edit. */
export const openings = signal(0);

function isInHand({ text, files }: Project): boolean {
  return current.peek()?.text === text && current.peek()?.files === files;
}

function takeStep(next: Project, source?: string): void {
  if (isInHand(next)) return;
  const before = current.peek();
  const continues =
    source !== undefined && source === lastChange.source && Date.now() - lastChange.time < MS_OF_ONE_STEP;
  lastChange = { source, time: Date.now() };
  batch(() => {
    if (before && !continues) past.value = [...past.peek(), before].slice(-MOST_UNDO_STEPS);
    future.value = [];
    current.value = next;
  });
}

/** Puts another project in its place, as a step that can be undone. */
export function replaceProject(next: Project): void {
  if (isInHand(next)) return;
  batch(() => {
    openings.value++;
    takeStep(next);
  });
}

/** `source` names a field that is typed in. */
export function changeProject(change: (before: Project) => Project, source?: string): void {
  const before = current.peek();
  if (before) takeStep(change(before), source);
}

function step(from: typeof past, to: typeof past): void {
  const next = from.peek().at(-1);
  const before = current.peek();
  if (!next || !before) return;
  lastChange = { source: undefined, time: 0 };
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), before];
    current.value = next;
  });
}

export function undo(): void {
  step(past, future);
}

export function redo(): void {
  step(future, past);
}
