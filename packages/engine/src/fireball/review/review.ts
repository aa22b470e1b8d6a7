// Judging one shot of a finished game, from what was known when it was fired.

import type { Shot } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import { cellsOf } from "../geometry.ts";
import { analyseOnce, bookLine, chooseShot } from "../hints/choose-shot.ts";
import { couldBeAnswer } from "../hints/hiding-places.ts";
import { LIKELY } from "../hints/likelihood.ts";
import type { ShotReason } from "../hints/shot-reason.ts";
import { findShotReason, pathMeeting } from "../hints/shot-reason.ts";
import { isWithinLevels } from "../levels.ts";
import type { PicturePath } from "../pictures/picture.ts";
import { isRange, mostPosts } from "../post-count.ts";
import type { Position } from "../solver/count.ts";
import { countLayouts } from "../solver/count.ts";
import { chanceOf } from "../solver/forecasts.ts";
import { type Meter, WORK_BUDGET } from "../solver/meter.ts";
import { weighed } from "../solver/weights.ts";
import type { FireballView } from "../view.ts";
import { theoryField } from "../view.ts";

/** `spare` came after the answer was certain. `test` checked the marks, or the likeliest of a few answers. The last three compare it with the coach's choice. */
export type ShotVerdict = "spare" | "test" | "strong" | "fair" | "weak";

/** A shot, and what the player had before it. */
export interface ShotInContext extends Position {
  readonly shot: Shot;
  readonly marks: FireballView["marks"];
}

/** Figures are in bits. One bit doubles the chance of the true layout. */
export interface ShotReview {
  readonly verdict: ShotVerdict;
  readonly layoutsBefore: number;
  readonly layoutsAfter: number;
  /** How likely the shot's result was. Outside fog, that is the share of the layouts that it left. */
  readonly chance: number;
  /** What the shot was expected to give. Against `best`, that is skill; against what it gave, luck. */
  readonly expected: number;
  readonly best: number;
  /** The coach's choice; null if the answer was certain already. */
  readonly bestCannon: Cannon | null;
  /** The posts that the earlier shots had proved. */
  readonly certain: readonly Cell[];
  /** The ball's way through the player's marks, if they had something to say about it. */
  readonly markedPath: PicturePath | null;
  /** What a strong shot was good for, or else what the coach's choice was. Null if the answer was certain. */
  readonly reason: ShotReason | null;
}

/** As shares of what the coach's choice promised. */
const STRONG = 0.85;
const FAIR = 0.5;

/** With no more layouts than this, a player can have one of them in mind without marking it. */
const FEW_LAYOUTS = 20;

/** One shot on a board beyond the levels gets this part of a question's budget. */
const SHARE_OF_BUDGET = 5;

function verdictOf(expected: number, best: number, isTest: boolean): ShotVerdict {
  if (best === 0) return "spare";
  if (expected >= STRONG * best) return "strong";
  if (isTest) return "test";
  return expected >= FAIR * best ? "fair" : "weak";
}

/** A shot that gave this many bits more or less than it promised is worth a word on luck. */
export const NOTABLE_BITS = 1.5;

/** Whether a choice that was not strong had a result that a strong one could be proud of. */
export function isLucky({ verdict, chance, expected, best, layoutsAfter }: ShotReview): boolean {
  const gain = -Math.log2(chance);
  if ((verdict !== "weak" && verdict !== "fair") || gain <= expected) return false;
  return layoutsAfter === 1 || gain >= (verdict === "weak" ? best : expected + NOTABLE_BITS);
}

export function reviewShot(context: ShotInContext, whole: Meter): ShotReview {
  const { shot, size } = context;
  const [here, next] = bookLine(context);
  if (here && next && here[0] === shot.cannon && shot.result === "back") {
    const [bestCannon, layoutsBefore, bits] = here;
    const counts = countLayouts(context, whole);
    const weightAfter = isRange(context.postCount)
      ? weighed(countLayouts({ ...context, shots: [...context.shots, shot] }, whole)).layouts
      : next[1];
    return {
      verdict: "strong",
      layoutsBefore,
      layoutsAfter: next[1],
      chance: weightAfter / weighed(counts).layouts,
      expected: bits,
      best: bits,
      bestCannon,
      certain: [],
      markedPath: null,
      reason: findShotReason(context, counts, bestCannon, null, whole),
    };
  }

  const meter = isWithinLevels(context) ? whole : whole.part(WORK_BUDGET / SHARE_OF_BUDGET);
  const analysis = analyseOnce(context, meter);
  const { layouts, cells, forecasts, best } = analysis;
  const own = forecasts.find(({ cannon }) => cannon === shot.cannon);
  const { bits = 0, results = [] } = own ?? {};
  const layoutsAfter = results.find(({ result }) => result === shot.result)?.layouts ?? 0;
  const chance = chanceOf({ results }, shot.result);
  const theory = theoryField(context).posts;
  const markedPath = pathMeeting(context, theory, shot.cannon);
  const isWholeTheory = theory.length >= mostPosts(context.postCount) || couldBeAnswer(context, theory);
  const testsMarks = isWholeTheory || markedPath.posts.length > 0;
  const confirmsLikeliest = layouts <= FEW_LAYOUTS && chance >= LIKELY;
  const verdict = verdictOf(bits, best?.bits ?? 0, testsMarks || confirmsLikeliest);
  const praised = verdict === "strong" ? own : best;
  return {
    verdict,
    layoutsBefore: layouts,
    layoutsAfter,
    chance,
    expected: bits,
    best: best?.bits ?? 0,
    bestCannon: best?.cannon ?? null,
    certain: cellsOf(size).filter((cell) => cells[cell] === layouts),
    markedPath: testsMarks ? markedPath : null,
    reason: praised ? findShotReason(context, analysis, praised.cannon, praised, meter) : null,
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
