// These pages are about a board with the earlier posts, and those of the idea that they lead to.

import { areSame } from "../layouts.ts";
import { flightOf, meetings, postsOfIdea, shotFrom } from "../on-the-page.ts";

const earlier = ({ page }) => [...page.picture.known.posts, ...page.picture.supposed.posts];
const allPosts = (sample) => [...sample.page.picture.known.posts, ...postsOfIdea(sample)];
const postsAt = (some) => [...new Set(some.flatMap(({ posts }) => posts))];

/** A ball's meetings from one end: those `before` its first new post, and the `rest`. */
export function wayFrom(sample, from) {
  const all = meetings(sample, allPosts(sample), from);
  const at = all.findIndex(({ posts }) => posts.some((post) => !earlier(sample).includes(post)));
  return { before: all.slice(0, at), rest: at < 0 ? [] : all.slice(at) };
}

function passes(sample, ends, { posts, count }) {
  const before = ends.flatMap((from) => wayFrom(sample, from).before);
  return (
    count === posts.length && areSame(postsAt(before), posts) && before.every(({ how }) => how === "turn")
  );
}

/** Of the one ball that is drawn. */
function turnsLeft({ turns, isStarted }, sample) {
  const [from] = sample.page.picture.cannons;
  const { before, rest } = wayFrom(sample, from);
  const isTrue = isStarted === before.length > 0 && turns === rest.filter(({ how }) => how === "turn").length;
  return { isTrue, from, result: flightOf(sample, allPosts(sample), from).result };
}

/** The posts that do every job that the page tells of. A page that only asks says from which end. */
function postsForJobs(sample) {
  const { said, picture } = sample.page;
  const jobs = said.filter(({ id }) => /^way-in\.(newPostCould|postCould|couldAlso)$/.test(id));
  const doesJob = (post, cannon, how) =>
    [cannon, shotFrom(sample, cannon).result]
      .filter((from) => (picture.found.length > 0 ? from.includes("-") : picture.cannons.includes(from)))
      .map((from) => wayFrom(sample, from).rest[0])
      .some((next) => next?.how === (how === "other" ? "between" : how) && next.posts.includes(post));
  return postsOfIdea(sample).filter((post) =>
    jobs.every(({ values: { cannons, how } }) => cannons.every((cannon) => doesJob(post, cannon, how))),
  );
}

const onePostDoesAll = (_, sample) => postsForJobs(sample).length > 0;
const crossed = ({ page }) => page.picture.known.empties;
const keepsOff = (sample) =>
  crossed(sample).length > 0 && !crossed(sample).some((cell) => allPosts(sample).includes(cell));

export const checks = {
  startAt: ({ cannon }, sample) => shotFrom(sample, cannon) !== undefined,
  follow: (values, sample) => passes(sample, values.cannons, values),
  traceBack: (values, sample) =>
    shotFrom(sample, values.cannon).result === values.exitCannon &&
    passes(sample, [values.exitCannon], values),
  turnsToExit(values, sample) {
    const { isTrue, from, result } = turnsLeft(values, sample);
    return isTrue && result === values.exitCannon && shotFrom(sample, from).result === result;
  },
  turnsToCannon(values, sample) {
    const { isTrue, from, result } = turnsLeft(values, sample);
    return isTrue && shotFrom(sample, result).result === from;
  },
  turnsToStop(values, sample) {
    const { isTrue, from, result } = turnsLeft(values, sample);
    return isTrue && ["back", "hit"].includes(result) && shotFrom(sample, from).result === result;
  },
  meetsLater({ posts, count }, sample) {
    const met = postsAt(wayFrom(sample, sample.page.picture.cannons[0]).rest.slice(1));
    return (
      count === posts.length &&
      areSame(
        posts,
        met.filter((post) => earlier(sample).includes(post)),
      )
    );
  },
  newPostCould: onePostDoesAll,
  couldAlso: onePostDoesAll,
  postCould: ({ cell }, sample) =>
    areSame([cell], sample.page.picture.found) && postsForJobs(sample).includes(cell),
  needsMore: ({ count }, sample) => count === postsOfIdea(sample).length - 1,
  keepOff: ({ cells }, sample) => areSame(cells, crossed(sample)) && keepsOff(sample),
  keepOffShown: ({ count }, sample) => count === crossed(sample).length && keepsOff(sample),
  keepOffBriefly: (_, sample) => keepsOff(sample),
  askShared: ({ count }, sample) =>
    count === sample.page.said.flatMap(({ values }) => (values.how ? values.cannons : [])).length &&
    onePostDoesAll(null, sample),
  postTitle: ({ number, count }, sample) =>
    count === postsOfIdea(sample).length && number === sample.page.picture.supposed.posts.length + 1,
};
