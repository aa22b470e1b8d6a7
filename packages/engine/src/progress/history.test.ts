import { expect, test } from "vitest";
import { fire, newRun, openDaily, playAll, remove, winDaily } from "../../test/games.ts";
import { isBegun } from "./go-on.ts";
import { describeGame } from "./history.ts";

test("the history lists the latest first, and skips games that were never touched", () => {
  const { run, fireball, dice } = newRun();
  playAll(fireball({ rules: "black-box", layout: "F4" }), fire("top-F"), { kind: "give-up" });
  playAll(dice({ rolls: "4 3,1 1" }), remove(7));
  fireball();
  winDaily(openDaily(run, "2026-01-01"));
  expect(
    run.saves
      .collect()
      .games.filter((saved) => isBegun(run.saves, saved))
      .map(describeGame),
  ).toEqual([
    { title: "Daily 2026-01-01", outcome: "Solved in 1 shot, gold medal", tags: ["played on another day"] },
    { title: "Elimination", outcome: "In progress, 71 standing", tags: ["practice"] },
    {
      title: "Black Box, 8 × 8 with 1 post",
      outcome: "Not solved after 1 shot, score 6",
      tags: ["practice"],
    },
  ]);
});
