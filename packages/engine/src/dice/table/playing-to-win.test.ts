import { expect, test } from "vitest";
import { sum } from "../../core/numbers.ts";
import { ROLLS } from "../best-play.ts";
import { Board } from "../board.ts";
import { legalRemovals, mayThrowOneDie } from "../moves.ts";
import { DiceOdds } from "../odds.ts";
import { describeDiceHint } from "../odds-wording.ts";
import { rankDiceMoves } from "../ranking.ts";
import { DICE_RULES, ONE_DIE_RULES, SCORINGS, scoreOf } from "../rule-sets.ts";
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

/** Plays out the whole round. An outcome is the seat's chance, its score, and the chance of each lowest score from it on. */
function searchOf(rules) {
  const full = Board.full(rules.tileCount);
  const known = new Map();
  const bestOf = (outcomes) =>
    outcomes.sort((a, b) => (Math.abs(a.win - b.win) > 1e-12 ? b.win - a.win : a.score - b.score))[0];
  function meanOf(outcomes) {
    const lowest = new Map();
    for (const [score, chance] of outcomes.flatMap((each) => [...each.lowest]))
      lowest.set(score, (lowest.get(score) ?? 0) + chance / outcomes.length);
    const mean = (figure) => sum(outcomes.map((each) => each[figure])) / outcomes.length;
    return { win: mean("win"), score: mean("score"), lowest };
  }
  function ending(score, beat, after) {
    const later = after === 0 ? [[Infinity, 1]] : search(full, Math.min(score, beat), after - 1).lowest;
    const outcome = { win: 0, score, lowest: new Map() };
    for (const [rival, chance] of later) {
      outcome.win += (chance * (1 + Math.sign(Math.min(rival, beat) - score))) / 2;
      const low = Math.min(rival, score);
      outcome.lowest.set(low, (outcome.lowest.get(low) ?? 0) + chance);
    }
    return outcome;
  }
  function search(board, beat, after) {
    const key = `${board.key} ${beat} ${after}`;
    if (known.has(key)) return known.get(key);
    const stuck = ending(scoreOf(rules, board), beat, after);
    const afterRoll = (roll) =>
      bestOf(legalRemovals(rules, board, roll).map((tiles) => search(board.without(tiles), beat, after))) ??
      stuck;
    const throws = mayThrowOneDie(rules, board) ? [2, 1] : [2];
    known.set(key, bestOf(throws.map((dice) => meanOf(ROLLS[dice].map(afterRoll)))));
    return known.get(key);
  }
  return search;
}

test.each(SCORINGS.flatMap((scoring) => ONE_DIE_RULES.map((oneDie) => [scoring, oneDie])))(
  "every seat's chance on a small box agrees with playing out the round (%s, %s)",
  (scoring, oneDie) => {
    const small = { ...rules, tileCount: 5, scoring, oneDie };
    const search = searchOf(small);
    for (const aim of [{ after: 3 }, { beat: 4, after: 2 }, { beat: 0, after: 1 }, { beat: 7, after: 0 }]) {
      const odds = new DiceOdds(small, aim);
      for (const board of Board.every(5)) {
        const { win, score } = search(board, aim.beat ?? Infinity, aim.after);
        expect(odds.beforeRoll(board)).toMatchObject({
          winChance: expect.closeTo(win, 10),
          scoreIfAiming: expect.closeTo(score, 8),
        });
      }
    }
  },
  30_000,
);
