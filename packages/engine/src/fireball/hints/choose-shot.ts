// Tallying every cannon is the coach's slowest work. So the slowest positions, which are the same in
// every game of a level, are in a book, and recent ones are remembered for par and the review.

import type { Cannon } from "../geometry.ts";
import { oneFewerAtMost, postCountKey } from "../post-count.ts";
import type { Analysis, Position } from "../solver/count.ts";
import { analyse } from "../solver/count.ts";
import type { Forecast } from "../solver/forecasts.ts";
import type { Meter } from "../solver/meter.ts";
import type { BookEntry } from "./opening-book.ts";
import { OPENING_BOOK } from "./opening-book.ts";

export interface ShotChoice {
  readonly cannon: Cannon;
  readonly bits: number;
  /** Null if the choice comes from the book. */
  readonly forecast: Forecast | null;
}

const MOST_REMEMBERED = 100;

const remembered = new Map<string, Analysis>();

/** `analyse`, done once for each position. */
export function analyseOnce(position: Position, meter: Meter): Analysis {
  const { rules, size, postCount, shots } = position;
  const key = [
    rules,
    size,
    postCountKey(postCount),
    ...shots.map(({ cannon, result }) => `${cannon}=${result}`),
  ].join();
  const analysis = remembered.get(key) ?? analyse(position, meter);
  remembered.set(key, analysis);
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0] ?? key);
  return analysis;
}

/** The book's line for a position, from that position on; empty if it has none. */
export function bookLine({ rules, size, postCount, shots }: Position): readonly BookEntry[] {
  const line = OPENING_BOOK[`${rules}:${size}:${postCountKey(postCount)}`] ?? [];
  const isOnLine = shots.every(({ cannon, result }, at) => cannon === line[at]?.[0] && result === "back");
  return isOnLine ? line.slice(shots.length) : [];
}

/** The most informative cannon; null if none tells anything. */
export function chooseShot(position: Position, meter: Meter): ShotChoice | null {
  const [entry] = bookLine(position);
  if (entry !== undefined) return { cannon: entry[0], bits: entry[2], forecast: null };
  const { best } = analyseOnce(position, meter);
  return best && { cannon: best.cannon, bits: best.bits, forecast: best };
}

/** The most informative cannon if the layouts with the most posts are left out. Null if none tells the rest apart. */
export function chooseShotRoughly(position: Position, meter: Meter): Cannon | null {
  const postCount = oneFewerAtMost(position.postCount);
  return postCount === null ? null : (analyse({ ...position, postCount }, meter).best?.cannon ?? null);
}
