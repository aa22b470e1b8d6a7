// What the controller asks, and what it says aloud.

import { listOf } from "../../../core/phrases.ts";
import { ROLLS } from "../../../dice/best-play.ts";
import type { DiceView } from "../../../dice/box.ts";
import { legalRemovals } from "../../../dice/moves.ts";
import { describeDiceTask } from "../../../dice/wording.ts";
import type { Question } from "../../session/controller.ts";
import { helpQuestion } from "../../session/help-question.ts";
import type { Match } from "../../session/match.ts";

export function quitQuestion(score: number): Question {
  return {
    title: "End this game?",
    text: `It is recorded with a score of ${score}.`,
    details: [],
    ask: "End this game?",
    yes: "Yes, end it",
    no: "Keep playing",
  };
}

/** Null if an undo costs nothing now. */
export function undoQuestion(match: Match): Question | null {
  if (!match.store.getSnapshot().undoAssists || helpQuestion(match, "a hint") === null) return null;
  return {
    title: "Undo your move?",
    text: "After an undo, this game sets no record.",
    details: [],
    ask: "Undo your move?",
    yes: "Yes, undo it",
    no: "Keep playing",
  };
}

export function spokenBox(view: DiceView): string {
  if (view.isOver) return "";
  const roll = view.roll === null ? null : `Rolled ${listOf(view.roll)}.`;
  return [roll, describeDiceTask(view), `Standing: ${listOf(view.board.standing)}.`]
    .filter(Boolean)
    .join(" ");
}

export function describeComingThrow({ rules, board }: DiceView): string {
  const all = ROLLS[2].length;
  const good = ROLLS[2].filter((roll) => legalRemovals(rules, board, roll).length > 0).length;
  if (good === 0) return "No throw has a move now, so the next one ends the game.";
  return `There is nothing to choose yet. ${good === all ? "Every throw gives you a move" : `You can move on ${good} of the ${all} possible throws`}.`;
}
