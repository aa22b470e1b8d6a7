// Follows hints from messy marks on small boards, and checks what they say against trying every layout.

import fc from "fast-check";
import { expect, test } from "vitest";
import { EXACT_AND_FOG } from "../../../test/arbitraries.ts";
import { chanceThat, fittingLayouts } from "../../../test/brute-force.ts";
import { fire, mark, puzzleOf } from "../../../test/games.ts";
import { percentOf } from "../../core/phrases.ts";
import { unwrap } from "../../core/result.ts";
import { allLessons } from "../../play/course/lessons.ts";
import { GameStore } from "../../play/session/store.ts";
import { contradicted, fly, flyAll, isExit } from "../flight.ts";
import { fireballGame } from "../game.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { postsBetween, rangeOf } from "../post-count.ts";
import { Meter } from "../solver/meter.ts";
import { theoryField } from "../view.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";
import { movesFor } from "./follow.ts";
import { findHint } from "./hint.ts";
import { findProof } from "./proof.ts";

const cellsIn = (text) => text.match(/\b[A-L]\d+\b/g) ?? [];
const having = (layouts, cells) => layouts.filter((posts) => cells.every((cell) => posts.includes(cell)));
const isCertain = (layouts, cells) => having(layouts, cells).length === layouts.length;
const chanceOf = (view, layouts, cells) =>
  chanceThat(view, layouts, (posts) => cells.every((cell) => posts.includes(cell)));
const isOnlyLayout = ({ view, layouts }) => layouts.length === 1 && `${layouts[0]}` === `${view.marks.post}`;
const fitting = (view, shots) => fittingLayouts({ ...view, shots });
const newPosts = ({ pages }) => pages.at(-1).picture.found;

/** Each kind of sentence, and what makes it true. `cells` are those that it names, and `shot` the page's. */
const CLAIMS = [
  [/^The ball from \S+ (.+)\.$/, ({ shot }, what) => whatHappened(shot.result) === what],
  [
    /^With a post on \S+, no ball could get in or out at (\S+)\.$/,
    ({ view, cells }, end) =>
      having(fitting(view, []), cells).every((posts) => !isExit(fly({ ...view, posts }, end).result)),
  ],
  [
    /^Through your marks it would meet \S+ and (.+)\.$/,
    ({ view, shot, cells: [cell] }, what) => {
      const field = theoryField(view);
      const { result, path } = fly(field, shot.cannon);
      const isNear = (at) =>
        Math.abs(at.charCodeAt(0) - cell.charCodeAt(0)) <= 1 && Math.abs(at.slice(1) - cell.slice(1)) <= 1;
      const isMet = path.some(isNear) || fly({ ...field, posts: [cell] }, shot.cannon).path.length === 0;
      return isMet && result !== shot.result && whatWouldHappen(result) === what;
    },
  ],
  [
    /^No layout that fits your shots has a post on/,
    ({ layouts, cells }) => having(layouts, cells).length === 0,
  ],
  [
    /^With a post on \S+ it could not, wherever/,
    ({ view, shot, cells }) => having(fitting(view, [shot]), cells).length === 0,
  ],
  [
    /^No single shot rules out a post on \S+, but together they do/,
    ({ view, layouts, cells }) =>
      having(layouts, cells).length === 0 &&
      view.shots.every((shot) => having(fitting(view, [shot]), cells).length > 0),
  ],
  [
    /^You have marked (\S+) empty, but every layout/,
    ({ view, layouts }, cell) => view.marks.empty.includes(cell) && isCertain(layouts, [cell]),
  ],
  [
    /^You have marked (\S+) empty, but that shot needs/,
    ({ view, shot }, cell) => view.marks.empty.includes(cell) && isCertain(fitting(view, [shot]), [cell]),
  ],
  [/^Your shots make the new posts? certain/, ({ layouts, hint }) => isCertain(layouts, newPosts(hint))],
  [
    /^The new posts? \w+ likely, but not/,
    ({ view, layouts, hint }) =>
      chanceOf(view, layouts, newPosts(hint)) >= 0.7 && !isCertain(layouts, newPosts(hint)),
  ],
  [
    /^Your maybes? \w+ certain/,
    ({ view, layouts, hint }) =>
      isCertain(layouts, hint.posts) && hint.posts.every((cell) => view.marks.maybe.includes(cell)),
  ],
  [
    /^Shot (\S+) settled /,
    ({ view, hint }, cannon) => {
      const at = view.shots.findIndex((shot) => shot.cannon === cannon);
      const isSettledBy = (count) => isCertain(fitting(view, view.shots.slice(0, count)), hint.posts);
      const [path] = hint.pages[0].picture.paths;
      return !isSettledBy(at) && isSettledBy(at + 1) && path.cannon === cannon && path.verdict === "fits";
    },
  ],
  [/^However you place/, ({ layouts, cells }) => isCertain(layouts, cells)],
  [
    /^No shot can tell the (\d+) layouts/,
    ({ view, layouts }, count) =>
      layouts.length === Number(count) &&
      new Set(layouts.map((posts) => `${flyAll({ ...view, posts }).map(({ result }) => result)}`)).size === 1,
  ],
  [
    /^You have no shots left, and (\S+) layouts/,
    ({ view, layouts }, count) => view.shotsLeft === 0 && layouts.length === Number(count.replace(",", "")),
  ],
  [/^One is /, ({ layouts, cells }) => layouts.map(String).includes(`${cells}`)],
];

const EXACT_CLAIMS = [
  [
    /^Of the layouts that fit your shots, (.+)% have/,
    ({ layouts, cells }, share) =>
      percentOf(having(layouts, cells).length, layouts.length) === share.replace("over ", ">"),
  ],
  [/^Your posts are the only layout/, isOnlyLayout],
];

