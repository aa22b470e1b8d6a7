import { expect, test } from "vitest";
import { fire, fireballView, mark, puzzleOf, shotsOf } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { GameStore } from "../../play/session/store.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { fireballGame } from "../game.ts";
import { dealer } from "../generate.ts";
import { settingOf } from "../levels.ts";
import { parseFireballOptions } from "../options.ts";
import { dealRiddle } from "../riddles/deal.ts";
import { riddleOf } from "../riddles/riddle.ts";
import { Meter } from "../solver/meter.ts";
import { movesFor } from "./follow.ts";
import { findHint } from "./hint.ts";
import { findProof } from "./proof.ts";

const hintFor = (...game) => findHint(fireballView(...game), new Meter());

function followHints(puzzle, check) {
  const store = new GameStore(fireballGame, puzzle);
  for (;;) {
    const hint = findHint(store.view, new Meter());
    check(hint, store.view);
    for (const move of movesFor(hint, store.view)) unwrap(store.play(move));
    if (hint.kind === "answer" || hint.kind === "guess") return unwrap(store.play({ kind: "answer" }));
  }
}

test.each([
  ["easy", 10],
  ["classic", 10],
  ["hard", 3],
  ["expert", 1],
  // These have few bounces, which are slow to count.
  ["fog", 2, "a"],
])("following the hints solves %s puzzles within their shots", (level, count, seed = "ember") => {
  const deal = dealer(parseFireballOptions({ level }).value, seed);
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
  expect(hint.pages[1].picture.paths).toMatchObject([
    { cannon: "left-10", result: "bottom-C", verdict: "wrong" },
  ]);
});

test("empty cells alone are no hint", () => {
  expect(hintFor(puzzleOf(["C3", "H4", "F7", "B6"]), fire("left-10")).kind).toBe("shot");
});

const TURNED_ONCE = [puzzleOf(["C5", "I8", "G9", "A9"]), fire("top-D")];

test("one turn is an idea, which says how likely it is and is marked maybe", () => {
  const { kind, text, posts, maybes } = hintFor(...TURNED_ONCE);
  expect([kind, posts, maybes]).toEqual(["idea", [], ["C5"]]);
  expect(text).toMatch(/likely, but not certain.* 96% have a post on C5/);
});

test("an idea that is marked maybe is not offered again", () => {
  expect(hintFor(...TURNED_ONCE, mark(["C5"], "maybe")).kind).toBe("shot");
});

test("a hint's first stage does not give its answer away", () => {
  const [{ text, plainText, picture }] = hintFor(...TURNED_ONCE).pages;
  expect(JSON.stringify([text, plainText, picture])).not.toContain("C5");
});

test("equal views give equal hints", () => {
  const other = puzzleOf(["C5", "A1", "B8", "J10"]);
  expect(hintFor(other, fire("top-D"))).toEqual(hintFor(...TURNED_ONCE));
});

const IN_FOG = { postRange: { min: 1, max: 3, weights: [1, 1, 1] }, size: 6 };

test("in fog, equal views give equal hints, however many posts there are", () => {
  const hintAfterATurn = (posts) => hintFor(puzzleOf(posts, IN_FOG), fire("left-1"), mark(["D2"]));
  expect(hintAfterATurn(["D2", "B5", "F6"])).toEqual(hintAfterATurn(["D2"]));
});

test("in fog, posts that explain every shot lead to a search for one more, and then to a safe answer", () => {
  const hints = [];
  followHints(puzzleOf(["D2"], IN_FOG), (hint) => hints.push(hint));
  const [search, answer] = hints.slice(-2);
  expect(search.pages).toMatchObject([
    {
      title: "Is there one more?",
      text: expect.stringContaining("Your marks explain every shot, but there may be one more post"),
    },
  ]);
  expect(answer.text).toMatch(/^Nothing more can hide: .* You can answer now\.$/);
});

test("twins end in an answer, and no shots left in a guess", () => {
  const kinds = [];
  followHints(puzzleOf(LAYOUTS.withTwin), ({ text }) => kinds.push(text));
  expect(kinds.at(-1)).toContain("any of them wins");
  expect(hintFor(puzzleOf(["F4", "A9"], { shotLimit: 1 }), fire("top-F"), mark(["F2", "A1"])).kind).toBe(
    "guess",
  );
});

