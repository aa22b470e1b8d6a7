import { expect, test } from "vitest";
import { fire, fireballView, mark, puzzleOf } from "../../../test/games.ts";
import { movesFor } from "./follow.ts";

const view = fireballView(puzzleOf(["F4"]), mark(["A1"]), mark(["B1"], "empty"));
const hint = (more) => ({ kind: "steps", maybes: [], cannon: null, posts: [], empties: [], ...more });

test("only what is not yet done is left to do", () => {
  expect(movesFor(hint({ posts: ["A1"], empties: ["B1", "C1"] }), view)).toEqual([mark(["C1"], "empty")]);
  expect(movesFor(hint({ kind: "shot", cannon: "top-A" }), view)).toEqual([fire("top-A")]);
});

test("a whole layout replaces the marked posts", () => {
  expect(movesFor(hint({ kind: "guess", posts: ["F4"] }), view)).toEqual([mark(["A1"], null), mark(["F4"])]);
});
