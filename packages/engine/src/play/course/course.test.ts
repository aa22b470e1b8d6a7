import { expect, test } from "vitest";
import { newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { Coach, startInlineWorker } from "../session/coach.ts";
import { BOARDS } from "./boards.ts";
import { CHAPTERS } from "./chapters.ts";
import { rightCannons } from "./choice.ts";
import { LessonController } from "./controller.ts";
import { allLessons, findLesson, readBoard } from "./lessons.ts";
import { NEEDS } from "./needs.ts";
import { courseOverview } from "./outline.ts";
import { courseOf } from "./place.ts";

function opened(id, run = newRun().run) {
  const game = new LessonController(run, unwrap(findLesson(id)), new Coach(startInlineWorker));
  game.connect();
  return { run, game, scene: () => game.getSnapshot().scene };
}

const boards = CHAPTERS.flatMap(({ id }) => BOARDS[id].boards.map((board) => [id, board]));

test.each(boards)(
  "the %s board %s needs its chapter's idea",
  (chapter, board) => {
    expect(NEEDS[chapter](readBoard(board))).toBe(true);
  },
  30_000,
);

test("a board from one chapter does not pass for the next", () => {
  expect(NEEDS["two-turns"](readBoard(BOARDS.bounces.boards[5]))).toBe(false);
  expect(NEEDS["what-if"](readBoard(BOARDS["two-turns"].boards[5]))).toBe(false);
});

test("there are eight chapters and 49 boards", () => {
  const { chapters, progress } = courseOverview([]);
  expect([chapters.length, progress]).toEqual([8, "0 of 49 boards done"]);
});

test("the outline lists every lesson, in order", () => {
  const ids = courseOverview([]).chapters.flatMap(({ example, boards }) =>
    example ? [example, ...boards] : boards,
  );
  expect(ids).toEqual(allLessons().map(({ id }) => id));
});

test("the lessons of version 1 are chapter 1", () => {
  const old = [
    "straight-through",
    "a-deflection",
    "head-on",
    "between-two-posts",
    "a-post-at-the-edge",
    "several-bounces",
    "deduction",
  ];
  expect(courseOverview(old)).toMatchObject({
    progress: "7 of 49 boards done",
    next: { nextId: "one-turn-example" },
  });
});

test.each(CHAPTERS.map(({ id }) => id))("the %s chapter opens with a drawn example", (id) => {
  expect(opened(`${id}-example`).scene().play.board.paths).not.toEqual([]);
});

test("a finished board counts for the course, and stays out of the history", () => {
  const { run, game } = opened("deduction");
  game.dispatch({ kind: "toggle", cell: "C2", mark: "post" });
  expect(run.course.getSnapshot()).toEqual(["deduction"]);
  expect(run.saves.isEmpty).toBe(true);
});

test("a wrong try gets a drawn answer, and finishes nothing", () => {
  const { run, game, scene } = opened("deduction");
  game.dispatch({ kind: "toggle", cell: "C4", mark: "post" });
  expect(scene().text).toBe(
    "Not yet: left-3 came out at bottom-B, but with your post it would come out at top-B.",
  );
  expect(scene().play.board.paths).toHaveLength(1);
  expect(run.course.getSnapshot()).toEqual([]);
});

test("only a cannon that tells the answers apart finishes a board about choosing", () => {
  const { riddle } = unwrap(findLesson("choosing-1"));
  const { game, scene } = opened("choosing-1");
  game.dispatch({ kind: "fire", cannon: riddle.given[0] });
  expect(scene()).toMatchObject({ isDone: false, text: expect.stringContaining("all the same") });
  game.dispatch({ kind: "fire", cannon: rightCannons(riddle)[0] });
  expect(scene().isDone).toBe(true);
});

test("a post too many is pointed out", () => {
  const { game, scene } = opened("deduction");
  game.dispatch({ kind: "mark", cells: ["C4", "C2"], mark: "post" });
  expect(scene().text).toBe("That is too many: this board has 1 post. Take 1 off again.");
});

test("after a skip the course goes on, and offers the skipped board once the rest is done", () => {
  const { run, game } = opened("one-turn-2");
  game.dispatch({ kind: "next" });
  expect(courseOf(run).next.nextId).toBe("one-turn-3");
  run.course.add(
    allLessons()
      .map(({ id }) => id)
      .filter((id) => id !== "one-turn-2"),
  );
  expect(courseOf(run).next.nextId).toBe("one-turn-2");
});

test("a chapter opens after its skipped board, until the rest of it is done", () => {
  const chapterAfter = (boards) =>
    courseOverview(
      boards.map((board) => `one-turn-${board}`),
      "one-turn-3",
    ).chapters[1];
  expect(chapterAfter([1, 3]).nextId).toBe("one-turn-4");
  expect(chapterAfter([1, 3, 4, 5, 6]).nextId).toBe("one-turn-2");
});

test("skipping the last board leads back to the first that is not done", () => {
  const { run, game } = opened("master-6");
  game.dispatch({ kind: "next" });
  expect(courseOf(run).next.nextId).toBe("straight-through");
});

test("another look at a finished board keeps the player's place", () => {
  const { run } = opened("bounces-2");
  run.course.add(["deduction"]);
  opened("deduction", run).game.dispatch({ kind: "next" });
  expect(courseOf(run).next.nextId).toBe("bounces-2");
});

test("a lesson waits for the coach's hint, and passes it on", async () => {
  const { game, scene } = opened("deduction");
  game.dispatch({ kind: "hint" });
  await expect.poll(() => scene().play.hint.title).toBe("Where to look");
  expect(game.isThinking).toBe(false);
});

test("marks on a board are there after a restart, and can still be undone", () => {
  const { run, world } = newRun();
  opened("one-turn-2", run).game.dispatch({ kind: "mark", cells: ["A1"], mark: "maybe" });
  const { game, scene } = opened("one-turn-2", newRun(world).run);
  expect(scene().play.board.cells.get("A1").face).toBe("maybe");
  game.dispatch({ kind: "undo" });
  expect(scene().play.board.cells.get("A1").face).toBe("blank");
});

test.each([
  ["solved", { kind: "mark", cells: ["C2"], mark: "post" }],
  ["given up", { kind: "give-up", isSure: true }],
])("a board that was %s starts afresh", (_, ending) => {
  const { run, game } = opened("deduction");
  game.dispatch({ kind: "mark", cells: ["A1"], mark: "maybe" });
  game.dispatch(ending);
  expect(opened("deduction", run).scene().play.words.marks).toBe("0 of 1 post marked.");
});
