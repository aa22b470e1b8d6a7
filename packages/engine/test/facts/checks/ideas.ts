// An idea's page is about a board with only the earlier posts that it draws, and the new ones that it names.

import { range } from "../../../src/core/numbers.ts";
import { isExit } from "../../../src/fireball/flight.ts";
import { labelOf, sideOf } from "../../../src/fireball/geometry.ts";
import { lookOfIdea, pageOfIdea } from "../../../src/fireball/ideas/pages.ts";
import { pagesOfPosts, wayIntoIdea } from "../../../src/fireball/ideas/way-pages.ts";
import { mostPosts } from "../../../src/fireball/post-count.ts";
import { walkThrough } from "../../../src/fireball/review/walkthrough.ts";
import { Meter } from "../../../src/fireball/solver/meter.ts";
import { chanceThat, choices } from "../../brute-force.ts";
import { ideaCases, ideasOf } from "../../idea-cases.ts";
import { areSame, holds, openCells } from "../layouts.ts";
import {
  explains,
  flightOf,
  isTold,
  meetings,
  postsOfIdea,
  shotFrom,
  shotsShown,
  shown,
} from "../on-the-page.ts";
import { begunGame, followHints, samplesOf } from "../samples.ts";
import { theoryOf } from "../shots.ts";

const PARTLY_CERTAIN_SEED = 444;

export function* samples() {
  yield* followHints(begunGame(PARTLY_CERTAIN_SEED));
  const cases = ideaCases(150);
  for (const idea of cases.flatMap(ideasOf)) {
    const view = idea.position;
    yield { view, page: pageOfIdea(idea) };
    if (idea.posts.length === 0) continue;
    const pages = [lookOfIdea(idea), wayIntoIdea(idea), ...pagesOfPosts(idea)];
    yield* pages.map((page, at) => ({ view, page, later: pages.slice(at + 1) }));
  }
  for (const { position, answer } of cases.filter(({ position }) => position.size === 5).slice(0, 15)) {
    const ideas = walkThrough(position, answer, new Meter()).filter(({ kind }) => kind === "idea");
    yield* samplesOf(
      position,
      ideas.map(({ page }) => page),
      { answer },
    );
  }
}

export const earlier = ({ page }) => page.picture.known.posts;
const crossed = ({ page }) => page.picture.known.empties;
/** A page that finds a post supposes the idea's posts that earlier pages have shown. */
export const added = ({ page: { picture } }) =>
  picture.found.length > 0 ? [...picture.supposed.posts, ...picture.found] : [];
const tried = ({ page }) => page.picture.supposed.posts[0];
const theShot = (sample) => shotsShown(sample)[0];
const shotsFrom = (sample, cannons) => cannons.map((cannon) => shotFrom(sample, cannon));
const postsLeft = (sample) => mostPosts(sample.view.postCount) - earlier(sample).length;

export const fits = (sample, posts, shots = shotsShown(sample)) =>
  explains(sample, [...earlier(sample), ...posts], shots);
const wayOf = (sample, posts = added(sample), { cannon } = theShot(sample)) =>
  meetings(sample, [...earlier(sample), ...posts], cannon);
const postsOn = (way) => [...new Set(way.flatMap(({ posts }) => posts))];
const turnsOn = (way) => way.filter(({ how }) => how === "turn").length;
/** A ball that an earlier post keeps off the board owes nothing to a new one beside it. */
function newPostsMet(sample, shot) {
  if (wayOf(sample, [], shot)[0]?.how === "edge" && fits(sample, [], [shot])) return [];
  return postsOn(wayOf(sample, added(sample), shot)).filter((post) => added(sample).includes(post));
}

/** Two loose ends that the new posts join are one ball. */
const ballsShown = (sample) =>
  shotsShown(sample).filter(({ cannon }, at, all) => {
    const { result } = flightOf(sample, [...earlier(sample), ...added(sample)], cannon);
    return !all.slice(0, at).some((shot) => shot.cannon === result);
  });

const meeting = (sample, post) =>
  ballsShown(sample).filter((shot) => newPostsMet(sample, shot).includes(post));

