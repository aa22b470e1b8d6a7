// What counts. Every screen, record and statistic takes its answer from `judge`.

/** A counted game can set records. An assisted one can still add to a daily streak. Practice does neither. */
export type StandingKind = "counted" | "assisted" | "practice";

/** From the best to the worst. Records store these names. */
const STANDINGS = {
  counted: ["counted", "This game counts towards your records."],
  help: ["assisted", "You had help, so this game sets no record."],
  "other-copy": ["assisted", "You also played on another copy of this puzzle, so this game sets no record."],
  "damaged-copy": ["assisted", "An earlier game on this puzzle cannot be read, so this one sets no record."],
  "seen-answer": ["practice", "You have seen or printed how this puzzle ends, so this game is practice."],
  "played-before": ["practice", "You have played this puzzle before, so this game is practice."],
  "shared-moves": ["practice", "This game starts from someone else's moves, so it is practice."],
  practice: ["practice", "This game is practice."],
  tutorial: ["practice", "The answer is showing, so this game is practice."],
  typed: ["practice", "This puzzle was typed in, not dealt, so this game is practice."],
} as const satisfies Record<string, readonly [StandingKind, string]>;

export type Standing = keyof typeof STANDINGS;

export const STANDING_NAMES = Object.keys(STANDINGS) as Standing[];

export function kindOf(standing: Standing): StandingKind {
  return STANDINGS[standing][0];
}

export function explainStanding(standing: Standing): string {
  return STANDINGS[standing][1];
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
