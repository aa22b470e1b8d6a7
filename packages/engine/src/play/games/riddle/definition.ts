import { lowestOf, sum } from "../../../core/numbers.ts";
import type { RiddleTypes } from "../../../fireball/game.ts";
import { fireballGame } from "../../../fireball/game.ts";
import type { PostCount } from "../../../fireball/post-count.ts";
import type { Grade } from "../../../fireball/riddles/grades.ts";
import { GRADES } from "../../../fireball/riddles/grades.ts";
import { riddleNotation } from "../../../fireball/riddles/notation.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeMarks } from "../../../fireball/wording.ts";
import type { GameResult } from "../../../saves/record.ts";
import { describeTime } from "../../../saves/results.ts";
import { boardResultsWords } from "../../../words/board-results.ts";
import { resultsWords } from "../../../words/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import { helpOf, hintSigns } from "../fireball/story.ts";
import { RIDDLE_DEALER } from "./dealer.ts";

function isBoardOf(grade: Grade, size: number, postCount: PostCount): boolean {
  // Easy riddles were 6 × 6 up to version 0.2.0.
  if (grade === "easy" && size === 6 && postCount === 3) return true;
  return GRADES[grade].size === size && GRADES[grade].postCount === postCount;
}

/** A riddle that someone made need not be on its grade's board, and is kept apart. */
export function standardGradeOf({ grade, size, postCount, rules }: FireballView): Grade | null {
  const isStandard = grade !== null && rules === "fireball" && isBoardOf(grade, size, postCount);
  return isStandard ? grade : null;
}

function resultText(result: GameResult): string {
  if (!result.isWin) return boardResultsWords.riddleOutcome({ isWin: false });
  return result.seconds === null
    ? boardResultsWords.riddleSolved(helpOf(result))
    : boardResultsWords.riddleSolvedIn({ ...helpOf(result), time: describeTime(result.seconds) });
}

export const RIDDLE: PlayDefinition<RiddleTypes, "riddle"> = {
  name: "riddle",
  daily: { name: resultsWords.dailyRiddle, title: resultsWords.dailyRiddleOn },
  rules: { ...fireballGame },
  notation: riddleNotation,
  isWork: () => true,
  canJoinLate: true,
  isTimed: true,
  isTypedAlwaysPractice: false,
  dealer: RIDDLE_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise: ({ view }) => ({
    // Not prose: a key.
    group: `riddle ${standardGradeOf(view) ?? "custom"}`,
    title: boardResultsWords.riddleTitle({ grade: standardGradeOf(view) ?? "other" }),
    kind: standardGradeOf(view) ?? undefined,
    outcome:
      view.ending === null
        ? boardResultsWords.riddleInProgress({ status: describeMarks(view) })
        : boardResultsWords.riddleOutcome({ isWin: view.ending === "solved" }),
    isWin: view.ending === "solved",
    figure: null,
    measure: "hints",
    worst: null,
    overPar: null,
    story: "",
  }),

  describeResult: (result) => ({
    text: resultText(result),
    picture: `🧩 ${result.isWin ? "🎯" : "💨"}${hintSigns(result.hints)}`,
    medal: null,
  }),

  figuresOf: ({ games, wins, countedWins, streak, times }) => ({
    played: `${games}`,
    solved: `${wins}`,
    solvedUnhelped: `${countedWins}`,
    winsInARow: `${streak.current}`,
    mostInARow: `${streak.best}`,
    ...(times.length > 0 && {
      bestTime: describeTime(lowestOf(times) ?? 0),
      averageTime: describeTime(Math.round(sum(times) / times.length)),
    }),
  }),
};
