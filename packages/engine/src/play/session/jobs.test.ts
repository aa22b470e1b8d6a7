import { expect, test, vi } from "vitest";
import { dicePuzzle, diceView, fire, fireballView, puzzleOf } from "../../../test/games.ts";
import { Meter } from "../../fireball/solver/meter.ts";
import { runJob, serveJob } from "./jobs.ts";

test("there is no par or review before the end, even in the tutorial", () => {
  const view = fireballView(puzzleOf(["F4"], { kind: "tutorial" }));
  expect(runJob({ name: "par", view }).reason).toBe("not-over");
  expect(runJob({ name: "diceReview", view: diceView(dicePuzzle("4 3")) }).reason).toBe("not-over");
});

test("a board past the budget reports progress, and then too many possibilities", () => {
  const posts = ["C3", "F4", "I3", "C7", "K6", "F9", "I10", "B11"];
  const reports = [];
  vi.spyOn(Meter, "for").mockImplementationOnce((_, onProgress) => new Meter(1_200_000, onProgress));
  serveJob({ name: "hint", view: fireballView(puzzleOf(posts, { size: 12 }), fire("top-F")) }, (report) =>
    reports.push(report),
  );
  expect(reports[1].nodes).toBeGreaterThan(reports[0].nodes);
  expect(reports.at(-1).answer.message).toContain("too many possibilities yet");
});
