import { expect, test } from "vitest";
import { newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { fly, turnsAtPosts } from "../../fireball/flight.ts";
import { fireballGame } from "../../fireball/game.ts";
import { movesFor } from "../../fireball/hints/follow.ts";
import { findHint } from "../../fireball/hints/hint.ts";
import { solveByIdeas } from "../../fireball/ideas/find.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import { Meter } from "../../fireball/solver/meter.ts";
import { answersOf } from "../../fireball/twists/answer.ts";
import { TWIST_KINDS, twistsOf } from "../../fireball/twists/twists.ts";
import { homeOf } from "../home.ts";
import { Coach, startInlineWorker } from "../session/coach.ts";
import { GameStore } from "../session/store.ts";
import { chapterPicture } from "./chapter-pictures.ts";
import { LessonController } from "./controller.ts";
import { findLesson, partOf } from "./lessons.ts";
import { courseOverview } from "./outline.ts";
import { courseOf, coursePartsOf } from "./place.ts";

const lessons = partOf(unwrap(findLesson("embers-1")));
const firstPart = courseOverview([]).chapters.flatMap(({ boards }) => boards);

function opened(id, run) {
  const game = new LessonController(run, unwrap(findLesson(id)), new Coach(startInlineWorker));
  game.connect();
  return game;
}

function solve(id, run) {
  const game = opened(id, run);
  game.dispatch({ kind: "mark", mark: "post", cells: unwrap(findLesson(id)).riddle.posts });
  return game;
}

const hasSeveralAnswers = (position, shots) => answersOf({ ...position, shots }, new Meter()).length > 1;

const IS_NEEDED = {
  embers: (position) =>
    hasSeveralAnswers(
      position,
      position.shots.map(({ ember, ...shot }) => shot),
    ),
  turns: (position) =>
    hasSeveralAnswers(
      position,
      position.shots.map(({ turns, ...shot }) => shot),
    ),
  tangle: (position) =>
    hasSeveralAnswers(
      position,
      position.shots.map(({ among, ...shot }) => shot),
    ),
  // One ball meets both a mirror and a post.
  mirrors: (_, riddle) =>
    riddle.given
      .map((cannon) => fly(riddle, cannon))
      .some(
        (flight) =>
          flight.path.some((cell) => cell in riddle.mirrors) &&
          (flight.result === "back" || turnsAtPosts(riddle, flight) > 0),
      ),
};

test.each(lessons)(
  "$id has one answer, is solved by ideas, and needs its chapter's twist",
  ({ id, riddle }) => {
    const position = positionOfRiddle(riddle);
    expect(answersOf(position, new Meter()).map((posts) => posts.toSorted())).toEqual([
      riddle.posts.toSorted(),
    ]);
    expect(solveByIdeas(position, riddle.posts)).not.toBeNull();
    const [chapter] = id.split("-");
    const twists = twistsOf(position);
    expect(
      chapter === "pairs" ? TWIST_KINDS.filter(({ length }) => length === 2) : [[chapter]],
    ).toContainEqual(twists);
    expect(twists.filter((twist) => !IS_NEEDED[twist](position, riddle))).toEqual([]);
  },
);

test.each(lessons)("hints lead to the end of $id", ({ riddle }) => {
  const store = new GameStore(fireballGame, riddle);
  for (let hints = 0; hints < 12 && !store.view.isOver; hints++)
    for (const move of movesFor(findHint(store.view, new Meter()), store.view)) unwrap(store.play(move));
  expect(store.view.ending).toBe("solved");
});

test("each chapter has a picture, and starts on 4 × 4 with one post", () => {
  for (const { id, boards } of courseOverview([], null, "twists").chapters) {
    const { size, posts } = unwrap(findLesson(boards[0])).riddle;
    expect([size, posts.length]).toEqual([4, 1]);
    expect(chapterPicture(id).paths).not.toEqual([]);
  }
});

test("a finished course stays finished, and home does not press the second part", () => {
  const { run } = newRun();
  run.course.add(firstPart);
  opened("embers-1", run);
  expect(homeOf(run)).toMatchObject({
    learning: null,
    course: { summary: "You have finished the course: all 61 boards." },
  });
  solve("embers-1", run);
  expect(homeOf(run).learning.lesson).toBe("embers-2");
  expect(coursePartsOf(run).map(({ share }) => share)).toEqual([1, 1 / 40]);
});

test("the second part can be taken first, and the course goes on in whichever was played last", () => {
  const { run } = newRun();
  solve("tangle-1", run);
  expect(courseOf(run)).toMatchObject({ progress: "1 of 40 boards done", next: { nextId: "tangle-2" } });
  opened("bounces-2", run);
  expect(courseOf(run).next.nextId).toBe("bounces-2");
});

test.each([
  ["master-6", /the twists in part 2\.$/],
  ["pairs-8", /one twist settle .* a new twist every day\.$/],
])("%s ends its part", (id, recap) => {
  const { scene } = solve(id, newRun().run).getSnapshot();
  expect(scene).toMatchObject({ nextLabel: "Finish the course", recap: expect.stringMatching(recap) });
});

test("marks on a twist are there after a restart", () => {
  const { run, world } = newRun();
  opened("mirrors-8", run).dispatch({ kind: "mark", cells: ["A1"], mark: "maybe" });
  const { scene } = opened("mirrors-8", newRun(world).run).getSnapshot();
  expect(scene.play.board.cells.get("A1").face).toBe("maybe");
});
