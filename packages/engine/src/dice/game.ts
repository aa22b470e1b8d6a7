import type { Game } from "../core/game.ts";
import { GAME_OVER } from "../core/game.ts";
import { mapResult, ok, unwrap } from "../core/result.ts";
import type { Box, DiceView } from "./box.ts";
import { fullBox, removeFrom, throwInto, viewBox } from "./box.ts";
import type { Pair } from "./dice.ts";
import type { Tiles } from "./moves.ts";
import { mayThrowOneDie } from "./moves.ts";
import type { RulesChoice } from "./rule-sets.ts";
import { rulesOf } from "./rule-sets.ts";

export interface DicePuzzle extends RulesChoice {
  /** One pair for each tile: every turn takes a tile down, so no game needs more. */
  readonly rolls: readonly Pair[];
}

/** With `holdsDice`, the next roll waits for a throw. At a table it always does. */
export type BoxMove =
  | { readonly kind: "remove"; readonly tiles: Tiles; readonly holdsDice?: true }
  | { readonly kind: "throw"; readonly dice: 1 | 2 };

export type DiceMove = BoxMove | { readonly kind: "quit" };

export interface DiceState extends Box {
  readonly puzzle: DicePuzzle;
}

export interface DiceTypes {
  readonly puzzle: DicePuzzle;
  /** A game starts with its first roll made, so `first-throw` only notes that the player has asked to see it. */
  readonly move: DiceMove | { readonly kind: "first-throw" };
  readonly state: DiceState;
  readonly view: DiceView;
}

/** Alone, the dice throw themselves unless there is a choice of one or two. */
function beginTurn(puzzle: DicePuzzle, box: Box): DiceState {
  const waits = box.ending !== null || mayThrowOneDie(box.rules, box.board);
  return { ...(waits ? box : unwrap(throwInto(box, puzzle.rolls[box.turns.length], 2))), puzzle };
}

export const diceGame: Game<DiceTypes> = {
  start: (puzzle) => beginTurn(puzzle, fullBox(rulesOf(puzzle))),

  play(state, move) {
    const { puzzle } = state;
    if (state.ending !== null) return GAME_OVER;
    switch (move.kind) {
      case "remove":
        return mapResult(removeFrom(state, move.tiles), (box) =>
          move.holdsDice ? { ...box, puzzle } : beginTurn(puzzle, box),
        );
      case "throw":
        return mapResult(throwInto(state, puzzle.rolls[state.turns.length], move.dice), (box) => ({
          ...box,
          puzzle,
        }));
      case "first-throw":
        return ok({ ...state });
      case "quit":
        return ok({ ...state, ending: "quit" });
    }
  },

  view: viewBox,
  isOver: ({ ending }) => ending !== null,
  undoOf(move) {
    if (move.kind === "first-throw") return "skipped";
    return move.kind === "remove" && move.holdsDice ? "allowed" : "assisted";
  },
  takeBack: (_, before) => before,
};
