import fc from "fast-check";
import { expect, test } from "vitest";
import { dicePuzzle, diceView, remove } from "../../test/games.ts";
import { replay } from "../core/game.ts";
import { unwrap } from "../core/result.ts";
import { Dice } from "./dice.ts";
import { diceGame } from "./game.ts";
import { DICE_RULES, DICE_RULES_NAMES } from "./rule-sets.ts";

test("a move takes its tiles down and throws the next roll", () => {
  const view = diceView(dicePuzzle("4 3,2 5"), remove(4, 3));
  expect(view).toMatchObject({ roll: [2, 5], turns: [{ roll: [4, 3], tiles: [3, 4] }], isOver: false });
  expect(view.board.score).toBe(71);
});

test("a roll with no legal move ends the game, and stays on the table", () => {
  expect(diceView(dicePuzzle("1 1,1 1"), remove(2))).toMatchObject({
    ending: "stuck",
    roll: [1, 1],
    removals: [],
  });
});

test("an illegal move and a move after the end are refused", () => {
  expect(replay(diceGame, dicePuzzle("3 3"), [remove(3, 3)]).reason).toBe("doubles");
  expect(replay(diceGame, dicePuzzle("4 3"), [{ kind: "quit" }, remove(7)]).reason).toBe("game-over");
  expect(replay(diceGame, dicePuzzle("4 3"), [{ kind: "throw", dice: 1 }]).reason).toBe("already-thrown");
});

test("with 7, 8 and 9 down the player chooses the dice, and one die is the pair's first", () => {
  const puzzle = dicePuzzle("4 5,4 4,3 4,2 6", "shut-the-box");
  const opening = [remove(9), remove(8), remove(7)];
  expect(diceView(puzzle, ...opening)).toMatchObject({ choosingDice: true, roll: null });
  expect(replay(diceGame, puzzle, [...opening, remove(2)]).reason).toBe("throw-first");
  expect(diceView(puzzle, ...opening, { kind: "throw", dice: 1 }).roll).toEqual([2]);
  expect(diceView(puzzle, ...opening, { kind: "throw", dice: 2 }).roll).toEqual([2, 6]);
});

test("every game ends within its rolls, and its view never depends on a roll to come", () => {
  const games = fc.tuple(fc.constantFrom(...DICE_RULES_NAMES), fc.string(), fc.infiniteStream(fc.nat()));
  fc.assert(
    fc.property(games, ([rules, seed, picks]) => {
      const rolls = new Dice(seed).peek(DICE_RULES[rules].tileCount);
      const moves = [];
      for (let state = diceGame.start({ rules, rolls }); ; ) {
        const view = diceGame.view(state);
        const seen = rolls.slice(0, view.turns.length + (view.roll ? 1 : 0));
        expect(diceView({ rules, rolls: new Dice("other", seen).peek(12) }, ...moves)).toEqual(view);
        if (view.isOver) return;
        const pick = picks.next().value;
        const move = view.choosingDice
          ? { kind: "throw", dice: 1 + (pick % 2) }
          : remove(...view.removals[pick % view.removals.length]);
        moves.push(move);
        state = unwrap(diceGame.play(state, move));
      }
    }),
  );
});
