import { cannonsOf, cellsOf } from "../../../src/fireball/geometry.ts";
import { nameCells } from "../../../src/fireball/reasoning/cell-names.ts";
import { endsOf } from "../../../src/fireball/shots.ts";
import { areSame, holds } from "../layouts.ts";
import {
  chanceOfPosts,
  flightOf,
  isCertain,
  isLayout,
  isSameFlight,
  meets,
  named,
  resultOf,
  resultsOf,
  SLACK,
  saidOn,
  theoryOf,
  wasFired,
} from "../shots.ts";

/** The cannon that the advice is about. */
const advised = ({ page }) => page.picture.cannons[0];
const shadedIn = ({ page }) => page.picture.shaded;
const through = (sample, posts) => flightOf(sample.view, posts, advised(sample));

/** The posts that one more would join: those that the page takes as known, or else the answer. */
const postsSoFar = ({ view, page }) =>
  page.picture.known.posts.length > 0 ? page.picture.known.posts : theoryOf(view);
const fitsOn = (cells, sample) =>
  cells.length > 0 && cells.every((cell) => isLayout(sample, [...postsSoFar(sample), cell]));
const fitsOnShaded = ({ count }, sample) =>
  count === shadedIn(sample).length && fitsOn(shadedIn(sample), sample);
const namesShaded = (areas, sample) => areSame(areas, nameCells(sample.view.size, shadedIn(sample)));

function checkedIn(sample) {
  const marked = theoryOf(sample.view);
  return shadedIn(sample).filter(
    (cell) => through(sample, [...marked, cell]).result !== through(sample, marked).result,
  );
}

const someLayoutGives = (values, cells, sample) =>
  sample.layouts.some(
    (layout) => holds(layout, cells) && resultOf(sample.view, layout, advised(sample)) === named(values),
  );

function explainsNeighbour(cell, exitCannon, sample) {
  const { view, page, layouts } = sample;
  const neighbour = saidOn(page, "shot-advice.nextDoor").cannon;
  const isAlone = (layout, cannon) =>
    isSameFlight(flightOf(view, layout, cannon), flightOf(view, [cell], cannon));
  return (
    through(sample, [cell]).result === exitCannon &&
    layouts.some(
      (layout) => layout.includes(cell) && isAlone(layout, neighbour) && isAlone(layout, advised(sample)),
    )
  );
}

const watchedFrom = (sample, posts) =>
  cellsOf(sample.view.size).filter(
    (cell) => !isSameFlight(through(sample, [...posts, cell]), through(sample, posts)),
  );

function cellsIn({ lanes, from, to }, { view }) {
  const isWithin = (cell) =>
    lanes === "columns" ? cell[0] >= from && cell[0] <= to : +cell.slice(1) >= +from && +cell.slice(1) <= +to;
  return cellsOf(view.size).filter(isWithin);
}

const watchesLanes = (values, sample) =>
  cellsIn(values, sample).length === 3 * sample.view.size &&
  areSame(cellsIn(values, sample), watchedFrom(sample, []));
const runsWithin = (cells, { view }, cannon) => holds(cells, { posts: flightOf(view, [], cannon).path });

const meetsAll = (posts, sample) => posts.every((post) => meets(sample.view, posts, advised(sample), post));

function watches(cells, sample) {
  const { page, layouts } = sample;
  const route = saidOn(page, "shot-advice.meetsPosts") ?? saidOn(page, "shot-advice.meetsLikelyPosts");
  return (
    cells.length > 0 &&
    holds(watchedFrom(sample, route?.posts ?? []), { posts: cells }) &&
    cells.every((cell) => layouts.some((layout) => layout.includes(cell)))
  );
}

const watchesShaded = ({ count }, sample) =>
  count === shadedIn(sample).length && watches(shadedIn(sample), sample);

