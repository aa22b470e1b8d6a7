import { expect, test } from "vitest";
import { RELEASED_BOARDS } from "../../../test/course-0.2.0.ts";
import { newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { fireballGame } from "../../fireball/game.ts";
import { movesFor } from "../../fireball/hints/follow.ts";
import { findHint } from "../../fireball/hints/hint.ts";
import { pageOfIdea } from "../../fireball/ideas/pages.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import { countLayouts } from "../../fireball/solver/count.ts";
import { Meter } from "../../fireball/solver/meter.ts";
import { Coach, startInlineWorker } from "../session/coach.ts";
import { GameStore } from "../session/store.ts";
import { BOARDS } from "./boards.ts";
import { BOARDS_A_TOPIC, CHAPTERS, TOPICS } from "./chapters.ts";
import { rightCannons } from "./choice.ts";
import { LessonController } from "./controller.ts";
import { examplePages } from "./examples.ts";
import { allLessons, findLesson, partOf, readBoard } from "./lessons.ts";
import { IDEAS_TAUGHT, ideasOf, NEEDS } from "./needs.ts";
import { courseOverview } from "./outline.ts";
import { courseOf, coursePartsOf } from "./place.ts";

function opened(id, run = newRun().run) {
  const game = new LessonController(run, unwrap(findLesson(id)), new Coach(startInlineWorker));
  game.connect();
  return { run, game, scene: () => game.getSnapshot().scene };
}

const firstPart = partOf(allLessons()[0]);
const lessonsOf = (kind) => firstPart.filter((lesson) => lesson.kind === kind);
const boards = CHAPTERS.flatMap(({ id, topics }) =>
  BOARDS[id].boards.map((board, at) => [`${id}-${at + 1}`, topics[Math.floor(at / BOARDS_A_TOPIC)], board]),
);

test.each(boards)("%s needs its topic, %s", (_, topic, board) => {
  expect(NEEDS[topic](readBoard(board))).toBe(true);
});

test("a board does not pass for a topic that it can do without", () => {
  expect(NEEDS["two-jobs"](readBoard(BOARDS["long-way"].boards[0]))).toBe(false);
  expect(NEEDS["long-way"](readBoard(BOARDS["two-turns"].boards[0]))).toBe(false);
});

test("no topic is asked more than three times, and no board comes twice", () => {
  for (const topic of Object.keys(TOPICS)) expect(boards.filter((each) => each[1] === topic)).toHaveLength(3);
  expect(new Set(boards.map((each) => each[2])).size).toBe(boards.length);
});

test.each(lessonsOf("mark"))("$id has one answer, and its hints teach its idea", ({ riddle, topic }) => {
  const position = positionOfRiddle(riddle);
  expect(countLayouts(position, Meter.for(position)).layouts).toBe(1);
  const store = new GameStore(fireballGame, riddle);
  const hints = [];
  while (!store.view.isOver) {
    const hint = findHint(store.view, new Meter());
    hints.push(hint);
    for (const move of movesFor(hint, store.view)) unwrap(store.play(move));
  }
  const taught = IDEAS_TAUGHT[topic];
  if (taught === undefined) expect(hints.flatMap(({ provable }) => provable)).not.toEqual([]);
  else
    expect(hints.flatMap(({ pages }) => pages.map(({ title }) => title))).toContain(
      pageOfIdea(ideasOf(riddle).find(taught)).title,
    );
});

test("there are eleven chapters and 61 boards", () => {
  const { chapters, progress } = courseOverview([]);
  expect([chapters.length, progress]).toEqual([11, "0 of 61 boards done"]);
});

test("the outline lists every lesson, in order", () => {
  const ids = coursePartsOf(newRun().run)
    .flatMap(({ chapters }) => chapters)
    .flatMap(({ example, boards }) => (example ? [example, ...boards] : boards));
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
    progress: "7 of 61 boards done",
    next: { nextId: "one-turn-example" },
  });
});

