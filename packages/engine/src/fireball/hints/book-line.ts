import type { Shot } from "../flight.ts";
import type { Level } from "../levels.ts";
import { settingOf } from "../levels.ts";
import { analyse } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import type { BookEntry } from "./opening-book.ts";

/** A position whose tally takes fewer nodes than this is quick enough to work out. */
const SLOW = 30_000;

/** The coach's shots on a level for as long as every ball comes back, which is when choosing is slowest. */
export function* workOutBookLine(level: Level): Generator<BookEntry> {
  const shots: Shot[] = [];
  for (;;) {
    const meter = new Meter();
    const { best, layouts } = analyse({ ...settingOf(level), shots }, meter);
    if (best === null || (shots.length > 0 && meter.nodes < SLOW)) return;
    yield [best.cannon, layouts, Number(best.bits.toFixed(4))];
    shots.push({ cannon: best.cannon, result: "back" });
  }
}
