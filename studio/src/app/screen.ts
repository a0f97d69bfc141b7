// Which screen is in view. It is kept in the address, so that Back and a reload work.
import { signal } from "@preact/signals";

const NAMES = ["start", "edit", "answer", "solve", "watch"] as const;

export type ScreenName = (typeof NAMES)[number];

function screenInAddress(): ScreenName {
  return NAMES.find((name) => location.hash === `#${name}`) ?? "start";
}

export const screen = signal(screenInAddress());

/** The maze that a screen was opened for, by its index in the last good build. */
export const chosenMaze = signal<number | undefined>(undefined);

export function showScreen(name: ScreenName, maze?: number): void {
  chosenMaze.value = maze;
  screen.value = name;
  location.hash = name;
}

addEventListener("hashchange", () => (screen.value = screenInAddress()));
