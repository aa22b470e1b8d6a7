import { range } from "../../../src/core/numbers.ts";
import { Random } from "../../../src/core/random.ts";
import { isExit } from "../../../src/fireball/flight.ts";
import { fireballGame } from "../../../src/fireball/game.ts";
import { cannonsOf, cellsOf } from "../../../src/fireball/geometry.ts";
import { chooseShotRoughly } from "../../../src/fireball/hints/choose-shot.ts";
import { roughShotHint } from "../../../src/fireball/hints/shot-hint.ts";
import { isRange, postsBetween, rangeOf } from "../../../src/fireball/post-count.ts";
import { explain } from "../../../src/fireball/reasoning/explain.ts";
import { riddleOf } from "../../../src/fireball/riddles/riddle.ts";
import { endsOf } from "../../../src/fireball/shots.ts";
import { countLayouts } from "../../../src/fireball/solver/count.ts";
import { Meter } from "../../../src/fireball/solver/meter.ts";
import { GameStore } from "../../../src/play/session/store.ts";
import { mark, puzzleOf } from "../../games.ts";
import { areSame, fitting, holds } from "../layouts.ts";
import { explains, shotFrom } from "../on-the-page.ts";
import { puzzleFor } from "../review-samples.ts";
import { begunGame, followHints, samplesOf } from "../samples.ts";
import {
  bitsOf,
  chanceOfPosts,
  flightOf,
  isBest,
  isCertain,
  isLayout,
  isRounded,
  isSameFlight,
  isSettled,
  meets,
  named,
  resultOf,
  SLACK,
  theoryOf,
} from "../shots.ts";

/** The one shot that the page tells of, in its first sentence. */
const thatShot = (sample) => shotFrom(sample, sample.page.said[1].values.cannon);

const byThatShot = (sample) => ({ layouts: fitting(sample.view, [thatShot(sample)]) });

/** Whether the ball cannot have ended so. */
const isWrongEnd = ({ result, among }, end) =>
  result === "out" ? !(among?.includes(end) ?? isExit(end)) : result !== end;

const arePosts = ({ posts, count }, sample) =>
  count > 0 && count === posts.length && isCertain(sample, { posts });
const areLikely = (posts, sample) =>
  chanceOfPosts(sample, posts) >= 0.7 - SLACK && posts.every((post) => !isCertain(sample, { posts: [post] }));
const isOnlyLayout = (_, sample) => sample.layouts.length === 1 && isLayout(sample, sample.view.marks.post);

function isChance({ posts, percent, isOver }, sample) {
  const real = 100 * chanceOfPosts(sample, posts);
  return isOver ? real > percent - SLACK && real < 100 : isRounded(`${percent}`, real);
}

