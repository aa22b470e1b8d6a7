import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../../test/arbitraries.ts";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { fire, fireballView, mark, puzzleOf } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { GameStore } from "../../play/session/store.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { fireballGame } from "../game.ts";
import { dealer } from "../generate.ts";
import { cellsOf } from "../geometry.ts";
import { parseFireballOptions } from "../options.ts";
import { Meter } from "../solver/meter.ts";
import { movesFor } from "./follow.ts";
import { findHint } from "./hint.ts";

const hintFor = (...game) => findHint(fireballView(...game), new Meter());

function followHints(puzzle, check, opening = []) {
  const store = new GameStore(fireballGame, puzzle);
  for (const move of opening) store.play(move);
  for (;;) {
    const hint = findHint(store.view, new Meter());
    check(hint, store.view);
    for (const move of movesFor(hint, store.view)) unwrap(store.play(move));
    if (hint.kind === "answer" || hint.kind === "guess") return unwrap(store.play({ kind: "answer" }));
  }
}

test("every hint is true of every layout that fits, whatever the player has marked", () => {
  fc.assert(
    fc.property(
      positions(5, 3, 3),
      fc.subarray([...cellsOf(4)], { maxLength: 3 }),
      ({ rules, size, posts, shots }, stray) => {
        const check = (hint, view) => {
          if (hint.kind === "shot" || hint.kind === "answer") return;
          const isTrueOf = (layout) =>
            hint.posts.every((cell) => layout.includes(cell)) &&
            !hint.empties.some((cell) => layout.includes(cell));
          expect(movesFor(hint, view)).not.toEqual([]);
          expect(fittingLayouts(view).every(isTrueOf)).toBe(true);
        };
        const opening = [
          ...shots.map(({ cannon }) => fire(cannon)),
          mark(stray.slice(1, 2)),
          mark(stray.slice(2), "maybe"),
          mark(stray.slice(0, 1), "empty"),
        ];
        expect(followHints(puzzleOf(posts, { rules, size }), check, opening).ending).toBe("solved");
      },
    ),
    { numRuns: 30 },
  );
});

test.each([
  ["easy", 10],
  ["classic", 10],
  ["hard", 3],
  ["expert", 1],
])("following the hints solves %s puzzles within their shots", (level, count) => {
  const deal = dealer(parseFireballOptions({ level }).value, "ember");
  for (let dealt = 0; dealt < count; dealt++) {
    const puzzle = deal().value;
    const check = ({ kind, posts, empties }) => {
      expect(kind).not.toBe("guess");
      expect(puzzle.posts).toEqual(expect.arrayContaining(posts));
      expect(empties.filter((cell) => puzzle.posts.includes(cell))).toEqual([]);
    };
    expect(followHints(puzzle, check).ending).toBe("solved");
  }
});

test("a wrong mark comes first, with the shot that it breaks drawn through the marks", () => {
  const hint = hintFor(puzzleOf(["C3", "H4", "F7", "B6"]), fire("left-10"), mark(["D9"]));
  expect(hint).toMatchObject({ kind: "wrong-mark", empties: ["D9"] });
  expect(hint.why[0].picture.paths).toMatchObject([
    { cannon: "left-10", result: "bottom-C", verdict: "wrong" },
  ]);
});

test("empty cells alone are no hint", () => {
  expect(hintFor(puzzleOf(["C3", "H4", "F7", "B6"]), fire("left-10")).kind).toBe("shot");
});

const TURNED_ONCE = [puzzleOf(["C5", "I8", "G9", "A9"]), fire("top-D")];

test("one turn is a hunch, which says how likely it is and is marked maybe", () => {
  const { kind, text, posts, maybes } = hintFor(...TURNED_ONCE);
  expect([kind, posts, maybes]).toEqual(["hunch", [], ["C5"]]);
  expect(text).toMatch(/96% have a post on C5\. That is likely, but not certain/);
});

test("a hunch that is marked maybe is not offered again", () => {
  expect(hintFor(...TURNED_ONCE, mark(["C5"], "maybe")).kind).toBe("shot");
});

test("a hint's first stage does not give its answer away", () => {
  expect(hintFor(...TURNED_ONCE).look.caption).not.toContain("C5");
});

test("equal views give equal hints", () => {
  const other = puzzleOf(["C5", "A1", "B8", "J10"]);
  expect(hintFor(other, fire("top-D"))).toEqual(hintFor(...TURNED_ONCE));
});

test("twins end in an answer, and no shots left in a guess", () => {
  const kinds = [];
  followHints(puzzleOf(LAYOUTS.withTwin), ({ text }) => kinds.push(text));
  expect(kinds.at(-1)).toContain("any of them wins");
  expect(hintFor(puzzleOf(["F4", "A9"], { shotLimit: 1 }), fire("top-F"), mark(["F2", "A1"])).kind).toBe(
    "guess",
  );
});
