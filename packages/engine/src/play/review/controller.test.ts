import { expect, test } from "vitest";
import { controlled, fire, mark, newRun, openCode, patientCoach, playAll } from "../../../test/games.ts";
import { ReviewController } from "./controller.ts";

function reviewing(layout, ...moves) {
  const match = newRun().fireball({ layout, size: "6" });
  playAll(match, ...moves);
  return settling(match);
}

function settling(match) {
  const review = controlled(ReviewController, match);
  const settle = () => {
    while (review.game.isThinking) review.finish();
    return review.scene();
  };
  return { ...review, settle };
}
const answer = (...posts) => [mark(posts), { kind: "answer" }];

test("the first shot is judged while the rest are still to come", () => {
  const { finish, scene } = reviewing("D2", fire("left-5"), fire("left-1"), ...answer("D2"));
  finish();
  expect(scene().shots.map(({ verdict }) => verdict !== "")).toEqual([true, false]);
});

test.each([
  ["a win that was not proved", [fire("top-D"), ...answer("D2")], /You were right, but it was not certain/],
  [
    "spare shots",
    [fire("left-1"), fire("left-5"), fire("left-6"), ...answer("D2")],
    /certain after shot 1, so you could have saved 2 shots/,
  ],
  ["a wrong answer", [fire("top-D"), ...answer("D3")], /^\S+ would have shown the difference/],
  ["giving up with the answer at hand", [fire("left-1"), { kind: "give-up" }], /already left one answer/],
])("the takeaway of %s", (_, moves, takeaway) => {
  expect(reviewing("D2", ...moves).settle().page.text).toMatch(takeaway);
});

test.each([
  ["keep off the edge", "E5", ["left-1", "top-A", "left-4"], /was aimed along the edge/],
  [
    "leave clear lanes alone",
    "E6",
    ["left-2", "left-3", "left-5"],
    /left-2 had come out straight.*Shot 2, left-3/,
  ],
])("a game's lesson can be to %s", (habit, post, cannons, example) => {
  const { page } = reviewing(post, ...cannons.map(fire), ...answer(post)).settle();
  expect(page).toMatchObject({ title: `The lesson: ${habit}`, text: expect.stringMatching(example) });
});

test("a poor choice that cracks the board is called lucky", () => {
  const { shots, pages } = reviewing("D2", fire("left-1"), ...answer("D2")).settle();
  expect(shots[0].verdict).toBe("Lucky shot");
  expect(pages[1].text).toMatch(/choice with a lucky result\. It cracked the board\./);
});

function reviewingInFog(layout, ...moves) {
  const match = newRun().fireball({ layout, size: "6", posts: "1-2" });
  playAll(match, ...moves);
  return settling(match);
}

test("in fog, a win that one more post could have spoilt says so, and shades where it could have stood", () => {
  const { page, board } = reviewingInFog("D2", fire("left-1"), ...answer("D2")).settle();
  expect(page.text).toMatch(/^You were right, but the shots left room for one more post/);
  expect(["B5", "B1"].map((cell) => board.cells.get(cell).drawn)).toEqual(["shaded", null]);
});

test("in fog, finding every post is not yet a whole proof", () => {
  const { act, settle } = reviewingInFog("D2", fire("left-1"), ...answer("D2"));
  settle();
  act({ kind: "part", part: "proof" });
  expect(settle().pages.at(-1).text).toContain("run out before they show that there are no more");
});

test("a shot's page shows the board as it was known then, with the better cannon lit and the bits under details", () => {
  const { settle, act } = reviewing(
    "E5 C6",
    fire("left-1"),
    fire("left-3"),
    fire("left-2"),
    ...answer("E5", "C6"),
  );
  settle();
  const { page, board } = act({ kind: "go", page: 3 }).scene;
  const [lit] = [...board.cannons.values()].filter(({ isLit }) => isLit);
  expect(page.text).toMatch(new RegExp(`^Weak shot.*${lit.cannon}`));
  expect([page.text.includes("bits"), page.details.includes("bits")]).toEqual([false, true]);
  expect(board.cells.get("E5").face).toBe("blank");
});

test("a path that comes back gets a page to itself", () => {
  const { pages } = reviewing("D2", fire("top-D"), ...answer("A6")).settle();
  expect(pages.slice(0, 2).map((page) => page.board().paths.map(({ kind }) => kind))).toEqual([
    ["true"],
    ["clash"],
  ]);
});

test("the proof goes through the player's own shots to the answer", () => {
  const { act, settle } = reviewing("D2", fire("left-1"), ...answer("D2"));
  act({ kind: "part", part: "proof" });
  const { pages } = settle();
  expect([pages[0].text, pages.at(-1).text]).toEqual([
    expect.stringMatching(/left-1|D2/),
    "That is every post: D2.",
  ]);
});

test("a bookmark in the proof is kept while the proof is worked out again", () => {
  const { match } = reviewing("D2", fire("left-1"), ...answer("D2"));
  const { coach, finish } = patientCoach();
  const review = new ReviewController(match, coach, { part: "proof", page: 1 });
  review.connect();
  expect(review.getSnapshot().scene).toMatchObject({ at: 0, bookmark: { part: "proof", page: 1 } });
  finish();
  expect(review.getSnapshot().scene.at).toBe(1);
});

test("the solution is an idea to a page, and Prove it opens its steps and leads back", () => {
  const { act, settle } = reviewing("D2", fire("left-1"), ...answer("D2"));
  act({ kind: "part", part: "solution" });
  expect(settle()).toMatchObject({ subtitle: "The ideas, page 1 of 2", canProve: true });
  expect(act("prove").scene).toMatchObject({ isProving: true, bookmark: { page: 0, proofPage: 0 } });
  expect(act("close-proof").scene.subtitle).toBe("The ideas, page 1 of 2");
  expect(act({ kind: "turn", by: 1 }, "prove").scene).toMatchObject({ canProve: false, isProving: false });
});

test("a riddle's solution opens with the joint idea that cracks it, and then starts from the beginning", () => {
  const match = openCode(newRun().run, "086P40N3QDFDWPRVV55VYDS7FCSCGKKK5ST8HTG");
  playAll(match, { kind: "give-up" });
  const review = controlled(ReviewController, match);
  review.finish();
  const [first, second] = review.scene().pages;
  expect([first.title, second.title]).toEqual(["The key idea: One post, three jobs", "Corner"]);
});
