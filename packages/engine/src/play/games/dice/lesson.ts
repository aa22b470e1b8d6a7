import type { DiceView } from "../../../dice/box.ts";
import { Dice } from "../../../dice/dice.ts";
import type { CourseProgress } from "../../../progress/course-progress.ts";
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

const STEPS = [
  "You rolled 4 and 3. Take down either both values, 3 and 4, or their sum, 7.",
  "Doubles. There is only one 5, so only the sum is allowed.",
];

export function describeDiceLesson({ turns, board, roll, ending }: DiceView): string {
  if (ending === "quit") return `You ended the game. The standing tiles make your score: ${board.score}.`;
  if (roll === null) return turns.length === 0 ? "Throw the dice to begin." : "Now throw the dice again.";
  return (
    STEPS[turns.length] ??
    `10 is down, so this roll has no move and the game ends. The standing tiles make your score: ${board.score}. Low is good, and about 45 is usual.`
  );
}
