import { cellsOf } from "../../../src/fireball/geometry.ts";
import { areSame, holds } from "../layouts.ts";
import { flightOf, isCertain, isLayout, saidOn } from "../shots.ts";

const answerOf = ({ view }) => view.revealed.posts;
const withOneMore = (sample) =>
  cellsOf(sample.view.size)
    .filter((cell) => !answerOf(sample).includes(cell))
    .map((cell) => [...answerOf(sample), cell]);

export const checks = {
  everyPost: ({ posts }, sample) => areSame(posts, answerOf(sample)) && areSame(posts, sample.found),
  noShortReason: ({ posts }, sample) =>
    holds(answerOf(sample), { posts }) && holds(sample.found, { empties: posts }),
  takesCounting: (_, sample) => isCertain(sample, saidOn(sample.page, "walkthrough.noShortReason")),
  notSettled: ({ posts }, sample) =>
    holds(answerOf(sample), { posts }) && posts.every((post) => !isCertain(sample, { posts: [post] })),
  roomForOneMore: (_, sample) => withOneMore(sample).some((posts) => isLayout(sample, posts)),
  othersFit: (_, { layouts }) => layouts.length > 1,
  noRoom: (_, sample) =>
    withOneMore(sample).every((posts) =>
      sample.view.shots.some(({ cannon, result }) => flightOf(sample.view, posts, cannon).result !== result),
    ),
  layoutsFit: ({ count }, { layouts }) => count === layouts.length,
};