test("a maybe that has become certain takes one page, and can be proved", () => {
  const view = fireballView(puzzleOf(["C5"]), fire("top-D"), mark(["C5"], "maybe"));
  const hint = findHint(view, new Meter());
  expect(hint).toMatchObject({ kind: "certain", posts: ["C5"], provable: ["C5"], pages: [{ stage: "do" }] });
  expect(findProof({ ...view, posts: hint.provable }, new Meter())).not.toEqual([]);
});

test("a certain maybe is shown with a ball that goes wrong without it, and not with the shot that settled it", () => {
  const puzzle = dealer(parseFireballOptions({ level: "classic" }).value, "s3")().value;
  const hints = [];
  followHints(puzzle, (hint) => hints.push(hint));
  const [{ text, picture }] = hints.find(({ kind }) => kind === "certain").pages;
  expect(text).toContain("Without D8, the ball from top-E would wrongly come out at bottom-E.");
  expect(picture.paths).toMatchObject([
    { result: "right-7", verdict: "fits" },
    { result: "bottom-E", verdict: "wrong" },
  ]);
});

test("an idea that is harder than a corner asks for the next turn, and then marks one post a page", () => {
  const field = { rules: "fireball", size: 6, posts: ["C1", "F1", "F6"] };
  const { pages } = hintFor(riddleOf(field, ["right-3", "bottom-D", "left-2"], "easy"), mark(["C1"]));
  expect(pages.map(({ stage, moves }) => [stage, moves?.posts])).toEqual([
    ["look", undefined],
    ["way", undefined],
    ["why", ["F1"]],
    ["why", ["F6"]],
  ]);
  expect(pages[1].text).toMatch(/^Follow bottom-D past your post on C1\..* Where must it turn next\?$/);
});

test("one corner needs no way in", () => {
  expect(hintFor(...TURNED_ONCE).pages.map(({ stage }) => stage)).toEqual(["look", "why"]);
});

test("a long proof can be asked for, but is not offered", () => {
  const riddle = unwrap(dealRiddle({ grade: "hard", seed: "2" }));
  const hint = hintFor(riddle, mark(["I1", "F5"]));
  expect(hint).toMatchObject({ provable: ["D10"], hasShortProof: false });
});

test.each(["A10", "B10", "C10"])("a post on %s is said to block the exit at bottom-B", (cell) => {
  const { text } = hintFor(puzzleOf(["C3", "H1", "J1"]), fire("left-4"), mark([cell]));
  expect(text).toContain(`With a post on ${cell}, no ball could get in or out at bottom-B.`);
});

const RIDDLE = riddleOf({ rules: "fireball", size: 8, posts: ["C3", "F6"] }, ["left-4", "right-5"], "easy");

test("a wrong empty in a riddle shows no other post", () => {
  const hint = hintFor(RIDDLE, mark(["C3"], "empty"));
  expect(hint).toMatchObject({ kind: "wrong-mark", posts: ["C3"], provable: [] });
  expect(JSON.stringify(hint)).not.toContain("F6");
});

test.each(["post", "maybe"])("a riddle's hint takes a right %s as given", (kind) => {
  expect(hintFor(RIDDLE, mark(["C3"], kind))).toMatchObject({
    kind: "idea",
    posts: ["F6"],
    provable: ["F6"],
  });
  expect(hintFor(RIDDLE, mark(["F6"], kind))).toMatchObject({ kind: "idea", posts: ["C3"] });
});

test("in the tutorial, the coach shows a ball meeting each post in plain sight, and then the answer", () => {
  const hints = [];
  const view = followHints(puzzleOf(["C3", "F6"], { kind: "tutorial" }), (hint) => hints.push(hint));
  expect(hints.map(({ kind }) => kind)).toEqual(["shot", "shot", "answer"]);
  expect(hints.flatMap(({ pages }) => pages[0].picture.found).sort()).toEqual(["C3", "C3", "F6", "F6"]);
  expect(hints.filter(({ text }) => !text.includes("in plain sight"))).toEqual([]);
  expect(view.ending).toBe("solved");
});

test("after a run of bounces in fog, a hint skips most of the tally, and does not claim the best cannon", () => {
  const view = {
    ...fireballView(puzzleOf(["C3"])),
    ...settingOf("fog"),
    shots: shotsOf("top-C=back left-6=back"),
  };
  const meter = new Meter();
  const { details } = findHint(view, meter).pages[0];
  // The whole tally takes 12 million.
  expect(meter.nodes).toBeLessThan(3_000_000);
  expect(details).toMatch(/layouts fit\. To save you a wait, .* those with fewer than 6 posts\.$/);
});