export const checks = {
  mayBeOneMore: (_, sample) =>
    isLayout(sample, theoryOf(sample.view)) &&
    cellsOf(sample.view.size).some((cell) => isLayout(sample, [...theoryOf(sample.view), cell])),
  fitsOnShaded,
  fitsOnCells: ({ cellChoices }, sample) => fitsOn(cellChoices, sample),
  fitsInAreas: ({ areaChoices }, sample) =>
    namesShaded(areaChoices, sample) && fitsOn(shadedIn(sample), sample),
  fitsOnMany: fitsOnShaded,
  checksAll: ({ count }, sample) => count === shadedIn(sample).length && count === checkedIn(sample).length,
  checksSome: ({ checked, count }, sample) =>
    count === shadedIn(sample).length && checked === checkedIn(sample).length,
  checksSomeSuchAs: ({ checked, cell }, sample) =>
    checked === checkedIn(sample).length && checkedIn(sample).includes(cell),

  testsMaybe({ cell }, sample) {
    const { posts } = sample.page.picture.paths[0];
    return (
      sample.view.marks.maybe.includes(cell) &&
      !isCertain(sample, { posts: [cell] }) &&
      !isCertain(sample, { empties: [cell] }) &&
      isSameFlight(through(sample, posts), through(sample, theoryOf(sample.view))) &&
      through(
        sample,
        posts.filter((post) => post !== cell),
      ).result !== through(sample, posts).result
    );
  },
  ifMaybeIsPost: (values, sample) =>
    through(sample, [saidOn(sample.page, "shot-advice.testsMaybe").cell]).result === named(values),
  ifMarksAreRight: (values, sample) => through(sample, theoryOf(sample.view)).result === named(values),

  twoAnswers(_, sample) {
    const [one, other] = sample.page.said.filter(({ id }) =>
      /^shot-advice\.(oneAnswer|otherAnswer|answerWithout)$/.test(id),
    );
    return resultsOf(sample, advised(sample)).length > 1 && named(one.values) !== named(other.values);
  },
  oneAnswer: (values, sample) => someLayoutGives(values, values, sample),
  otherAnswer: (values, sample) => someLayoutGives(values, values, sample),
  answerWithout: (values, sample) =>
    someLayoutGives(values, { empties: saidOn(sample.page, "shot-advice.oneAnswer").posts }, sample),

  nextDoor({ cannon, result }, sample) {
    const cannons = cannonsOf(sample.view.size);
    return (
      wasFired(sample.view, cannon, result === "hit" ? "hit" : "back") &&
      cannon.split("-")[0] === advised(sample).split("-")[0] &&
      Math.abs(cannons.indexOf(cannon) - cannons.indexOf(advised(sample))) === 1
    );
  },
  shownPostExplains: ({ exitCannon }, sample) =>
    explainsNeighbour(sample.page.picture.supposed.posts[0], exitCannon, sample),
  namedPostExplains: ({ cell, exitCannon }, sample) => explainsNeighbour(cell, exitCannon, sample),

  threeLanes: watchesLanes,
  besideEdge: (_, sample) =>
    [
      "top-A",
      "left-1",
      cannonsOf(sample.view.size).findLast((cannon) => cannon.startsWith("top")),
      `left-${sample.view.size}`,
    ].some((cannon) => runsWithin(watchedFrom(sample, []), sample, cannon)),
  newLanes: (values, sample) =>
    watchesLanes(values, sample) &&
    !endsOf(sample.view.shots).some((end) => runsWithin(cellsIn(values, sample), sample, end)),
  meetsPosts: ({ posts }, sample) => isCertain(sample, { posts }) && meetsAll(posts, sample),
  meetsLikelyPosts: ({ posts }, sample) =>
    posts.every((post) => chanceOfPosts(sample, [post]) >= 0.7 - SLACK) && meetsAll(posts, sample),
  watchesShaded,
  watchesCells: ({ cells }, sample) => watches(cells, sample),
  watchesAreas: ({ areaList }, sample) => namesShaded(areaList, sample) && watches(shadedIn(sample), sample),
  watchesMany: watchesShaded,
};
