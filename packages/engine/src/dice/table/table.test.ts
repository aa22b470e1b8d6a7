import { expect, test } from "vitest";
import { remove } from "../../../test/games.ts";
import { replay } from "../../core/game.ts";
import { range, sum } from "../../core/numbers.ts";
import { unwrap } from "../../core/result.ts";
import { splitNames } from "../../core/seats.ts";
import { noviceMove, positionAtTable } from "../../play/games/table/controller.ts";
import { dealTable } from "../../play/games/table/dealer.ts";
import { GameStore } from "../../play/session/store.ts";
import { ROLLS } from "../best-play.ts";
import { Board } from "../board.ts";
import { DiceOdds } from "../odds.ts";
import { rankDiceMoves } from "../ranking.ts";
import { DICE_RULES } from "../rule-sets.ts";
import { tableGame } from "./game.ts";
import { tableNotation } from "./notation.ts";
import { parseTableOptions } from "./options.ts";
import { placeOfBox, scoresOf } from "./scores.ts";
import { describeWinner } from "./wording.ts";

const requestOf = (players, more = {}) => parseTableOptions({ players: splitNames(players), ...more });
const puzzleOf = (players, more = {}, seed = "1") => {
  const request = unwrap(requestOf(players, more));
  return dealTable(request, seed, request.rolls).puzzle;
};
const viewAfter = (puzzle, ...moves) => tableGame.view(unwrap(replay(tableGame, puzzle, moves)));
const THROW = { kind: "throw", dice: 2 };

/** A box of Elimination that takes one tile down and then sticks on the same double. */
const boxTaking = (tile) => ({
  rolls: `${tile / 2} ${tile / 2},${tile / 2} ${tile / 2}`,
  moves: [THROW, remove(tile), THROW],
});

function afterBoxes(players, rounds, tiles) {
  const boxes = tiles.map(boxTaking);
  return viewAfter(
    puzzleOf(players, { rounds, rolls: boxes.map(({ rolls }) => rolls).join() }),
    ...boxes.flatMap(({ moves }) => moves),
  );
}

function playOut(puzzle) {
  let state = tableGame.start(puzzle);
  while (!tableGame.isOver(state)) {
    const view = tableGame.view(state);
    const isNovice = view.seats[placeOfBox(view).seat].kind === "novice";
    state = unwrap(
      tableGame.play(state, isNovice ? noviceMove(view) : rankDiceMoves(positionAtTable(view))[0].move),
    );
  }
  return scoresOf(tableGame.view(state));
}

/** The first seat's share of single rounds, with a tie as half. */
function shareOfRounds(players, count) {
  const shares = range(1, count).map((seed) => {
    const [first, second] = playOut(puzzleOf(players, { rounds: "1", rules: "shut-the-box" }, `${seed}`));
    return (1 + Math.sign(second.total - first.total)) / 2;
  });
  return sum(shares) / count;
}

test("a simulation agrees with the exact chance of the first of two, within three standard errors", () => {
  const exact = new DiceOdds("shut-the-box", { after: 1 }).beforeRoll(Board.full(9)).winChance;
  expect(exact).toBeCloseTo(0.4968, 4);
  expect(Math.abs(shareOfRounds("computer,computer", 1500) - exact)).toBeLessThan(1.5 / Math.sqrt(1500));
}, 60_000);

test("the computer beats the novice", () => {
  expect(shareOfRounds("computer,novice", 300)).toBeGreaterThan(0.65);
}, 60_000);

test("the move with the best chance is not always the one with the lowest expected score", () => {
  const rules = DICE_RULES["shut-the-box"];
  const [plain, aimed] = [new DiceOdds(rules), new DiceOdds(rules, { beat: 5, after: 0 })];
  const differs = (board) =>
    ROLLS[2].some(
      (roll) => aimed.removals(board, roll)[0]?.tiles.join() !== plain.removals(board, roll)[0]?.tiles.join(),
    );
  expect(Board.every(9).some(differs)).toBe(true);
});

test("the first seat moves on by one each round, and the last plays to the lowest score", () => {
  expect(placeOfBox(afterBoxes("A,B,C", "2", [2, 8]))).toMatchObject({
    seat: 2,
    aim: { beat: 70, after: 0 },
  });
  expect(placeOfBox(afterBoxes("A,B,C", "2", [2, 8, 4]))).toEqual({
    round: 1,
    seat: 1,
    toBeat: null,
    aim: { after: 2 },
  });
});

test.each([
  ["the most rounds", "3", [12, 2, 4, 2, 2, 4], "Winner: B, with 2 of 3 rounds."],
  [
    "the lowest total",
    "2",
    [12, 2, 4, 2],
    "Winner: A, with 1 of 2 rounds. The total broke the tie: 142, against 150 for B.",
  ],
  ["nothing, so it is shared", "1", [4, 4], "Winners: A and B, with a score of 74 each."],
])("a match goes by %s", (_, rounds, tiles, words) => {
  expect(describeWinner(afterBoxes("A,B", rounds, tiles))).toBe(words);
});

test("a total decides only among those with the most rounds, and is not called the lowest", () => {
  const view = afterBoxes("A,B,C", "2", [12, 2, 10, 10, 8, 2]);
  expect(scoresOf(view).map(({ total }) => total)).toEqual([142, 144, 138]);
  expect(describeWinner(view)).toBe(
    "Winner: A, with 1 of 2 rounds. The total broke the tie: 142, against 144 for B.",
  );
});

test("a view shows no roll before it is thrown", () => {
  expect(viewAfter(puzzleOf("A,B", {}, "1"))).toEqual(viewAfter(puzzleOf("A,B", {}, "2")));
});

test("a move can be undone only until the next throw", () => {
  const store = new GameStore(tableGame, puzzleOf("A,B", { rolls: "4 3,1 2" }), [THROW, remove(7)]);
  expect(store.undo().ok).toBe(true);
  expect(store.undo().ok).toBe(false);
  store.play(remove(3, 4));
  store.play(THROW);
  expect(store.undo().ok).toBe(false);
});

test.each([
  ["Red", {}, /2 to 6 seats, not 1/],
  ["a,b,c,d,e,f,g", {}, /not 7/],
  ["Red, ,Blue", {}, /Seat 2 has an empty name/],
  ["Red,RED ", {}, /Two players are called/],
  [`Red,${"x".repeat(21)}`, {}, /at most 20/],
  ["Red,Blue", { oneDie: "never" }, /always played with two dice/],
  ["Red,Blue", { rules: "shut-the-box-10", scoring: "digits" }, /needs nine tiles/],
  ["Red,Blue", { rounds: "21" }, /from 1 to 20/],
])("%s with %j is refused", (players, more, message) => {
  expect(requestOf(players, more).message).toMatch(message);
});

test("names in any script are stored whole, and control characters are not", () => {
  const puzzle = puzzleOf(`赤，${"👩‍👩‍👧".repeat(20)},<b>Ünï</b>,a\u001b[2J,Computer,computer`, {
    rules: "shut-the-box",
    scoring: "digits",
  });
  expect(puzzle.seats.map(({ name }) => name)).toEqual([
    "赤",
    "👩‍👩‍👧".repeat(20),
    "<b>Ünï</b>",
    "a\uFFFD[2J",
    "Computer 1",
    "Computer 2",
  ]);
  expect(unwrap(tableNotation.readPuzzle(tableNotation.writePuzzle(puzzle)))).toEqual(puzzle);
});