/** Every set of at most so many new posts that explains the shots, and keeps off the `barred` cells. */
export function explanations(sample, most, shots = shotsShown(sample), barred = crossed(sample)) {
  const free = openCells(sample.view).filter((cell) => ![...earlier(sample), ...barred].includes(cell));
  return range(0, most)
    .flatMap((count) => [...choices(free, count)])
    .filter((posts) => fits(sample, posts, shots));
}

export function isSimplest(sample, posts, barred = crossed(sample)) {
  const [only, rival] = explanations(sample, posts.length, shotsShown(sample), barred);
  return rival === undefined && areSame(only ?? [], posts) && fits(sample, posts);
}

/** The ball's other routes with no more new posts than it has on the page. */
function rivalsOf(sample, shot) {
  const own = newPostsMet(sample, shot);
  return explanations(sample, own.length, [shot]).filter((posts) => !areSame(posts, own));
}

function shapeOf({ cannon, result }) {
  const sides = [sideOf(cannon), sideOf(result)];
  if (sides[0] === sides[1]) return "sameSide";
  if (!areSame(sides, ["left", "right"]) && !areSame(sides, ["top", "bottom"])) return "corner";
  return labelOf(cannon) === labelOf(result) ? "straight" : "other";
}

const isShaped = (shape, turns) => (_, sample) =>
  fits(sample, added(sample)) && shapeOf(theShot(sample)) === shape && turnsOn(wayOf(sample)) === turns;
const hasJobs = (jobs) => (_, sample) =>
  added(sample).length === 1 && meeting(sample, added(sample)[0]).length === jobs;
const hasMeetings = (sample, posts, ...hows) =>
  fits(sample, posts) && `${wayOf(sample, posts).map(({ how }) => how)}` === `${hows}`;
const isStoppedBy =
  (how) =>
  ({ cell }, sample) =>
    hasMeetings(sample, [cell], how) && isSimplest(sample, [cell]);
const isCertain = ({ layouts }, post) => layouts.every((layout) => layout.includes(post));
const isLikely = (sample) =>
  chanceThat(sample.view, sample.layouts, (layout) => holds(layout, { posts: added(sample) })) >= 0.7;

function ended(values, sample) {
  return isTold(values, shotFrom(sample, values.cannon));
}

function cameOut({ cannon, exitCannon, shape }, sample) {
  const shot = shotFrom(sample, cannon);
  return shot.result === exitCannon && shapeOf(shot) === shape;
}

function twoTurns({ posts }, sample) {
  return (
    hasMeetings(sample, posts, "turn", "turn") &&
    posts.length === 2 &&
    areSame(postsOn(wayOf(sample, posts)), posts)
  );
}

function secondTurn({ earlierCell, cell }, sample) {
  const isMet = areSame(postsOn(wayOf(sample, [cell])), [earlierCell, cell]);
  return isMet && earlier(sample).includes(earlierCell) && hasMeetings(sample, [cell], "turn", "turn");
}

const earlierMet = (sample) => postsOn(wayOf(sample)).filter((post) => earlier(sample).includes(post));

function manyTurns({ posts, count, turns, isStopped }, sample) {
  const isTrueOfBall =
    turnsOn(wayOf(sample, posts)) === turns && isStopped !== isExit(theShot(sample).result);
  return count === posts.length && fits(sample, posts) && isTrueOfBall;
}

function stoppedBetween({ posts, count }, sample) {
  return count === posts.length && hasMeetings(sample, posts, "between") && isSimplest(sample, posts);
}

function stoppedAfterTurn({ posts, count }, sample) {
  const isStopped = ["ahead", "between"].some((how) => hasMeetings(sample, posts, "turn", how));
  return count === posts.length && isStopped && isSimplest(sample, posts);
}

function takenEmpty({ cells, count = cells.length }, sample) {
  const isTooSimple = sample.page.said[0].id === "ideas.tooSimple";
  const barred = [...cells, ...(isTooSimple ? explanations(sample, 1, [theShot(sample)], []).flat() : [])];
  const rivals = explanations(sample, added(sample).length, shotsShown(sample), barred);
  return (
    count === cells.length &&
    areSame(cells, crossed(sample)) &&
    rivals.every((posts) => areSame(posts, added(sample)))
  );
}

function couldSpoil({ cellChoices }, sample) {
  const explained = sample.view.shots.filter((shot) => fits(sample, [], [shot]));
  return (
    areSame(cellChoices, crossed(sample)) && cellChoices.every((cell) => !fits(sample, [cell], explained))
  );
}

