import { describe, expect, test } from "vitest";
import { fire, mark } from "../../../test/games.ts";
import { replay } from "../../core/game.ts";
import { replayLog } from "../../core/log.ts";
import { unwrap } from "../../core/result.ts";
import { seatsOf } from "../../core/seats.ts";
import { LEVEL_NAMES } from "../levels.ts";
import { duelGame } from "./game.ts";
import { duelNotation } from "./notation.ts";
import { DUEL_SEATING, parseDuelSetting } from "./options.ts";

const [REDS, BLUES] = [
  ["C3", "F4", "D7"],
  ["B2", "G3", "E6"],
];
const HIDE = { kind: "hide", cells: [] };
const PASS = { kind: "hand-over" };
const GIVE_UP = { kind: "give-up" };
const answer = (cells) => ({ kind: "answer", cells });
const wrong = (row) => answer([`A${row}`, `B${row}`, `C${row}`]);

const puzzleOf = (players = ["Red", "Blue"], more = {}) => ({
  level: "easy",
  seats: seatsOf(DUEL_SEATING, players),
  dealt: [REDS, BLUES],
  variation: 7,
  ...more,
});
const viewOf = (puzzle, ...moves) => duelGame.view(unwrap(replay(duelGame, puzzle, moves)));

/** Red against a novice, where nothing is handed over. */
const SOLO = puzzleOf(["Red", "novice"]);
const raced = (...moves) => viewOf(SOLO, HIDE, ...moves);
const refusalOf = (puzzle, ...moves) => replay(duelGame, puzzle, moves).message;
const RED_GOES_OUT = [wrong(1), fire("top-A"), wrong(2), fire("top-B"), wrong(3)];

describe("the ending", () => {
  test.each([
    ["the second seat's right answer wins at once", [fire("top-A"), answer(REDS)], 1],
    ["the first seat wins if the last turn is a shot", [answer(BLUES), fire("top-A")], 0],
    ["the first seat wins if the last turn is a wrong answer", [answer(BLUES), wrong(1)], 0],
    ["a right answer on the last turn draws", [answer(BLUES), answer(REDS)], null],
    ["whoever is left wins with a right answer", [...RED_GOES_OUT, fire("top-C"), answer(REDS)], 1],
    ["two players who are out draw", [...RED_GOES_OUT, wrong(1), wrong(2), wrong(3)], null],
    ["giving up hands over the win", [GIVE_UP], 1],
  ])("%s", (_, moves, winner) => {
    expect(raced(...moves.slice(0, -1)).isOver).toBe(false);
    expect(raced(...moves).ending.winner).toBe(winner);
  });

  const secondGoesOut = [fire("top-A"), wrong(1), fire("top-B"), wrong(2), fire("top-G"), wrong(3)];

  test("a player who is out gets no last turn", () => {
    expect(raced(...secondGoesOut, answer(BLUES)).ending.winner).toBe(0);
  });

  test("giving up against a player who is out is a draw", () => {
    expect(raced(...secondGoesOut, GIVE_UP).ending).toEqual({ winner: null, gaveUp: 0 });
  });

  test("a player who has found the posts cannot give up", () => {
    expect(refusalOf(SOLO, HIDE, answer(BLUES), GIVE_UP)).toBe("You have no more turns in this duel.");
  });

  test("it shows both layouts, and how each side ended", () => {
    const { seekers } = raced(answer(BLUES), wrong(1));
    expect(seekers.map(({ board }) => [board.revealed.posts, board.ending])).toEqual([
      [BLUES, "solved"],
      [REDS, "wrong"],
    ]);
  });
});