export const checks = {
  stepsFindPost: (_, sample) => sample.hint.posts.length > 0 && isCertain(sample, sample.hint),
  stepsRuleOut: (_, sample) => sample.hint.empties.length > 0 && isCertain(sample, sample.hint),
  notProved: ({ cannons, count }, sample) =>
    count === cannons.length &&
    cannons.every((cannon) => explains(sample, theoryOf(sample.view), [shotFrom(sample, cannon)])),
  markPosts: arePosts,
  markMaybe: ({ cell }, sample) => areLikely([cell], sample),
  markEmpty: ({ cell }, sample) => isCertain(sample, { empties: [cell] }),
  shareWithPosts: (values, sample) => !isRange(sample.view.postCount) && isChance(values, sample),
  chanceOfPosts: isChance,
  maybesCertain: (values, sample) => arePosts(values, sample) && holds(sample.view.marks.maybe, values),
  withoutIt(values, { view, page }) {
    const { cell, cannon } = values;
    const posts = [...page.picture.known.posts, ...page.picture.found];
    const { result } = flightOf(
      view,
      posts.filter((post) => post !== cell),
      cannon,
    );
    const shot = shotFrom({ view }, cannon);
    return explains({ view }, posts, [shot]) && result === named(values) && isWrongEnd(shot, result);
  },
  settledByCounting: ({ count }, sample) => arePosts({ count, posts: sample.page.picture.found }, sample),
  onlyByCounting: arePosts,
  answerIsSafe: isOnlyLayout,
  onlyLayout: isOnlyLayout,
  noRoomForMore: ({ count }, { view }) => count === view.postCount.max && count === view.marks.post.length,
  nowhereToHide: (_, { view }) =>
    cellsOf(view.size)
      .filter((cell) => !view.marks.post.includes(cell))
      .every((cell) =>
        view.shots.some(
          ({ cannon, result }) => flightOf(view, [...view.marks.post, cell], cannon).result !== result,
        ),
      ),
  onlyLayoutInFog: ({ min, max }, sample) =>
    min === sample.view.postCount.min && max === sample.view.postCount.max && isOnlyLayout(null, sample),
  answerNow: (_, sample) =>
    sample.view.revealed
      ? areSame(sample.view.revealed.posts, sample.view.marks.post)
      : isOnlyLayout(null, sample),
  onlyTwinsLeft: ({ count }, sample) => count > 1 && count === sample.layouts.length && isSettled(sample),
  outOfShots: ({ count }, { view, layouts }) => view.shotsLeft === 0 && count === layouts.length,
  yoursFits: (_, sample) => isLayout(sample, sample.view.marks.post),
  oneThatFits: ({ posts }, sample) => isLayout(sample, posts),

  someMarkIsWrong: (_, sample) =>
    theoryOf(sample.view).some((cell) => isCertain(sample, { empties: [cell] })) ||
    sample.view.marks.empty.some((cell) => isCertain(sample, { posts: [cell] })),
  postBlocksCannon({ cell, cannon }, { view, page }) {
    const shot = thatShot({ view, page });
    return (
      !["back", "hit"].includes(shot.result) &&
      [shot.cannon, shot.result].includes(cannon) &&
      fitting(view, []).every((layout) => !layout.includes(cell) || !isExit(resultOf(view, layout, cannon)))
    );
  },
  marksMisleadBall(values, { view, page }) {
    const shot = thatShot({ view, page });
    const { cannon } = shot;
    const { result } = flightOf(view, theoryOf(view), cannon);
    return (
      result === named(values) && isWrongEnd(shot, result) && meets(view, theoryOf(view), cannon, values.cell)
    );
  },
  noLayoutHasPost: ({ cell }, sample) => isCertain(sample, { empties: [cell] }),
  shotForbidsPost: ({ cell }, sample) => isCertain(byThatShot(sample), { empties: [cell] }),
  shotsForbidPost: ({ cell }, sample) =>
    isCertain(sample, { empties: [cell] }) &&
    sample.view.shots.every((shot) => fitting(sample.view, [shot]).some((layout) => layout.includes(cell))),
  shotNeedsPost: ({ cell }, sample) =>
    sample.view.marks.empty.includes(cell) && isCertain(byThatShot(sample), { posts: [cell] }),
  shotsNeedPost: ({ cell }, sample) =>
    sample.view.marks.empty.includes(cell) && isCertain(sample, { posts: [cell] }),

  inPlainSight: (_, { view }) => view.revealed !== null && !view.isOver,
  watchBall(values, { view }) {
    const { cannon, posts } = values;
    const real = flightOf(view, view.revealed.posts, cannon);
    return (
      real.result === named(values) &&
      holds(view.revealed.posts, { posts }) &&
      isSameFlight(real, flightOf(view, posts, cannon)) &&
      posts.every((post) => meets(view, posts, cannon, post))
    );
  },
  markShownPosts: ({ posts }, { view }) => areSame(posts, view.revealed.posts),
  allMarked: (_, { view }) => areSame(view.marks.post, view.revealed.posts),

  fire: ({ cannon }, sample) =>
    sample.view.shotsLeft !== 0 && !endsOf(sample.view.shots).includes(cannon) && bitsOf(sample, cannon) > 0,
  layoutsFit: ({ count }, { layouts }) => count === layouts.length,
  bestShot: ({ bits }, sample) =>
    isRounded(bits, bitsOf(sample, sample.hint.cannon)) && isBest(sample, sample.hint.cannon),
  roughShot: ({ count }, { view, layouts, hint }) =>
    isBest({ view, layouts: layouts.filter(({ length }) => length < count) }, hint.cannon),
};

function* tutorials() {
  for (const seed of range(1, 20)) {
    const store = new GameStore(fireballGame, puzzleFor(seed, { kind: "tutorial" }));
    if (seed % 4 === 0) store.play(mark(store.view.revealed.posts));
    yield* followHints(store);
  }
}

/** Shots are added until steps solve the board. Then some cells are marked, a true maybe among them. */
function* riddles() {
  for (const seed of range(1, 60)) {
    const random = new Random(`riddle ${seed}`);
    const field = { rules: "fireball", size: 6, posts: random.sample(cellsOf(6), 3) };
    const cannons = random.sample(cannonsOf(6), 10);
    const store = range(3, 10)
      .map((count) => new GameStore(fireballGame, riddleOf(field, cannons.slice(0, count), "easy")))
      .find(({ view }) => explain(view).solved);
    if (store === undefined) continue;
    store.play(mark(field.posts.slice(0, seed % 3), "maybe"));
    for (const kind of ["post", "empty"]) store.play(mark(random.sample(cellsOf(6), seed % 2), kind));
    yield* followHints(store);
  }
}

/** The coach is rough only on boards too large to try every layout of, so here it is told to be. */
function* roughShots() {
  for (const seed of range(1, 20)) {
    const { view } = begunGame(3 * seed);
    const cannon = view.shotsLeft === 0 ? null : chooseShotRoughly(view, new Meter());
    if (cannon === null) continue;
    const hint = roughShotHint(view, countLayouts(view, new Meter()), cannon, new Meter());
    yield* samplesOf(view, hint.pages, { hint });
  }
}

/** In fog this game ends in what only counting shows. */
const bareCount = () =>
  followHints(
    new GameStore(fireballGame, puzzleOf(["C1", "E1", "C5"], { size: 5, ...rangeOf(postsBetween(2, 3)) })),
  );

/** Seldom is one post of an idea certain and another only likely. */
const halfCertainIdeas = () => [2964, 4596].flatMap((seed) => [...followHints(begunGame(seed))]);

export const samples = [tutorials, riddles, roughShots, bareCount, halfCertainIdeas];