function eachNeeds({ cannons, count }, sample) {
  return (
    count > 1 &&
    count === cannons.length &&
    shotsFrom(sample, cannons).every((shot) => !fits(sample, [], [shot]))
  );
}

function spares({ posts, spoiledCannon }, sample) {
  return posts.length > 1 && fits(sample, posts, [theShot(sample), shotFrom(sample, spoiledCannon)]);
}

function doesJobs({ cell, jobs }, sample) {
  const counts = [meeting(sample, cell).length, shotsShown(sample).length];
  return fits(sample, [cell]) && `${counts}` === { both: "2,2", three: "3,3", other: "2,3" }[jobs];
}

function explainAll({ posts, count, shots }, sample) {
  return count === posts.length && shots > 1 && shots === shotsShown(sample).length && fits(sample, posts);
}

/** Whether so many new posts, with the tried one among them, can explain the shots. */
const canKeepWithin = (sample, most) =>
  explanations(sample, most).some((posts) => posts.includes(tried(sample)));

const theBall = (sample) => ({ cannon: theShot(sample).cannon, exitCannon: theShot(sample).result });
const thePosts = (sample) => ({ posts: added(sample) });
const thePost = (sample) => ({ cell: added(sample).length === 1 ? added(sample)[0] : null });
const theCrosses = (sample) => ({ cells: crossed(sample), cellChoices: crossed(sample) });