describe("turns", () => {
  test("a new shot takes the turn, while marks and a repeated shot are free", () => {
    expect(raced(fire("top-B")).up).toBe(1);
    expect(raced(fire("top-B"), fire("top-A"), mark(["A1"]), fire("top-B")).up).toBe(0);
  });

  test("a player who is out takes no more", () => {
    expect(raced(...RED_GOES_OUT, fire("top-C"))).toMatchObject({ up: 1, isOver: false });
  });

  test("an answer that was wrong before is refused, in any order", () => {
    expect(refusalOf(SOLO, HIDE, wrong(1), fire("top-A"), answer(["C1", "A1", "B1"]))).toBe(
      "You have answered A1, B1 and C1 already, and that was wrong.",
    );
  });

  test("between two people, nobody fires until the turn is handed over", () => {
    const moves = [HIDE, HIDE, fire("top-A")];
    expect(refusalOf(puzzleOf(), ...moves, fire("top-B"))).toMatch(/^Your turn is over/);
    expect(viewOf(puzzleOf(), ...moves, mark(["A1"])).seekers[0].board.marks.post).toEqual(["A1"]);
    expect(viewOf(puzzleOf(), ...moves, PASS, fire("top-B")).seekers[1].turns).toBe(1);
  });

  test("a turn cannot be handed over before it is taken", () => {
    expect(refusalOf(puzzleOf(), HIDE, HIDE, PASS)).toMatch(/^Take your turn first/);
  });

  test("undo takes back a mark and no shot, and stops at a hand-over", () => {
    const log = [HIDE, HIDE, mark(["A1"]), mark(["A2"]), fire("top-A"), "undo"];
    const { board } = duelGame.view(unwrap(replayLog(duelGame, puzzleOf(), log)).state).seekers[0];
    expect([board.marks.post, board.shots.length]).toEqual([["A1"], 1]);
    expect(replayLog(duelGame, puzzleOf(), [...log, PASS, "undo"]).message).toBe("There is nothing to undo.");
  });
});

describe("hiding", () => {
  test("each person hides once, before anything else", () => {
    expect(refusalOf(puzzleOf(), HIDE, fire("top-A"))).toBe("The posts must be hidden first.");
    expect(refusalOf(SOLO, HIDE, HIDE)).toBe("The posts are hidden already.");
    expect(viewOf(puzzleOf(["novice", "amateur"])).hider).toBeNull();
  });

  test("chosen cells take the place of the dealt ones", () => {
    const cells = ["B3", "G4", "D6"];
    expect(viewOf(SOLO, { kind: "hide", cells }, fire("top-A"), answer(cells)).ending.winner).toBe(1);
  });

  test("the number of posts is the level's", () => {
    const two = { kind: "hide", cells: ["A1", "D4"] };
    expect(refusalOf(SOLO, two)).toBe("Choose 3 posts, not 2.");
    expect(refusalOf({ ...SOLO, level: "fog" }, two)).toBe("Choose 3 to 6 posts.");
  });
});

describe("the notation", () => {
  const TEXT = "person-005200650064 novice easy 7 C3 F4 D7 and B2 G3 E6";

  test("a duel is written as released", () => {
    expect(duelNotation.writePuzzle(SOLO)).toBe(TEXT);
    expect(unwrap(duelNotation.readPuzzle(TEXT))).toEqual(SOLO);
  });

  test.each([
    ["hide", HIDE],
    ["hide C3 F4 D7", { kind: "hide", cells: REDS }],
    ["answer B2 G3 E6", answer(BLUES)],
    ["top-A", fire("top-A")],
    ["maybe A1 B2", mark(["A1", "B2"], "maybe")],
    ["clear A1", mark(["A1"], null)],
    ["hand-over", PASS],
    ["give-up", GIVE_UP],
  ])("%s is written as released", (text, move) => {
    expect(duelNotation.writeMove(move)).toBe(text);
    expect(unwrap(duelNotation.readMove(text, SOLO))).toEqual(move);
  });

  test("the words of a code keep their places, and name every level", () => {
    const { words } = duelNotation;
    const places = ["top-A", "post", "hand-over", "A1", "and", "fog"].map((word) => words.indexOf(word));
    expect(places).toEqual([0, 48, 55, 56, 200, 208]);
    expect(words).toEqual(expect.arrayContaining(LEVEL_NAMES));
  });

  test.each([
    "",
    TEXT.replace("novice", "robot"),
    TEXT.replace("easy", "hard"),
    TEXT.replace(" 7 ", " 0 "),
    TEXT.replace("E6", "J9"),
  ])("%j is no duel", (text) => expect(duelNotation.readPuzzle(text).ok).toBe(false));
});

test.each([
  [["Red; novice"], 'A duel has two players, not 1. Put a comma between the names, as in "Red,computer".'],
  [["Red", "Blue", "novice"], "A duel has two players, not 3."],
  [["Red", " RED"], 'Two players are called "RED". Give each a different name.'],
  [["Red", " "], "Seat 2 has an empty name. Give it a name."],
])("the players %j are refused", (players, message) => {
  expect(parseDuelSetting(players).message).toBe(message);
});
