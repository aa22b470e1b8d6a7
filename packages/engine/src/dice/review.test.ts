import fc from "fast-check";
import { expect, test } from "vitest";
import { dicePuzzle, diceView, remove } from "../../test/games.ts";
import { Dice } from "./dice.ts";
import { rankDiceMoves } from "./ranking.ts";
import { reviewDiceGame } from "./review.ts";

const quit = { kind: "quit" };

function playOut(puzzle, choose) {
  const moves = [];
  while (!diceView(puzzle, ...moves).isOver) moves.push(choose(diceView(puzzle, ...moves)));
  return reviewDiceGame(diceView(puzzle, ...moves));
}
const puzzles = fc.string().map((seed) => ({ rules: "shut-the-box", rolls: new Dice(seed).peek(9) }));

test("par, luck and mistakes add up to the score, however the game is played", () => {
  fc.assert(
    fc.property(puzzles, fc.infiniteStream(fc.nat()), (puzzle, picks) => {
      const { score, par, luck, mistakes, steps } = playOut(puzzle, (view) => {
        const pick = picks.next().value;
        if (pick % 11 === 10) return quit;
        return view.choosingDice
          ? { kind: "throw", dice: 1 + (pick % 2) }
          : remove(...view.removals[pick % view.removals.length]);
      });
      expect(par + luck + mistakes).toBeCloseTo(score, 9);
      for (const step of steps) expect(step.cost).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 60 },
  );
});

test("following the hints makes no mistakes", () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => playOut(puzzle, (view) => rankDiceMoves(view)[0].move).mistakes === 0),
    { numRuns: 20 },
  );
});

test("values on an opening 3 4 costs 5.5 points, and quitting has a cost too", () => {
  const [first, last] = reviewDiceGame(diceView(dicePuzzle("3 4,6 6"), remove(3, 4), quit)).steps;
  expect(first).toMatchObject({ best: remove(7), cost: expect.closeTo(5.52, 1) });
  expect(last).toMatchObject({ move: quit, best: remove(12) });
  expect(last.cost).toBeGreaterThan(12);
});