test.each(lessonsOf("example"))(
  "$id has one path and 40 words a page, and shows every post and shot",
  (lesson) => {
    const pages = examplePages(lesson);
    const shown = [];
    for (const { text, picture } of pages) {
      expect(picture.paths.length).toBeLessThanOrEqual(1);
      expect(text.split(" ").length).toBeLessThanOrEqual(40);
      expect(shown).toEqual(expect.arrayContaining(picture.known.posts));
      shown.push(...picture.found, ...picture.supposed.posts);
    }
    const drawn = pages.flatMap(({ picture }) => picture.paths.map(({ cannon }) => cannon));
    expect(drawn).toEqual(expect.arrayContaining(lesson.riddle.given));
    expect(shown).toEqual(expect.arrayContaining(lesson.riddle.posts));
  },
);

test("an example turns its pages both ways, and is done on the last", () => {
  const { run, game, scene } = opened("one-turn-example");
  expect([scene().nextLabel, run.course.getSnapshot()]).toEqual(["Next page", []]);
  game.dispatch({ kind: "next" });
  expect([scene().nextLabel, run.course.getSnapshot()]).toEqual(["Next board", ["one-turn-example"]]);
  game.dispatch({ kind: "hint-back" });
  expect(scene().labels).toEqual(["Chapter 2", "Page 1 of 2"]);
});

test.each([
  ["a-deflection", "top-C", "Yes, it came out at top-C."],
  ["head-on", "left-3", "Yes, it came back."],
])("in %s, picking %s fires the ball and goes on", (id, cannon, verdict) => {
  const { game, scene } = opened(id);
  expect(scene().play.board.paths).toEqual([]);
  game.dispatch({ kind: "fire", cannon });
  expect(scene()).toMatchObject({ isDone: true, text: expect.stringContaining(verdict) });
  expect(scene().play.shots.map(({ shot }) => shot.cannon)).toEqual(["left-3"]);
});

test("a wrong pick finishes nothing and gets another try, and a second one gets the hint", () => {
  const { run, game, scene } = opened("a-deflection");
  game.dispatch({ kind: "fire", cannon: "right-3" });
  expect(scene()).toMatchObject({ isDone: false, askedAbout: "left-3" });
  expect(scene().text).toMatch(/^No, it will not come out at right-3\. Try again\./);
  expect([scene().text.includes("top-C"), scene().play.board.paths]).toEqual([false, []]);
  game.dispatch({ kind: "fire", cannon: "left-3" });
  expect(scene().text).toBe("No, it will not come back. Try again. Hint: it will come out at top-C.");
  expect(run.course.getSnapshot()).toEqual([]);
  game.dispatch({ kind: "fire", cannon: "top-C" });
  expect([scene().isDone, run.course.getSnapshot()]).toEqual([true, ["a-deflection"]]);
});

test("only a cannon that sweeps the most unseen cells finishes a board about early shots", () => {
  const { game, scene } = opened("choosing-4");
  game.dispatch({ kind: "fire", cannon: "top-G" });
  expect(scene()).toMatchObject({ isDone: false, text: expect.stringContaining("14 cells") });
  game.dispatch({ kind: "fire", cannon: "top-F" });
  expect(scene()).toMatchObject({ isDone: true, text: expect.stringContaining("21 cells") });
});

test("a player who finished 0.2.0 has only the new chapters left", () => {
  const first = courseOverview([]).chapters[0].boards;
  const { progress, chapters, next } = courseOverview([...first, ...Object.keys(RELEASED_BOARDS)]);
  expect([progress, next.nextId]).toEqual(["49 of 61 boards done", "long-way-example"]);
  expect(chapters.filter((chapter) => chapter.progress.startsWith("0 ")).map(({ title }) => title)).toEqual([
    "The long way",
    "One post, two jobs",
    "Too simple",
  ]);
  for (const { progress: count } of chapters) expect(count).toMatch(/^(0 of \d|(\d) of \2)$/);
});

test("a player halfway through a chapter of 0.2.0 goes on where they were", () => {
  const { next } = courseOverview(["what-if-example", "what-if-1", "what-if-2"], "what-if-3");
  expect(next).toMatchObject({ progress: "2 of 6", nextId: "what-if-3" });
});

test.each(Object.entries(RELEASED_BOARDS))(
  "%s opens, with its old marks only if it is the same puzzle",
  (id, board) => {
    const { run } = newRun();
    run.boards.write(id, ["maybe A1"]);
    const lesson = unwrap(findLesson(id));
    const isSame = lesson.kind === "mark" && boards.some((each) => each[0] === id && each[2] === board);
    expect(opened(id, run).scene().play.board.cells.get("A1").face === "maybe").toBe(isSame);
  },
);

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
