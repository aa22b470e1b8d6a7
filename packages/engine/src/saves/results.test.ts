import { expect, test } from "vitest";
import { DICE } from "../play/games/dice/definition.ts";
import { DUEL } from "../play/games/duel/definition.ts";
import { FIREBALL } from "../play/games/fireball/definition.ts";
import { RIDDLE } from "../play/games/riddle/definition.ts";
import { TABLE } from "../play/games/table/definition.ts";
import { compareResults } from "./results.ts";

const GAMES = { Fireball: FIREBALL, riddles: RIDDLE, dice: DICE, duels: DUEL, tables: TABLE };
const WIN = { isWin: true, figure: null, hints: 0, isCounted: true, story: "", seconds: null };
const LOST = { isWin: false };
const HELPED = { isCounted: false };
const HINTED = { isCounted: false, hints: 2 };

function signsOf(game, ...results) {
  const [a, b] = results.map((result) => ({ ...WIN, ...result }));
  return [compareResults(GAMES[game], a, b), compareResults(GAMES[game], b, a)].map(Math.sign);
}

test.each([
  ["Fireball", "solving with hints beats not solving", HINTED, LOST],
  ["Fireball", "no hints beat fewer shots", { figure: 9 }, { ...HINTED, figure: 5 }],
  ["Fireball", "no help beats fewer shots", { figure: 9 }, { ...HELPED, figure: 5 }],
  ["Fireball", "fewer hints beat fewer shots", { ...HINTED, hints: 1, figure: 9 }, { ...HINTED, figure: 5 }],
  ["Fireball", "shots part equal hints", { ...HINTED, figure: 5 }, { ...HINTED, figure: 9 }],
  ["riddles", "no hints beat a shorter time", { seconds: 90 }, { ...HINTED, seconds: 9 }],
  ["riddles", "time parts equal hints", { seconds: 9 }, { seconds: 90 }],
  [
    "dice",
    "the lower score wins on boards that were not cleared",
    { ...LOST, figure: 5 },
    { ...LOST, figure: 9 },
  ],
  ["dice", "clearing with hints beats not clearing", { ...HINTED, figure: 0 }, { ...LOST, figure: 5 }],
  ["dice", "no help beats a lower score", { ...LOST, figure: 9 }, { ...LOST, ...HELPED, figure: 5 }],
  ["duels", "no hints beat fewer turns", { figure: 9 }, { ...HINTED, figure: 5 }],
  ["duels", "finding the posts beats a win that was handed over", { figure: 9 }, {}],
  ["duels", "a draw with hints beats a loss", { ...LOST, ...HINTED, story: "1" }, LOST],
  ["tables", "no hints beat more rounds", { story: "01", figure: 9 }, { ...HINTED, story: "011", figure: 5 }],
  [
    "tables",
    "the total parts two lost matches",
    { ...LOST, story: "2", figure: 5 },
    { ...LOST, story: "2", figure: 9 },
  ],
  [
    "tables",
    "a lost match beats one that was ended early",
    { ...LOST, ...HINTED, story: "2" },
    { ...LOST, story: "3" },
  ],
])("in %s, %s", (game, _, better, worse) => {
  expect(signsOf(game, better, worse)).toEqual([-1, 1]);
});

test.each([
  ["Fireball", ""],
  ["riddles", ""],
  ["duels", ""],
  ["tables", "3"],
])("in %s, two failures are a draw, whatever help they had", (game, story) => {
  expect(signsOf(game, { ...LOST, story }, { ...LOST, ...HINTED, story })).toEqual([0, 0]);
});
