import { expect, test } from "vitest";
import { describeDiceHint } from "../odds-wording.ts";
import { rankDiceMoves } from "../ranking.ts";
import { DICE_RULES } from "../rule-sets.ts";
import { reviewTable } from "./review.ts";

const nine = { roll: [4, 5], tiles: [9] };
const positionOf = (score, turns, roll = null) => ({
  rules: DICE_RULES["shut-the-box"],
  turns,
  roll,
  ending: null,
  aim: { beat: score, after: 0 },
});
const remarksOn = (score, tiles) =>
  reviewTable([{ title: "", position: positionOf(score, [nine, { roll: [4, 4], tiles }]) }])[0].lines.slice(
    1,
  );

test("a move that wins the round and wastes points is not called good", () => {
  expect(remarksOn(43, [1, 3, 4])).toEqual([
    expect.stringMatching(
      /^Throw 2 was 4 and 4, and it was better to remove 8 than to remove 1, 3 and 4\. On average that choice means about \d+ more points/,
    ),
  ]);
  expect(remarksOn(43, [8])).toEqual(["Every choice was a good one. The rest was luck."]);
});

test("a move that risks the round says what its figures are", () => {
  expect(remarksOn(10, [1, 3, 4]).at(-1)).toMatch(
    /The chance of winning the round fell from \S+% to \S+%\.$/,
  );
});

test("where the chances are equal, the hint says that points decide", () => {
  expect(describeDiceHint(rankDiceMoves(positionOf(43, [nine], [4, 4])))).toMatch(
    /^It is best to remove 8\. If you remove .*, your chance in this round is as good, but expect about \d+ more points?\. A tie counts as half a win\.$/,
  );
});
