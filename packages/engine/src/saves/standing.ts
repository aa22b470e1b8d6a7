import type { Words } from "../core/words.ts";
import { sessionWords } from "../words/session.ts";

// What counts. Every screen, record and statistic takes its answer from `judge`.

/** A counted game can set records. An assisted one can still add to a daily streak. Practice does neither. */
export type StandingKind = "counted" | "assisted" | "practice";

/** From the best to the worst. Records store these names. */
const STANDINGS = {
  counted: ["counted", sessionWords.standingCounted],
  help: ["assisted", sessionWords.standingHelp],
  "other-copy": ["assisted", sessionWords.standingOtherCopy],
  "damaged-copy": ["assisted", sessionWords.standingDamagedCopy],
  "seen-answer": ["practice", sessionWords.standingSeenAnswer],
  "played-before": ["practice", sessionWords.standingPlayedBefore],
  "shared-moves": ["practice", sessionWords.standingSharedMoves],
  practice: ["practice", sessionWords.standingPractice],
  tutorial: ["practice", sessionWords.standingTutorial],
  typed: ["practice", sessionWords.standingTyped],
} as const satisfies Record<string, readonly [StandingKind, Words]>;

export type Standing = keyof typeof STANDINGS;

export const STANDING_NAMES = Object.keys(STANDINGS) as Standing[];

export function kindOf(standing: Standing): StandingKind {
  return STANDINGS[standing][0];
}

export function explainStanding(standing: Standing): string {
  return STANDINGS[standing][1]();
}

/** What a device knows about a puzzle apart from the game in hand, as the standing that it leads to. */
export type Exposure = "seen-answer" | "other-copy" | "damaged-copy" | null;

/**
 * `recorded` is how the game began or, once it is over, how it ended. A finished game is judged with
 * no exposure, so nothing that a device learns later can change its result.
 */
export function judge(recorded: Standing, isAssisted: boolean, exposure: Exposure = null): Standing {
  if (kindOf(recorded) === "practice") return recorded;
  if (exposure === "seen-answer") return exposure;
  return isAssisted ? "help" : (exposure ?? recorded);
}
