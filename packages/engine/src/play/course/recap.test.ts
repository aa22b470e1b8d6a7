import { expect, test } from "vitest";
import { newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { Coach, startInlineWorker } from "../session/coach.ts";
import { LessonController } from "./controller.ts";
import { findLesson } from "./lessons.ts";

function solved(id) {
  const lesson = unwrap(findLesson(id));
  const game = new LessonController(newRun().run, lesson, new Coach(startInlineWorker));
  game.connect();
  const before = game.getSnapshot().scene;
  game.dispatch({ kind: "mark", mark: "post", cells: lesson.riddle.posts });
  return { before, after: game.getSnapshot().scene };
}

test("a solved board is headed by its key idea", () => {
  expect(solved("two-jobs-1").after).toMatchObject({ heading: "One post, two jobs", recap: null });
});

test.each([
  ["deduction", /^In this chapter .*turns away.* Next comes “Corners”\.$/],
  ["long-way-3", /^In this chapter .*both ends\. Next comes “One post, two jobs”\.$/],
  ["master-6", /That was the last chapter/],
])("%s ends its chapter with what was learnt and what is next", (id, recap) => {
  const { before, after } = solved(id);
  expect([before.recap, after.recap]).toEqual([null, expect.stringMatching(recap)]);
});
