/** In cell widths, with y downward. */
export type Point = readonly [x: number, y: number];

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** In degrees, clockwise from straight up. */
export function bearing(from: Point, to: Point): number {
  return ((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI + 360) % 360;
}

/** As SVG's path data. */
export function lineThrough(points: readonly Point[]): string {
  return `M${points.join("L")}`;
}