const FOG_CLAIMS = [
  [
    /^Going by your shots, the chance of .* is (.+)%/,
    ({ view, layouts, cells }, chance) =>
      percentOf(chanceOf(view, layouts, cells), 1) === chance.replace("over ", ">"),
  ],
  [
    /^Nothing more can hide, as there are at most (\d+) posts/,
    ({ view }, most) => view.postCount.max === Number(most) && view.marks.post.length === Number(most),
  ],
  [
    /^Nothing more can hide: another post, on any cell/,
    ({ view, view: { marks } }) =>
      cellsOf(view.size).every(
        (cell) =>
          marks.post.includes(cell) ||
          contradicted({ ...view, posts: [...marks.post, cell] }, view.shots).length > 0,
      ),
  ],
  [/^No other layout of \d+ to \d+ posts fits/, isOnlyLayout],
];

function checkPage(page) {
  for (const text of [page.text, page.plainText ?? ""])
    expect(text.split(" ").length, text).toBeLessThanOrEqual(40);
  expect(page.picture.paths.length).toBeLessThanOrEqual(3);
}

function checkHint(hint, view, met) {
  const layouts = fittingLayouts(view);
  for (const page of hint.pages) {
    checkPage(page);
    const text = page.plainText ?? page.text;
    const shot = view.shots.find(({ cannon }) => text.startsWith(`The ball from ${cannon} `));
    const sentences = text.split(/(?<=\.) /);
    // Ideas, steps and advice on a shot have their own tests. Only an idea's last sentence is the hint's.
    const isOthers =
      hint.kind === "steps" || hint.kind === "shot" || (hint.kind === "idea" && page.stage === "look");
    if (isOthers) continue;
    for (const sentence of hint.kind === "idea" ? sentences.slice(-1) : sentences) {
      for (const [pattern, isTrue] of [...CLAIMS, ...EXACT_CLAIMS, ...FOG_CLAIMS].filter(([each]) =>
        each.test(sentence),
      )) {
        const facts = { view, layouts, hint, shot, cells: cellsIn(sentence) };
        expect(isTrue(facts, ...pattern.exec(sentence).slice(1)), sentence).toBe(true);
        met.add(pattern);
      }
    }
  }
  if (hint.kind === "idea") {
    expect(hint.pages.map(({ stage }) => stage)).toEqual(["look", "why", "do"]);
    const ruledOut = hint.pages[1].picture.known.empties;
    expect(ruledOut.filter((cell) => having(layouts, [cell]).length > 0)).toEqual([]);
    expect([...hint.posts, ...hint.maybes]).not.toEqual([]);
  }
  if (hint.provable.length > 0)
    expect(findProof({ ...view, posts: hint.provable }, new Meter())).not.toEqual([]);
  if (hint.kind === "answer" || hint.kind === "guess") return;
  expect(movesFor(hint, view)).not.toEqual([]);
  expect(isCertain(layouts, hint.posts)).toBe(true);
  expect(hint.empties.filter((cell) => having(layouts, [cell]).length > 0)).toEqual([]);
}

/** A bare count is rare in fog. */
const ENDS_IN_A_COUNT = {
  rules: "fireball",
  size: 5,
  posts: ["C1", "E1", "C5"],
  postCount: postsBetween(2, 3),
  shots: [],
};

test.each(EXACT_AND_FOG)(
  "every kind of sentence is true, and every page is short, whatever the player has marked, $where",
  ({ positions, isFog }) => {
    const met = new Set();
    const marks = fc.array(fc.tuple(fc.nat(), fc.constantFrom("post", "maybe", "empty")), { maxLength: 6 });
    fc.assert(
      fc.property(
        positions(5, 3, 6),
        marks,
        fc.nat(3),
        ({ rules, size, posts, postCount, shots }, messy, spare) => {
          const shotLimit = spare === 0 ? Math.max(1, shots.length) : cannonsOf(size).length;
          const store = new GameStore(
            fireballGame,
            puzzleOf(posts, { rules, size, shotLimit, ...rangeOf(postCount) }),
          );
          for (const { cannon } of shots) store.play(fire(cannon));
          const cells = [...cellsOf(size), ...posts, ...posts];
          for (const [at, kind] of messy) store.play(mark([cells[at % cells.length]], kind));
          while (!store.view.isOver) {
            const hint = findHint(store.view, new Meter());
            checkHint(hint, store.view, met);
            for (const move of movesFor(hint, store.view)) unwrap(store.play(move));
            if (hint.kind === "answer" || hint.kind === "guess") unwrap(store.play({ kind: "answer" }));
            if (hint.kind === "answer") expect(store.view.ending).toBe("solved");
          }
        },
      ),
      { numRuns: 150, seed: 1, examples: isFog ? [[ENDS_IN_A_COUNT, [], 1]] : [] },
    );
    const expected = [...CLAIMS, ...(isFog ? FOG_CLAIMS : EXACT_CLAIMS)];
    expect(met).toEqual(new Set(expected.map(([pattern]) => pattern)));
  },
  60_000,
);

test("short, right hints solve every board of the course that has posts to mark", () => {
  for (const { riddle } of allLessons().filter(({ kind }) => kind === "mark")) {
    const store = new GameStore(fireballGame, riddle);
    while (!store.view.isOver) {
      const hint = findHint(store.view, new Meter());
      const moves = movesFor(hint, store.view);
      for (const page of hint.pages) checkPage(page);
      expect(riddle.posts).toEqual(expect.arrayContaining(hint.posts));
      expect(moves).not.toEqual([]);
      for (const move of moves) store.play(move);
    }
    expect(store.view.ending).toBe("solved");
  }
});
