// Where a screen's maze comes from: the project, or a small config of the screen's own.
import { computed } from "@preact/signals";
import { stringify } from "yaml";
import { chosenMaze } from "../app/screen";
import type { Maze, Project } from "../engine/types";
import { lastGoodBuild } from "../project/build";

export interface MazeSource {
  project: Project;
  index: number;
}

export type Keys = Record<string, string | number | undefined>;

export function sourceOf(keys: Keys, files: Project["files"] = {}): MazeSource {
  return { project: { text: stringify(keys), files }, index: 0 };
}

export function newSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

/** The maze of the project that the screen was opened for, if any. */
export const chosenSource = computed((): (MazeSource & { maze: Maze; name: string }) | undefined => {
  const build = lastGoodBuild.value;
  const index = chosenMaze.value;
  if (!build || index === undefined) return undefined;
  const maze = build.summary.mazes[index];
  return maze && { project: build.project, index, maze, name: `Maze ${index + 1} of your project` };
});

export function leaveChosenMaze(): void {
  chosenMaze.value = undefined;
}
