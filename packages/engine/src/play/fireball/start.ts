// From a request to a game: which unfinished one it goes back to, or else what is dealt.

import type { Result } from "../../core/result.ts";
import { andThen, ok, unwrap } from "../../core/result.ts";
import type { FireballRequest } from "../../fireball/options.ts";
import type { FireballPuzzle } from "../../fireball/state.ts";
import { fireballNotation } from "../../fireball/stored.ts";
import type { Matches, Resume } from "../matches.ts";
import type { Opening } from "../open-code.ts";
import { openingOfDeal } from "../open-code.ts";
import type { FireballMatch } from "./definition.ts";
import { dealFireball, FIREBALL, settingOfPuzzle } from "./definition.ts";

function isWantedBy({ setting, kind }: FireballRequest, resume: Resume, puzzle: FireballPuzzle): boolean {
  // A tutorial left half way is not the game that anyone means by "Fireball".
  if (puzzle.kind !== kind) return false;
  if (resume === "any") return true;
  const { rules, size, postCount, shotLimit } = settingOfPuzzle(puzzle);
  const isSameBoard =
    puzzle.isFair &&
    size === setting.size &&
    postCount === setting.postCount &&
    shotLimit === setting.shotLimit;
  return rules === setting.rules && (resume === "same-rules" || isSameBoard);
}

export function startFireball(
  matches: Matches,
  request: FireballRequest,
  resume: Resume,
): Result<FireballMatch> {
  const deal = dealFireball(request, request.seed ?? matches.freshSeed());
  if (request.seed === undefined && request.layout === undefined)
    return matches.resumeOrBegin(
      FIREBALL,
      resume === "never" ? null : (puzzle) => isWantedBy(request, resume, puzzle),
      deal,
    );

  const { writePuzzle } = fireballNotation;
  return andThen(deal(), (named) => {
    const isNamed = (puzzle: FireballPuzzle): boolean => writePuzzle(puzzle) === writePuzzle(named.puzzle);
    return matches.resumeOrBegin(FIREBALL, resume === "never" ? null : isNamed, () => ok(named), deal);
  });
}

/** For an address that names its own layout or a tutorial's seed, either of which shows an answer. Null for any other. */
export function revealingOpening(matches: Matches, request: FireballRequest, resume: Resume): Opening | null {
  const isNamed = request.layout !== undefined || (request.kind === "tutorial" && request.seed !== undefined);
  const deal = isNamed ? dealFireball(request, request.seed ?? "")() : null;
  return deal?.ok
    ? openingOfDeal(matches, FIREBALL, deal.value.puzzle, () =>
        unwrap(startFireball(matches, request, resume)),
      )
    : null;
}
