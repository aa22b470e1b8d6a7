// A step's reasons must hold from just its page's shots, and the cells that the page takes as settled.

import { isExit } from "../../../src/fireball/flight.ts";
import { cellsOf } from "../../../src/fireball/geometry.ts";
import { pictureOf } from "../../../src/fireball/pictures/picture.ts";
import { fewestPosts, mostPosts } from "../../../src/fireball/post-count.ts";
import { explain } from "../../../src/fireball/reasoning/explain.ts";
import { pagesOfSteps } from "../../../src/fireball/reasoning/pages.ts";
import { proofOf } from "../../../src/fireball/reasoning/proof.ts";
import { shotsOf } from "../../games.ts";
import { stepCases } from "../../step-cases.ts";
import { areSame, fitting, holds } from "../layouts.ts";
import { flightOf, isTold, meetings, shotFrom, shotsShown, shown } from "../on-the-page.ts";
import { samplesOf } from "../samples.ts";

export function* samples() {
  const contradictory = {
    rules: "fireball",
    size: 4,
    postCount: 2,
    shots: shotsOf("left-1=top-C left-2=right-2"),
  };
  const cases = stepCases();
  for (const position of [contradictory, ...cases.map(({ position }) => position)]) {
    const { said, conclusion, posts } = explain(position);
    yield* samplesOf(position, [
      { said, text: conclusion, picture: pictureOf(conclusion, { found: posts }) },
    ]);
  }
  for (const { position, given, steps } of cases) {
    const layouts = fitting(position).filter((layout) => holds(layout, given));
    yield* samplesOf(position, pagesOfSteps(steps), { layouts });
    yield* samplesOf(position, proofOf(position, steps.at(-1)?.posts ?? [], given) ?? [], { layouts });
  }
}

const striped = ({ page }) => page.picture.tried;
const known = ({ page }) => page.picture.known;
const supposed = ({ page }) => page.picture.supposed;
const drawn = (sample) => [...known(sample).posts, ...supposed(sample).posts];
const theShot = (sample) => shotsShown(sample)[0];
const followedFrom = ({ page }) => page.picture.paths[0].cannon;
const valuesSaid = ({ said }, id) => said.find((message) => message.id === `proofs.${id}`)?.values;
const postsShown = (page) => valuesSaid(page, "holdPosts")?.posts ?? [];
const emptiesShown = ({ page }) => valuesSaid(page, "areEmpty").cells;
const postsLeft = (sample) => mostPosts(sample.view.postCount) - known(sample).posts.length;
const isCertain = (layouts, facts) => layouts.length > 0 && layouts.every((layout) => holds(layout, facts));

/** The layouts that agree with what the page takes as settled, and explain these shots. */
const possible = (sample, shots = [theShot(sample)]) =>
  fitting(sample.view, shots).filter((layout) => holds(layout, known(sample)));
const needs = (layouts, facts) => layouts.every((layout) => holds(layout, facts));

/** In each possible layout, the new posts that the ball meets, in order. Two that it meets at once are one entry. */
const orders = (sample) =>
  possible(sample).map((layout) => {
    const met = meetings(sample, layout, followedFrom(sample)).map(({ posts }) =>
      posts.filter((post) => !known(sample).posts.includes(post)).join("+"),
    );
    return [...new Set(met)].filter(Boolean);
  });

function notFirst({ cells, count = cells.length, isLastPost }, sample) {
  if (count !== cells.length || (isLastPost && postsLeft(sample) !== 1)) return false;
  return orders(sample).every(([first]) => !cells.includes(first));
}

function notNext({ cells, count = cells.length }, sample) {
  const { cell } = valuesSaid(sample.page, "tryTwoPosts");
  return (
    count === cells.length && orders(sample).every(([first, next]) => first !== cell || !cells.includes(next))
  );
}

function traceBack({ cannon, exitCannon }, sample) {
  return shotFrom(sample, cannon).result === exitCannon && followedFrom(sample) === exitCannon;
}

function wouldSpoilOne({ cannons }, sample) {
  const shots = cannons.map((cannon) => shotFrom(sample, cannon));
  return needs(possible(sample, shots), { empties: emptiesShown(sample) });
}

function routesNeedPosts({ count }, sample) {
  const posts = postsShown(sample.page);
  return count === posts.length && needs(possible(sample), { posts });
}

function routesNeedEmpty({ count }, sample) {
  const empties = emptiesShown(sample);
  return count === empties.length && needs(possible(sample), { empties });
}

/** The layouts that explain the shot with what is supposed, leaving aside the posts that the page goes on to find. */
function supposing(sample, cannon, found = []) {
  const posts = supposed(sample).posts.filter((post) => !found.includes(post));
  return possible(sample, [shotFrom(sample, cannon)]).filter((layout) =>
    holds(layout, { ...supposed(sample), posts }),
  );
}

function needsPosts({ cannon, posts, count }, sample) {
  return count === posts.length && needs(supposing(sample, cannon, posts), { posts });
}

function needsEmpty({ cannon, cells }, sample) {
  return cells.length > 0 && needs(supposing(sample, cannon), { empties: cells });
}

function needsEmptyShown({ cells, count }, sample) {
  const isShown = count === cells.length && (count === 1 || areSame(cells, striped(sample)));
  return isShown && needsEmpty({ ...theBall(sample), cells }, sample);
}

