// What a puzzle from a code or a file claims about itself. It is apart from the definitions, as it needs the solvers.

import { type Refusal, refuse } from "../../core/result.ts";
import { boardPuzzle, type DuelPuzzle } from "../../fireball/duel/state.ts";
import { tierNeeded } from "../../fireball/reasoning/deduce.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import { findTwin } from "../../fireball/solver/twins.ts";
import type { FireballPuzzle, RiddlePuzzle } from "../../fireball/state.ts";
import { soleAnswerOf } from "../../fireball/twists/answer.ts";
import type { Verify } from "../../saves/saved-game.ts";
import { boardRulesWords } from "../../words/board-rules.ts";
import { duelRulesWords } from "../../words/duel-rules.ts";
import { isTwistsBoard } from "../games/twist/dealer.ts";
import { UNKNOWN_KIND } from "../games/twist/definition.ts";

/** By game. Dice claim nothing. */
export const CHECKS: Readonly<Record<string, (puzzle: never) => Refusal | null>> = {
  // The odds rely on the promise.
  fireball: (puzzle: FireballPuzzle) =>
    puzzle.isFair && findTwin(puzzle) !== null ? refuse("not-fair", boardRulesWords.notFair) : null,
  // Steps are sound, so a riddle that they solve has one answer. Its grade is not checked, as a later reasoner may find an easier way.
  riddle: (riddle: RiddlePuzzle) =>
    tierNeeded(positionOfRiddle(riddle)) === null
      ? refuse("not-a-riddle", boardRulesWords.riddleNotSolvable)
      : null,
  twist(riddle: RiddlePuzzle) {
    // The clues are read off the posts, so a sole answer is those posts.
    const answer = isTwistsBoard(riddle) ? soleAnswerOf(positionOfRiddle(riddle)) : UNKNOWN_KIND;
    return answer.ok ? null : answer;
  },
  duel: ({ level, dealt }: DuelPuzzle) =>
    dealt.some((posts) => findTwin(boardPuzzle(level, posts)))
      ? refuse("not-fair", duelRulesWords.notFair)
      : null,
};

export const verify: Verify = ({ record, puzzle }) => CHECKS[record.game]?.(puzzle as never) ?? null;
