// From a request to a game: which unfinished one it goes back to, or else what is dealt.

import { ok, unwrap } from "../../core/result.ts";
import { Dice } from "../../dice/dice.ts";
import type { DicePuzzle } from "../../dice/game.ts";
import type { DiceRequest } from "../../dice/options.ts";
import { writeRules } from "../../dice/stored.ts";
import type { Matches, Resume } from "../matches.ts";
import type { DiceMatch } from "./definition.ts";
import { DICE, dealDice } from "./definition.ts";

export function startDice(matches: Matches, request: DiceRequest, resume: Resume): DiceMatch {
  const { seed, rolls } = request;
  const deal = dealDice(request, new Dice(seed ?? matches.freshSeed(), rolls), rolls.length);
  const named = seed === undefined ? deal.puzzle.rolls.slice(0, rolls.length) : deal.puzzle.rolls;
  const isWanted = (puzzle: DicePuzzle): boolean =>
    resume === "any" ||
    (writeRules(puzzle) === writeRules(request) &&
      named.every((pair, at) => pair.join() === puzzle.rolls[at]?.join()));
  // A seed's series goes on only from the very game that it deals.
  const next = seed === undefined ? undefined : deal.next;
  return unwrap(matches.resumeOrBegin(DICE, resume === "never" ? null : isWanted, () => ok(deal), next));
}
