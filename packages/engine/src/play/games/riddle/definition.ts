import type { RiddleTypes } from "../../../fireball/game.ts";
import { fireballGame } from "../../../fireball/game.ts";
import type { Grade } from "../../../fireball/riddles/grades.ts";
import { GRADES } from "../../../fireball/riddles/grades.ts";
import { riddleNotation } from "../../../fireball/riddles/notation.ts";
import { verifyRiddle } from "../../../fireball/riddles/riddle.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeMarks } from "../../../fireball/wording.ts";
import { describeHelp } from "../../../saves/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import { hintSigns } from "../fireball/story.ts";
import { RIDDLE_DEALER } from "./dealer.ts";

function isBoardOf(grade: Grade, size: number, postCount: number): boolean {
  return GRADES[grade].size === size && GRADES[grade].postCount === postCount;
}

/** A riddle that someone made need not be on its grade's board, and is kept apart. */
function standardGradeOf({ grade, size, postCount, rules }: FireballView): Grade | null {
  const isStandard = grade !== null && rules === "fireball" && isBoardOf(grade, size, postCount);
  return isStandard ? grade : null;
}

export const RIDDLE: PlayDefinition<RiddleTypes, "riddle"> = {
  name: "riddle",
  daily: { name: "Daily riddle", title: "Daily riddle" },
  rules: { ...fireballGame },
  notation: riddleNotation,
  reveals: () => false,
  canJoinLate: true,
  verify: verifyRiddle,
  isTypedAlwaysPractice: false,
  dealer: RIDDLE_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise: ({ view }) => ({
    group: `riddle ${standardGradeOf(view) ?? "custom"}`,
    title: `Riddle, ${standardGradeOf(view) ?? "home-made"}`,
    outcome:
      view.ending === null
        ? `In progress, ${describeMarks(view)}`
        : view.ending === "solved"
          ? "Solved"
          : "Not solved",
    isWin: view.ending === "solved",
    figure: null,
    measure: "hints",
    worst: null,
    overPar: null,
    story: "",
  }),

  describeResult: (result) => ({
    text: result.isWin ? `Solved${describeHelp(result) || " with no hints"}` : "Not solved",
    picture: `🧩 ${result.isWin ? "🎯" : "💨"}${hintSigns(result.hints)}`,
    medal: null,
  }),

  figuresOf: ({ games, wins, countedWins, streak }) => ({
    Played: `${games}`,
    Solved: `${wins}`,
    "With no help": `${countedWins}`,
    "Wins in a row": `${streak.current}`,
    "Most in a row": `${streak.best}`,
  }),
};
