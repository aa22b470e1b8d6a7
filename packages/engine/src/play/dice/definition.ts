import type { Log } from "../../core/log.ts";
import { statesOf } from "../../core/log.ts";
import { ok } from "../../core/result.ts";
import { Board } from "../../dice/board.ts";
import { Dice } from "../../dice/dice.ts";
import type { DicePuzzle, DiceTypes } from "../../dice/game.ts";
import { diceGame } from "../../dice/game.ts";
import { choiceIn } from "../../dice/options.ts";
import type { RulesChoice } from "../../dice/rule-sets.ts";
import { rulesOf, scoreOf } from "../../dice/rule-sets.ts";
import { diceNotation } from "../../dice/stored.ts";
import { describeHelp } from "../../saves/results.ts";
import type { Deal, PlayDefinition } from "../definition.ts";
import type { Match } from "../match.ts";

export type DiceMatch = Match<DiceTypes, "elimination">;

/** The most rolls that a game ever showed, which after an undo is more than were played. */
function rollsSeen(puzzle: DicePuzzle, log: Log<DiceTypes>): number {
  return statesOf(diceGame, puzzle, log).reduce(
    (most, { turns, roll }) => Math.max(most, turns.length + (roll === null ? 0 : 1)),
    0,
  );
}

/** The game after it goes on with the rolls that it did not throw. `typed` is how many of the coming rolls were typed in. */
export function dealDice(rules: RulesChoice, dice: Dice, typed: number): Deal<DiceTypes> {
  const puzzle = { ...choiceIn(rules), rolls: dice.peek(rulesOf(rules).tileCount) };
  return {
    puzzle,
    standing: typed > 0 ? "typed" : undefined,
    next(log) {
      const seen = rollsSeen(puzzle, log);
      for (let roll = 0; roll < seen; roll++) dice.roll();
      return ok(dealDice(rules, dice, typed - seen));
    },
  };
}

export const DICE: PlayDefinition<DiceTypes, "elimination"> = {
  name: "elimination",
  rules: diceGame,
  notation: diceNotation,
  reveals: () => true,
  canJoinLate: false,
  verify: () => null,
  // Rolls can be typed to be as lucky as anyone likes.
  isTypedAlwaysPractice: true,
  showsAnswer: () => false,
  dealLike: (puzzle, seed) => ok(dealDice(puzzle, new Dice(seed), 0)),
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise: ({ view: { rules, board, score, turns, isOver } }) => ({
    title: rules.title,
    outcome: isOver ? `Score ${score}` : `In progress, ${score} standing`,
    isWin: board.isClear,
    figure: score,
    measure: "score",
    worst: scoreOf(rules, Board.full(board.tileCount)),
    overPar: null,
    story: "0".repeat(turns.length),
  }),

  describeResult: (result) => ({
    text: `Score ${result.figure}${describeHelp(result)}`,
    picture: `${"🎲".repeat(result.story.length)}${result.isWin ? "🏆" : ""}`,
    medal: null,
  }),

  figuresOf: ({ games, wins, lowest, average }) => ({
    Played: `${games}`,
    Cleared: `${wins}`,
    "Lowest score": `${lowest ?? "–"}`,
    Average: average?.toFixed(1) ?? "–",
  }),
};
