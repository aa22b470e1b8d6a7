// What a puzzle from a code or a file claims about itself. It is apart from the definitions, as it needs the solvers.

import { type Refusal, refuse } from "../../core/result.ts";
import { boardPuzzle, type DuelPuzzle } from "../../fireball/duel/state.ts";
import { verifyRiddle } from "../../fireball/riddles/riddle.ts";
import { findTwin } from "../../fireball/solver/twins.ts";
import type { FireballPuzzle } from "../../fireball/state.ts";
import type { Verify } from "../../saves/saved-game.ts";
import { boardRulesWords } from "../../words/board-rules.ts";
import { duelRulesWords } from "../../words/duel-rules.ts";

/** By game. Dice claim nothing. */
export const CHECKS: Readonly<Record<string, (puzzle: never) => Refusal | null>> = {
  // The odds rely on the promise.
  fireball: (puzzle: FireballPuzzle) =>
    puzzle.isFair && findTwin(puzzle) !== null ? refuse("not-fair", boardRulesWords.notFair) : null,
  riddle: verifyRiddle,
  duel: ({ level, dealt }: DuelPuzzle) =>
    dealt.some((posts) => findTwin(boardPuzzle(level, posts)))
      ? refuse("not-fair", duelRulesWords.notFair)
      : null,
};

export const verify: Verify = ({ record, puzzle }) => CHECKS[record.game]?.(puzzle as never) ?? null;
