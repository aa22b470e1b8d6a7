// Judging one shot of a finished game, from what was known when it was fired.

import type { Shot } from "../flight.ts";
import { fly } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import { cellsOf } from "../geometry.ts";
import { analyseOnce, bookLine, chooseShot } from "../hints/choose-shot.ts";
import { postsMet } from "../hints/hint-parts.ts";
import { isWithinLevels } from "../levels.ts";
import type { Position } from "../solver/count.ts";
import { countLayouts } from "../solver/count.ts";
import { type Meter, WORK_BUDGET } from "../solver/meter.ts";
import type { FireballView } from "../view.ts";
import { theoryField } from "../view.ts";

/** `spare` came after the answer was certain. `test` checked a theory. The last three compare it with the coach's choice. */
export type ShotVerdict = "spare" | "test" | "strong" | "fair" | "weak";

/** A shot, and what the player had before it. */
export interface ShotInContext extends Position {
  readonly shot: Shot;
  readonly marks: FireballView["marks"];
}

/** Figures are in bits. One bit halves the layouts. */
export interface ShotReview {
  readonly verdict: ShotVerdict;
  readonly layoutsBefore: number;
  readonly layoutsAfter: number;
  /** What the shot was expected to give. Against `best`, that is skill; against what it gave, luck. */
  readonly expected: number;
  readonly best: number;
  /** The coach's choice; null if the answer was certain already. */
  readonly bestCannon: Cannon | null;
  /** The posts that the earlier shots had proved. */
  readonly certain: readonly Cell[];
  /** For a test: whether the ball did what the theory said. */
  readonly hasHeld: boolean;
}

/** As shares of what the coach's choice promised. */
const STRONG = 0.85;
const FAIR = 0.5;

/** With no more layouts than this, a player can have one of them in mind without marking it. */
const FEW_LAYOUTS = 20;
const LIKELY = 0.7;

/** One shot on a board beyond the levels gets this part of a question's budget. */
const SHARE_OF_BUDGET = 5;

function verdictOf(expected: number, best: number, isTest: boolean): ShotVerdict {
  if (best === 0) return "spare";
  if (expected >= STRONG * best) return "strong";
  if (isTest) return "test";
  return expected >= FAIR * best ? "fair" : "weak";
}

export function reviewShot(context: ShotInContext, whole: Meter): ShotReview {
  const { shot, size } = context;
  const [here, next] = bookLine(context);
  if (here && next && here[0] === shot.cannon && shot.result === "back") {
    const [bestCannon, layoutsBefore, bits] = here;
    return {
      verdict: "strong",
      layoutsBefore,
      layoutsAfter: next[1],
      expected: bits,
      best: bits,
      bestCannon,
      certain: [],
      hasHeld: true,
    };
  }

  const meter = isWithinLevels(context) ? whole : whole.part(WORK_BUDGET / SHARE_OF_BUDGET);
  const { layouts, cells, forecasts, best } = analyseOnce(context, meter);
  const { bits = 0, results = [] } = forecasts.find(({ cannon }) => cannon === shot.cannon) ?? {};
  const layoutsAfter = results.find(({ result }) => result === shot.result)?.layouts ?? 0;
  const theory = theoryField(context);
  const testsMarks = theory.posts.length >= context.postCount || postsMet(theory, shot.cannon).length > 0;
  const confirmsLikeliest = layouts <= FEW_LAYOUTS && layoutsAfter >= LIKELY * layouts;
  return {
    verdict: verdictOf(bits, best?.bits ?? 0, testsMarks || confirmsLikeliest),
    layoutsBefore: layouts,
    layoutsAfter,
    expected: bits,
    best: best?.bits ?? 0,
    bestCannon: best?.cannon ?? null,
    certain: cellsOf(size).filter((cell) => cells[cell] === layouts),
    hasHeld: !testsMarks || fly(theory, shot.cannon).result === shot.result,
  };
}

/** What all of a game's shots left open. */
export interface Certainty {
  readonly layouts: number;
  readonly certain: readonly Cell[];
  /** The cannon that would have told the most; null if the answer was certain. */
  readonly nextCannon: Cannon | null;
}

export function findCertainty(position: Position, meter: Meter): Certainty {
  const { layouts, cells } = countLayouts(position, meter);
  const certain = cellsOf(position.size).filter((cell) => cells[cell] === layouts);
  return {
    layouts,
    certain,
    nextCannon: layouts === 1 ? null : (chooseShot(position, meter)?.cannon ?? null),
  };
}
