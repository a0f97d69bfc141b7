// How large the pages are shown: so as to fit, or in percent of their true size.
import { signal } from "@preact/signals";

const STEPS = [10, 25, 50, 75, 100, 150, 200, 300, 400];

export const PIXELS_IN_A_POINT = 96 / 72;

/** Is undefined to fit. */
export const zoom = signal<number | undefined>(undefined);
/** What fitting comes to, which the stage measures. */
export const fittingZoom = signal(100);

export function nextZoom(step: 1 | -1): number | undefined {
  const now = zoom.value ?? fittingZoom.value;
  return step > 0
    ? STEPS.find((percent) => percent > now * 1.05)
    : STEPS.findLast((percent) => percent < now / 1.05);
}
