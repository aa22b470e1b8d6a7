import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../test/arbitraries.ts";
import { fittingLayouts } from "../../test/brute-force.ts";
import { fire, fireballView, mark, puzzleOf } from "../../test/games.ts";
import { checkAnswer, faceOf, toggleMark } from "./view.ts";

const answer = { kind: "answer" };

test("equal observations give equal views", () => {
  fc.assert(
    fc.property(positions(5, 3, 4), (position) => {
      const { rules, size, posts, shots } = position;
      const moves = [...shots.map(({ cannon }) => fire(cannon)), mark(posts)];
      const views = fittingLayouts(position).map((layout) =>
        JSON.stringify(fireballView(puzzleOf(layout, { rules, size }), ...moves)),
      );
      expect(new Set(views).size).toBe(1);
    }),
    { numRuns: 30 },
  );
});

test("the posts show at the end and in the tutorial, and not before", () => {
  expect(JSON.stringify(fireballView(puzzleOf(["F4"]), fire("left-3")))).not.toMatch(/F4|E3/);
  expect(fireballView(puzzleOf(["F4"]), { kind: "give-up" }).revealed.posts).toEqual(["F4"]);
  expect(fireballView(puzzleOf(["F4"], { kind: "tutorial" })).revealed.posts).toEqual(["F4"]);
});

test("checking an answer lists the fired shots that it contradicts", () => {
  const view = fireballView(puzzleOf(["F4"]), fire("top-F"), fire("left-3"), mark(["F5"]));
  expect(checkAnswer(view).value).toEqual([{ cannon: "left-3", result: "top-E" }]);
  expect(checkAnswer(fireballView(puzzleOf(["F4"]))).reason).toBe("wrong-count");
});

test("Black Box scores 1 a hit or bounce, 2 an exit and 5 a misplaced post", () => {
  const puzzle = puzzleOf(["C1", "F4"], { rules: "black-box" });
  const shots = ["top-C", "top-B", "left-9", "right-9"].map(fire);
  expect(fireballView(puzzle, ...shots).score).toBe(4);
  expect(fireballView(puzzle, ...shots, mark(["C1", "F4"]), answer).score).toBe(4);
  expect(fireballView(puzzle, ...shots, mark(["C1", "F5"]), answer).score).toBe(9);
  expect(fireballView(puzzle, ...shots, mark(["C1"]), { kind: "give-up" }).score).toBe(14);
});

test("after a wrong answer each cell is judged", () => {
  const view = fireballView(puzzleOf(["A1", "F4"]), mark(["A1", "B2"]), mark(["C3"], "empty"), answer);
  const faces = ["A1", "F4", "B2", "C3", "D4"].map((cell) => faceOf(view, cell));
  expect(faces).toEqual(["found", "missed", "mistaken", "empty", "blank"]);
});

test("toggling a mark takes it off, or replaces the other kind", () => {
  const view = fireballView(puzzleOf(["F4"]), mark(["A1"]));
  expect([toggleMark(view, "A1", "post").mark, toggleMark(view, "A1", "empty").mark]).toEqual([
    null,
    "empty",
  ]);
});
