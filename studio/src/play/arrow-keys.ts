// Which key takes which way. A cell has up to eight ways at any angles, and there are four arrows, so each way
// is given an arrow of its own, with Shift where they are crowded.
import { doorBetween, type Position } from "./board";
import { bearing } from "./points";

const ARROWS = [
  { key: "ArrowUp", name: "Up", bearing: 0 },
  { key: "ArrowRight", name: "Right", bearing: 90 },
  { key: "ArrowDown", name: "Down", bearing: 180 },
  { key: "ArrowLeft", name: "Left", bearing: 270 },
];
const KEYS = [false, true].flatMap((withShift) => ARROWS.map((arrow) => ({ ...arrow, withShift })));

/** An arrow that points this many degrees away from its way is as bad as having to hold Shift. */
const COST_OF_SHIFT = 80;
/** An arrow that no way has been given still takes one that lies within this angle. */
const WIDEST_ANGLE = 70;

const COMPASS = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];

type Key = (typeof KEYS)[number];

interface Way {
  to: Position;
  bearing: number;
}

export interface KeyedWay extends Way {
  key: Key;
}

function angleOff(way: Way, key: Key): number {
  return Math.abs(((way.bearing - key.bearing + 540) % 360) - 180);
}

/** Tries every way of sharing out the keys; most cells have two or three ways. */
function shareOut([way, ...others]: Way[], keys: Key[]): { ways: KeyedWay[]; cost: number } {
  if (!way) return { ways: [], cost: 0 };
  const trials = keys.map((key) => {
    const rest = shareOut(
      others,
      keys.filter((other) => other !== key),
    );
    const cost = angleOff(way, key) ** 2 + (key.withShift ? COST_OF_SHIFT ** 2 : 0);
    return { ways: [{ ...way, key }, ...rest.ways], cost: cost + rest.cost };
  });
  return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best));
}

/** Clockwise from the top. */
export function keyedWays({ cell, moves }: Position): KeyedWay[] {
  const ways = moves.map((to) => ({
    to,
    bearing: bearing(cell.center, doorBetween(cell, to.cell) ?? to.cell.center),
  }));
  const clockwise = ways.toSorted((a, b) => a.bearing - b.bearing);
  return shareOut(clockwise, KEYS).ways;
}

export function keyOf(event: KeyboardEvent): Key | undefined {
  return KEYS.find(({ key, withShift }) => key === event.key && withShift === event.shiftKey);
}

export function wayForKey(position: Position, key: Key): Way | undefined {
  const ways = keyedWays(position);
  const nearest = ways.toSorted((a, b) => angleOff(a, key) - angleOff(b, key));
  return ways.find((way) => way.key === key) ?? nearest.find((way) => angleOff(way, key) < WIDEST_ANGLE);
}

/** As "left", or where the key is not the obvious one, as "up-left by Shift+Up". */
export function wayInWords({ bearing, key }: KeyedWay): string {
  const direction = COMPASS[Math.round(bearing / 45) % COMPASS.length] ?? "";
  const keyName = key.withShift ? `Shift+${key.name}` : key.name;
  return direction === keyName.toLowerCase() ? direction : `${direction} by ${keyName}`;
}
