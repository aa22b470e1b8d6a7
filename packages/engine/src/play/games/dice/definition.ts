import { withDecimals } from "../../../core/phrases.ts";
import { Board } from "../../../dice/board.ts";
import type { DiceTypes } from "../../../dice/game.ts";
import { diceGame } from "../../../dice/game.ts";
import { diceNotation } from "../../../dice/notation.ts";
import { type DiceRules, scoreOf, titleOfRules } from "../../../dice/rule-sets.ts";
import { withHelp } from "../../../saves/results.ts";
import { diceWords } from "../../../words/dice.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { DICE_DEALER } from "./dealer.ts";

export type DiceMatch = Match<DiceTypes, "elimination">;

export function groupOfDice({ removal, tileCount, oneDie, scoring }: DiceRules): string {
  // Not prose: a key.
  return `dice ${removal} ${tileCount} ${oneDie} ${scoring}`;
}

export const DICE: PlayDefinition<DiceTypes, "elimination"> = {
  name: "elimination",
  rules: diceGame,
  notation: diceNotation,
  isWork: (move) => diceGame.undoOf(move) === "assisted",
  canJoinLate: false,
  // Rolls can be typed to be as lucky as anyone likes.
  isTypedAlwaysPractice: true,
  dealer: DICE_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise: ({ view: { rules, board, score, turns, isOver } }) => ({
    group: groupOfDice(rules),
    title: titleOfRules(rules),
    outcome: (isOver ? diceWords.score : diceWords.inProgress)({ score: `${score}` }),
    isWin: board.isClear,
    figure: score,
    measure: "score",
    worst: scoreOf(rules, Board.full(board.tileCount)),
    overPar: null,
    story: "0".repeat(turns.length),
  }),

  describeResult: (result) => ({
    text: withHelp(diceWords.score({ score: `${result.figure}` }), result),
    picture: `${"🎲".repeat(result.story.length)}${result.isWin ? "🏆" : ""}`,
    medal: null,
  }),

  // Clearing the board comes first. It is so rare that any other score is no failure.
  rankOf: ({ isWin, figure }) => ({ ending: isWin ? 0 : 1, figures: [figure] }),

  figuresOf: ({ games, wins, lowest, average }) => ({
    played: `${games}`,
    cleared: `${wins}`,
    lowestScore: `${lowest ?? "–"}`,
    average: average === null ? "–" : withDecimals(average, 1),
  }),
};
