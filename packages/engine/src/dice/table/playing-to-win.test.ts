import { expect, test } from "vitest";
import { Board } from "../board.ts";
import { describeDiceHint } from "../odds-wording.ts";
import { rankDiceMoves } from "../ranking.ts";
import { DICE_RULES } from "../rule-sets.ts";
import { boxesToReview, reviewTable } from "./review.ts";
import { placeOfBox } from "./scores.ts";

const rules = DICE_RULES["shut-the-box"];
const seats = ["computer", "person", "computer"].map((kind) => ({ kind, name: kind }));
const boxOf = (turns, roll = null) => ({
  rules,
  turns,
  roll,
  ending: null,
  board: Board.full(9).without(turns.flatMap(({ tiles }) => tiles)),
});
const scoredEight = boxOf([{ roll: [], tiles: [1, 2, 3, 4, 5, 6, 7, 9] }]);
const opening = [9, 8, 7, 5].map((tile) => ({ roll: [4, tile - 4], tiles: [tile] }));

test("the hint for a middle seat plays to win, and not for a low score", () => {
  const { aim } = placeOfBox({ seats, played: [scoredEight] });
  expect(describeDiceHint(rankDiceMoves({ ...boxOf(opening, [3, 4]), aim }))).toMatch(
    /^It is best to remove 1 and 6: chance of winning the round 66\.6%/,
  );
});

test("the review of a middle seat finds the move that risked the round", () => {
  const played = [scoredEight, boxOf([...opening, { roll: [3, 4], tiles: [3, 4] }])];
  expect(reviewTable(boxesToReview({ seats, played }))[0].lines.at(-1)).toMatch(
    /better to remove 1 and 6 than to remove 3 and 4\. .* fell from 66\.6% to 55\.7%/,
  );
});