export const checks = {
  straightThrough: isShaped("straight", 0),
  alreadyExplained: (_, sample) => fits(sample, []),
  corner: isShaped("corner", 1),
  uTurn: isShaped("sameSide", 2),
  zigzag: isShaped("other", 2),
  bounce: (_, sample) => theShot(sample).result === "back",
  hit: (_, sample) => theShot(sample).result === "hit",
  longWay: (_, sample) => turnsOn(wayOf(sample)) > (isExit(theShot(sample).result) ? 2 : 1),
  twoJobs: hasJobs(2),
  threeJobs: hasJobs(3),
  sharedPosts: ({ count, shared }, sample) =>
    count === added(sample).length &&
    shared === added(sample).filter((post) => meeting(sample, post).length > 1).length,
  tooSimple: (_, sample) =>
    shotsShown(sample).some(
      (shot) => explanations(sample, newPostsMet(sample, shot).length - 1, [shot], []).length > 0,
    ),
  makeRoom: (_, sample) =>
    added(sample).every((post) => meeting(sample, post).length === 1) &&
    shotsShown(sample).some((shot) => rivalsOf(sample, shot).length > 0),

  look: ({ cannons, count }, sample) => count === cannons.length && shotsFrom(sample, cannons).every(Boolean),
  lookShown: ({ count }, sample) => count === shotsShown(sample).length && count <= 3,
  routeInDoubt: ({ cannons, count }, sample) =>
    count === cannons.length &&
    shotsFrom(sample, cannons).every((shot) => {
      const routeWith = (posts) => `${flightOf(sample, [...earlier(sample), ...posts], shot.cannon).path}`;
      const posts = postsOfIdea(sample);
      return fits(sample, [], [shot]) && fits(sample, posts) && routeWith(posts) !== routeWith([]);
    }),
  limitsPosts: ({ cannons, count }, sample) =>
    count === cannons.length &&
    shotsFrom(sample, cannons).every((shot) => {
      const others = shotsShown(sample).filter((other) => other !== shot);
      const rivals = explanations(sample, postsOfIdea(sample).length, others);
      return fits(sample, [], [shot]) && rivals.some((posts) => !fits(sample, posts, [shot]));
    }),
  marksInDoubt: ({ cannons }, sample) => {
    const marked = theoryOf(sample.view);
    const sure = marked.filter((post) => isCertain(sample, post));
    return shotsFrom(sample, cannons).every(
      (shot) => explains(sample, marked, [shot]) && !explains(sample, sure, [shot]),
    );
  },
  askOthers: ({ count }, sample) =>
    explanations(sample, count, shotsShown(sample), [tried(sample)]).some(({ length }) => length === count),
  ended,
  endedShown: (values, sample) => isTold(values, theShot(sample)),
  cameOut,
  cameOutShown: shown(cameOut, theBall),

  clearLanes: (_, sample) => fits(sample, []) && wayOf(sample, []).length === 0,
  noNewPost: (_, sample) => fits(sample, []),
  oneTurn: ({ cell, cornerCell }, sample) =>
    hasMeetings(sample, [cell], "turn") && wayOf(sample, [cell])[0].at === cornerCell,
  oneTurnShown: (_, sample) =>
    hasMeetings(sample, added(sample), "turn") && areSame(postsOn(wayOf(sample)), added(sample)),
  twoTurns,
  twoTurnsShown: shown(twoTurns, thePosts),
  secondTurn,
  secondTurnShown: shown(secondTurn, (sample) => ({
    ...thePost(sample),
    earlierCell: earlierMet(sample)[0],
  })),
  notEnough: (_, sample) => earlierMet(sample).length > 0 && !fits(sample, []),
  manyTurns,
  manyTurnsShown: shown(manyTurns, thePosts),
  ranInto: isStoppedBy("ahead"),
  ranIntoShown: shown(isStoppedBy("ahead"), thePost),
  keptOut: isStoppedBy("edge"),
  keptOutShown: shown(isStoppedBy("edge"), thePost),
  stoppedBetween,
  stoppedBetweenShown: shown(stoppedBetween, thePosts),
  stoppedAfterTurn,
  stoppedAfterTurnShown: shown(stoppedAfterTurn, thePosts),
  takenEmpty,
  takenEmptyShown: shown(takenEmpty, theCrosses),
  takenEmptyBriefly: shown(takenEmpty, theCrosses),
  couldSpoil,
  couldSpoilShown: shown(couldSpoil, theCrosses),

  eachNeeds,
  tooFewLeft: (values, sample) =>
    eachNeeds(values, sample) && values.left === postsLeft(sample) && values.left < values.count,
  stillFits: ({ cannons, count, cell }, sample) =>
    count === cannons.length &&
    shotsFrom(sample, cannons).every(
      (shot) =>
        fits(sample, [], [shot]) &&
        fits(sample, added(sample), [shot]) &&
        meeting(sample, cell).includes(shot),
    ),
  tempting: ({ cell, cannon, otherCannons }, sample) =>
    fits(sample, [cell], [shotFrom(sample, cannon)]) &&
    otherCannons.length > 0 &&
    shotsFrom(sample, otherCannons).every((shot) => !fits(sample, [cell], [shot])),
  shortcut: ({ cell, cannon, spoiledCannon }, sample) => {
    const [shot, spoiled] = shotsFrom(sample, [cannon, spoiledCannon]);
    return fits(sample, [cell], [shot]) && fits(sample, [], [spoiled]) && !fits(sample, [cell], [spoiled]);
  },
  takesTooMany: (_, sample) => !canKeepWithin(sample, postsLeft(sample)),
  takesMore: ({ count }, sample) => !canKeepWithin(sample, count - 1),
  spares,
  sparesShown: shown(spares, thePosts),
  doesJobs,
  doesJobsShown: shown(doesJobs, thePost),
  serves: ({ cell, cannons, count }, sample) =>
    count === cannons.length &&
    areSame(
      cannons,
      meeting(sample, cell).map(({ cannon }) => cannon),
    ),
  clash: ({ cannon }, sample) => {
    const shot = shotFrom(sample, cannon);
    const others = added(sample).filter((post) => !newPostsMet(sample, shot).includes(post));
    const rivals = rivalsOf(sample, shot);
    return rivals.length > 0 && rivals.every((posts) => !fits(sample, [...posts, ...others]));
  },
  explainAll,
  explainAllShown: shown(explainAll, thePosts),

  certain: ({ count }, sample) =>
    count === added(sample).length && added(sample).every((post) => isCertain(sample, post)),
  likely: ({ count }, sample) =>
    count === added(sample).length &&
    isLikely(sample) &&
    !added(sample).some((post) => isCertain(sample, post)),
  partlyCertain: (_, sample) =>
    isLikely(sample) && new Set(added(sample).map((post) => isCertain(sample, post))).size === 2,
  unproved: (_, sample) =>
    !added(sample).every((post) => isCertain(sample, post)) &&
    sample.layouts.some((layout) => holds(layout, { posts: added(sample) })) &&
    (sample.answer === undefined || holds(sample.answer, { posts: added(sample) })),
};
