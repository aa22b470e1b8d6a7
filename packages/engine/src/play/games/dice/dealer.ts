import { type Log, statesOf } from "../../../core/log.ts";
import { mapResult, ok } from "../../../core/result.ts";
import { Dice, type Pair } from "../../../dice/dice.ts";
import { type DicePuzzle, type DiceTypes, diceGame } from "../../../dice/game.ts";
import { writeRules } from "../../../dice/notation.ts";
import { choiceIn, type DiceOptions, parseDiceOptions, RULES_OPTION_NAMES } from "../../../dice/options.ts";
import { type RulesChoice, rulesOf } from "../../../dice/rule-sets.ts";
import { ROUNDS_NEED_PLAYERS } from "../../../dice/table/options.ts";
import type { Deal, Dealer } from "../../session/dealer.ts";

/** The most rolls that a game ever showed, which after an undo is more than were played. */
function rollsSeen(puzzle: DicePuzzle, log: Log<DiceTypes>): number {
  return statesOf(diceGame, puzzle, log).reduce(
    (most, { turns, roll }) => Math.max(most, turns.length + (roll === null ? 0 : 1)),
    0,
  );
}

/** The game after it goes on with the rolls that it did not throw. `typed` is how many of the coming rolls were typed in. */
function dealDice(rules: RulesChoice, dice: Dice, typed: number): Deal<DiceTypes> {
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

/** Whether a puzzle has these rules, and begins with the rolls that were typed. */
export function hasRulesAndRolls(puzzle: DicePuzzle, rules: RulesChoice, typed: readonly Pair[]): boolean {
  return (
    writeRules(puzzle) === writeRules(rules) &&
    typed.slice(0, puzzle.rolls.length).every((pair, at) => pair.join() === puzzle.rolls[at]?.join())
  );
}

export const DICE_DEALER: Dealer<DiceTypes, DiceOptions & { readonly rounds?: string }> = {
  wantedBy(options) {
    if (options.rounds !== undefined) return ROUNDS_NEED_PLAYERS;
    const isAny =
      options.rolls === undefined && RULES_OPTION_NAMES.every((name) => options[name] === undefined);
    return mapResult(parseDiceOptions(options), ({ seed, rolls, ...rules }) => ({
      deal: (freshSeed) => ok(dealDice(rules, new Dice(seed ?? freshSeed, rolls), rolls.length)),
      ...(seed === undefined && { accepts: (puzzle) => isAny || hasRulesAndRolls(puzzle, rules, rolls) }),
    }));
  },
  dealLike: (puzzle, seed) => ok(dealDice(puzzle, new Dice(seed), 0)),
  showsAnswer: () => false,
};
