// What the controller asks, and what it says aloud.

import { ROLLS } from "../../../dice/best-play.ts";
import type { DiceView } from "../../../dice/box.ts";
import { legalRemovals } from "../../../dice/moves.ts";
import { describeDiceTask } from "../../../dice/wording.ts";
import { dicePlayWords } from "../../../words/dice-play.ts";
import type { Question } from "../../session/controller.ts";
import { helpQuestion } from "../../session/help-question.ts";
import type { Match } from "../../session/match.ts";

export function quitQuestion(score: number): Question {
  return {
    title: dicePlayWords.quitTitle(),
    text: dicePlayWords.quitText({ score: `${score}` }),
    details: [],
    ask: dicePlayWords.quitTitle(),
    yes: dicePlayWords.quitYes(),
    no: dicePlayWords.keepPlaying(),
  };
}

/** Null if an undo costs nothing now. */
export function undoQuestion(match: Match): Question | null {
  if (!match.store.getSnapshot().undoAssists || helpQuestion(match, "hint") === null) return null;
  return {
    title: dicePlayWords.undoTitle(),
    text: dicePlayWords.undoText(),
    details: [],
    ask: dicePlayWords.undoTitle(),
    yes: dicePlayWords.undoYes(),
    no: dicePlayWords.keepPlaying(),
  };
}

export function spokenBox(view: DiceView): string {
  if (view.isOver) return "";
  const roll = view.roll === null ? null : dicePlayWords.rolled({ diceList: view.roll });
  return [roll, describeDiceTask(view), dicePlayWords.standing({ tileList: view.board.standing })]
    .filter(Boolean)
    .join(" ");
}

export function describeComingThrow({ rules, board }: DiceView): string {
  const all = ROLLS[2].length;
  const good = ROLLS[2].filter((roll) => legalRemovals(rules, board, roll).length > 0).length;
  if (good === 0) return dicePlayWords.noThrowHasMove();
  return good === all ? dicePlayWords.everyThrowHasMove() : dicePlayWords.someThrowsHaveMove({ good, all });
}