function wouldEnd(values, sample) {
  const flight = flightOf(sample, drawn(sample), values.cannon);
  return isTold(values, flight) && flight.result !== shotFrom(sample, values.cannon).result;
}

function wouldMiss(values, sample) {
  const flight = flightOf(sample, drawn(sample), shotFrom(sample, values.cannon).result);
  return isTold(values, flight) && flight.result !== values.cannon;
}

function noFix(_, sample) {
  const first = valuesSaid(sample.page, "tryTwoPosts")?.cell;
  if (first === undefined) return supposing(sample, theShot(sample).cannon).length === 0;
  return orders(sample).every((order) => order[0] !== first);
}

function stepsRunOut({ found, fewest, most }, { view, page, layouts }) {
  const posts = page.picture.found;
  const isCountTrue = fewest === fewestPosts(view.postCount) && most === mostPosts(view.postCount);
  return isCountTrue && found === posts.length && isCertain(layouts, { posts });
}

const theBall = (sample) => ({ cannon: theShot(sample).cannon });
const theStripes = (sample) => ({ cells: striped(sample) });
const ofTheBall = (check) => (values, sample) => check({ ...values, ...theBall(sample) }, sample);
const areEmpty = ({ cells }, { layouts }) => isCertain(layouts, { empties: cells });
/** The route that is drawn has the posts that are needed, and none on the cells that must be empty. */
const isLikeThis = (check, factsOf) => (values, sample) =>
  check(values, sample) && holds(sample.page.picture.paths[0].posts, factsOf(sample));

export const checks = {
  goal: ({ posts, count, steps }, { layouts, page, later }) => {
    const titles = [page, ...later].flatMap((each) => valuesSaid(each, "stepTitle")?.step ?? []);
    return (
      count === posts.length && isCertain(layouts, { posts }) && steps > 1 && steps === new Set(titles).size
    );
  },
  firstOthers: ({ posts, count }, { page, later }) => {
    const found = later.flatMap(postsShown);
    const first = found.findIndex((post) => valuesSaid(page, "goal").posts.includes(post));
    return count === posts.length && areSame(found.slice(0, first), posts);
  },
  holdPosts: ({ posts, count }, { layouts }) => count === posts.length && isCertain(layouts, { posts }),
  areEmpty,
  areEmptyShown: (_, sample) =>
    areSame(striped(sample), emptiesShown(sample)) && areEmpty(theStripes(sample), sample),
  mustGoSomewhere: ({ count }, sample) => {
    const { posts, empties } = known(sample);
    const unsettled = cellsOf(sample.view.size).length - posts.length - empties.length;
    return count === unsettled && count === fewestPosts(sample.view.postCount) - posts.length;
  },
  traceBack,
  traceBackShown: shown(traceBack, theBall),
  notFirst,
  notFirstShown: shown(notFirst, theStripes),
  notFirstBriefly: shown(notFirst, theStripes),
  notNext,
  notNextShown: shown(notNext, theStripes),
  thatLeaves: ({ cell }, sample) => orders(sample).every(([first]) => first?.split("+").includes(cell)),
  wouldBlock: (_, sample) =>
    possible(sample, []).every(
      (layout) =>
        holds(layout, { empties: emptiesShown(sample) }) ||
        !isExit(flightOf(sample, layout, followedFrom(sample)).result),
    ),
  wouldSpoil: ({ isLastPost }, sample) =>
    (!isLastPost || postsLeft(sample) === 1) && needs(possible(sample), { empties: emptiesShown(sample) }),
  wouldSpoilOne,
  wouldSpoilOneShown: shown(wouldSpoilOne, (sample) => ({
    cannons: shotsShown(sample).map(({ cannon }) => cannon),
  })),
  routesNeedPosts,
  routesNeedPostsShown: isLikeThis(routesNeedPosts, ({ page }) => ({ posts: postsShown(page) })),
  routesNeedEmpty,
  routesNeedEmptyShown: isLikeThis(routesNeedEmpty, (sample) => ({ empties: emptiesShown(sample) })),
  othersFail: notFirst,
  tryOneForAll: ({ cell }, sample) => {
    const empties = emptiesShown(sample);
    return (
      empties.includes(cell) &&
      supposed(sample).posts.includes(cell) &&
      isCertain(sample.layouts, { empties })
    );
  },
  needsPosts,
  needsPostsShown: ofTheBall(needsPosts),
  needsEmpty,
  needsEmptyShown,
  alsoNeedsEmpty: ofTheBall(needsEmpty),
  alsoNeedsEmptyShown: needsEmptyShown,
  wouldEnd,
  wouldEndShown: ofTheBall(wouldEnd),
  reallyEnded: (values, sample) => isTold(values, theShot(sample)),
  wouldMiss,
  wouldMissShown: ofTheBall(wouldMiss),
  noPostLeft: (_, sample) => drawn(sample).length === mostPosts(sample.view.postCount),
  noFix,
  noFixShown: ({ count }, sample) => count === striped(sample).length && noFix({}, sample),
  everyPost: ({ posts }, { layouts }) => layouts.length === 1 && areSame(layouts[0], posts),
  restRuledOut: (_, { view, layouts }) =>
    layouts.length === 1 && layouts[0].length < mostPosts(view.postCount),
  stepsRunOut: ({ found, count }, sample) => stepsRunOut({ found, fewest: count, most: count }, sample),
  stepsRunOutInFog: stepsRunOut,
  contradiction: (_, { layouts }) => layouts.length === 0,
};
