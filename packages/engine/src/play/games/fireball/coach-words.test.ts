// Pages on which the coach could pass off an example, or an assumption, as a fact.

import { expect, test } from "vitest";
import { fire, fireballView, puzzleOf } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { fireballGame } from "../../../fireball/game.ts";
import { dealer } from "../../../fireball/generate.ts";
import { movesFor } from "../../../fireball/hints/follow.ts";
import { findHint } from "../../../fireball/hints/hint.ts";
import { parseFireballOptions } from "../../../fireball/options.ts";
import { proofOf } from "../../../fireball/reasoning/proof.ts";
import { riddleOfDay } from "../../../fireball/riddles/book.ts";
import { positionOfRiddle } from "../../../fireball/riddles/riddle.ts";
import { Meter } from "../../../fireball/solver/meter.ts";
import { GameStore } from "../../session/store.ts";
import { sceneOfPicture } from "./board-scene.ts";

function hintsFollowed(puzzle, count) {
  const store = new GameStore(fireballGame, puzzle);
  return Array.from({ length: count }, () => {
    const hint = findHint(store.view, new Meter());
    for (const move of movesFor(hint, store.view)) unwrap(store.play(move));
    return hint;
  });
}

test("two sample layouts are told as samples", () => {
  const puzzle = dealer(parseFireballOptions({ level: "easy" }).value, "198")().value;
  const { text } = hintsFollowed(puzzle, 6).findLast((hint) => hint.text.includes("two answers"));
  expect(puzzle.posts).not.toContain("A1");
  expect(text).toContain(
    "One, with a post on A1, sends the ball back. Another, without it, sends it to bottom-B.",
  );
});

test("a proof does not rule out a cell that it only tried as the ball's first post", () => {
  const riddle = riddleOfDay("2026-12-31");
  const position = positionOfRiddle(riddle);
  const { picture } = proofOf(position, riddle.posts).find(({ picture }) => picture.tried.includes("A5"));
  expect(riddle.posts).toContain("A5");
  expect(sceneOfPicture(position, picture).cells.get("A5").label).toBe("A5, unmarked, a post tried here");
});

test("an idea does not say that cells were ruled out when it only takes them as empty", () => {
  const [, { pages }] = hintsFollowed(riddleOfDay("2027-04-21"), 2);
  expect(pages[1].text).toMatch(/The crossed cells are taken as empty\.$/);
});

test("a mark that an idea starts from is not called a known post", () => {
  const puzzle = puzzleOf(["C3", "E5"], { size: 6 });
  const view = fireballView(puzzle, fire("top-A"));
  const known = { posts: ["F1"], empties: [] };
  const { picture } = findHint(view, new Meter()).pages[0];
  expect(sceneOfPicture(view, { ...picture, known }).cells.get("F1").label).toMatch(/taken as a post$/);
});
