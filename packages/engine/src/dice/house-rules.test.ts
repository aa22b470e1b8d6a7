import { expect, test } from "vitest";
import { newRun, openCode } from "../../test/games.ts";
import { range } from "../core/numbers.ts";
import { unwrap } from "../core/result.ts";
import { Board } from "./board.ts";
import { mayThrowOneDie } from "./moves.ts";
import { parseRulesChoice } from "./options.ts";
import { DICE_RULES, rulesOf, scoreOf } from "./rule-sets.ts";

const rulesFor = (options) => rulesOf(unwrap(parseRulesChoice({ rules: "shut-the-box", ...options })));
const standing = (...tiles) => Board.full(9).without(range(1, 9).filter((tile) => !tiles.includes(tile)));

test.each([
  ["sum", 15],
  ["count", 3],
  ["digits", 159],
])("1, 5 and 9 score by %s as %i", (scoring, score) => {
  expect(scoreOf(rulesFor({ scoring }), standing(1, 5, 9))).toBe(score);
});

test.each([
  ["never", false, false],
  ["high-down", true, true],
  ["low-total", false, true],
])("under %s, one die with 5 and 6 is %s, and with 1 and 5 is %s", (oneDie, high, low) => {
  const may = (board) => mayThrowOneDie(rulesFor({ oneDie }), board);
  expect([may(standing(5, 6)), may(standing(1, 5))]).toEqual([high, low]);
});

test("a rule set's own house rules make no new kind of game", () => {
  expect(rulesFor({ oneDie: "High down", scoring: "sum" })).toEqual(DICE_RULES["shut-the-box"]);
});

test("house rules are stored and shared with the game, and keep records apart", () => {
  const { dice, statistics } = newRun();
  const match = dice({ rules: "shut-the-box-10", scoring: "count" });
  match.store.play({ kind: "quit" });
  expect(statistics().groups).toMatchObject([{ name: "Shut the Box 10 (count the tiles)", lowest: 10 }]);
  expect(openCode(newRun().run, match.share().puzzleCode).store.view.rules.scoring).toBe("count");
});
