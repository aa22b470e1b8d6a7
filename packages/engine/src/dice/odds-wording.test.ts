import { expect, test } from "vitest";
import { dicePuzzle, diceView } from "../../test/games.ts";
import { describeChance, describeDiceHint } from "./odds-wording.ts";
import { rankDiceMoves } from "./ranking.ts";
import { judgeDiceGame, summariseDiceReview } from "./review-wording.ts";

test("a hint names the best move and its rival", () => {
  expect(describeDiceHint(rankDiceMoves(diceView(dicePuzzle("3 4"))))).toBe(
    "It is best to remove 7: expected score 44.57, against 50.09 if you remove 3 and 4.",
  );
});

test("a small chance is never shown as none", () => {
  expect([0, 1 / 2868, 0.097614, 1].map(describeChance)).toEqual(["0%", "1 in 2,868", "9.8%", "100%"]);
});

test("the printed parts add up", () => {
  expect(summariseDiceReview({ score: 44, par: 44.594, mistakes: 1.004, luck: -1.598 })).toBe(
    "Score 44: par 44.59, luck -1.59, mistakes +1.00.",
  );
});

test("the verdict says which way luck went", () => {
  expect(judgeDiceGame({ luck: -10.24, mistakes: 0 })).toBe(
    "The dice saved you 10 points, and you played perfectly.",
  );
  expect(judgeDiceGame({ luck: 1.2, mistakes: 0.3 })).toBe(
    "The dice cost you 1 point, and your choices cost less than a point.",
  );
});
