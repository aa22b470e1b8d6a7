// What a finished game says about itself.

import type { Medal } from "../../../core/medal.ts";
import { capitalised, counted } from "../../../core/phrases.ts";
import type { Level } from "../../../fireball/levels.ts";
import { suggestNext } from "../../../fireball/medals.ts";
import type { Certainty } from "../../../fireball/review/review.ts";
import { describeTelltale, findTelltale } from "../../../fireball/review/telltale.ts";
import { describeFireballEnding, describePar } from "../../../fireball/wording.ts";
import type { FireballMatch } from "./definition.ts";

export interface FireballEndingScene {
  /** Starts with "Solved" or "Not solved". */
  readonly verdict: string;
  readonly isWin: boolean;
  readonly medal: Medal | null;
  /** The medal in words. */
  readonly award: string | null;
  /** What would have shown that a wrong answer was wrong. */
  readonly telltale: string | null;
  /** Whether the shots had left one answer. Null for a loss, and until it has been worked out. */
  readonly proof: string | null;
  readonly isProved: boolean | null;
  /** Null until it has been worked out. */
  readonly par: string | null;
  /** What to try next, and the level to go on to if that is the advice. */
  readonly suggestion: { readonly text: string; readonly level: Level | null } | null;
}

export function describeProof({ nextCannon, layouts }: Certainty): string {
  return nextCannon === null
    ? "Proved: your shots left only one answer."
    : `Not proved: ${counted(layouts - 1, "other answer")} still fitted your shots.`;
}

export function endingOf(match: FireballMatch, certainty: Certainty | null): FireballEndingScene | null {
  const {
    store: { view },
    par,
    result,
    definition,
  } = match;
  const verdict = describeFireballEnding(view);
  if (verdict === null || result === null) return null;
  const telltale = findTelltale(view);
  const { medal } = definition.describeResult(result, view);
  return {
    verdict,
    award: medal && `${capitalised(medal)} medal!`,
    isWin: result.isWin,
    medal,
    telltale: telltale && describeTelltale(telltale),
    proof: certainty && describeProof(certainty),
    isProved: certainty && certainty.nextCannon === null,
    par: par === null ? null : describePar(par, view),
    suggestion: match.isOwn && result.isCounted ? suggestNext(view) : null,
  };
}
