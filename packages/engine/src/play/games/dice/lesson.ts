import type { DiceView } from "../../../dice/box.ts";
import { Dice } from "../../../dice/dice.ts";
import type { CourseProgress } from "../../../progress/course-progress.ts";
import { dicePlayWords } from "../../../words/dice-play.ts";
import type { Matches } from "../../session/matches.ts";
import type { DiceMatch } from "./definition.ts";
import { DICE } from "./definition.ts";

export const DICE_LESSON_ID = "dice";

/** A choice, then doubles, then no move, whatever the player chooses. It is never stored, and finishing it is noted with the course. */
export function startDiceLesson({
  matches,
  course,
}: {
  matches: Matches;
  course: CourseProgress;
}): DiceMatch {
  const rolls = new Dice("lesson", [
    [4, 3],
    [5, 5],
    [5, 5],
  ]).peek(12);
  const match = matches.lesson(DICE, { rules: "elimination", rolls });
  match.store.subscribe(() => match.store.view.isOver && course.add([DICE_LESSON_ID]));
  return match;
}

const STEPS = [dicePlayWords.lessonChoice, dicePlayWords.lessonDoubles];

export function describeDiceLesson({ turns, board, roll, ending }: DiceView): string {
  if (ending === "quit") return dicePlayWords.lessonQuit({ score: board.score });
  if (roll === null)
    return turns.length === 0 ? dicePlayWords.lessonBegin() : dicePlayWords.lessonThrowAgain();
  return STEPS[turns.length]?.() ?? dicePlayWords.lessonStuck({ score: board.score });
}
