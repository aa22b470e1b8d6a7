// What the controller asks, and what it says aloud.

import { listOf } from "../../../core/phrases.ts";
import type { DiceView } from "../../../dice/box.ts";
import { describeDiceTask } from "../../../dice/wording.ts";
import type { Question } from "../../session/controller.ts";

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

export function spokenBox(view: DiceView): string {
  if (view.isOver) return "";
  const roll = view.roll === null ? null : `Rolled ${listOf(view.roll)}.`;
  return [roll, describeDiceTask(view), `Standing: ${listOf(view.board.standing)}.`]
    .filter(Boolean)
    .join(" ");
}
