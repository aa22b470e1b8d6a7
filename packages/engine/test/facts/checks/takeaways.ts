import { cannonsOf, cellsOf } from "../../../src/fireball/geometry.ts";
import { areSame, fitting, holds } from "../layouts.ts";
import { bitsOf, flightOf, isBest, isCertain, isSettled, named, resultOf, saidOn } from "../shots.ts";

const after = (count, { view }) => ({ view, layouts: fitting(view, view.shots.slice(0, count)) });
const isProved = (_, sample) => isSettled(sample);
const wins = (view, layout) =>
  cannonsOf(view.size).every(
    (cannon) => resultOf(view, layout, cannon) === flightOf(view, view.marks.post, cannon).result,
  );

export const checks = {
  leftOneAnswer: isProved,
  provedPosts: ({ posts }, sample) =>
    areSame(
      posts,
      cellsOf(sample.view.size).filter((cell) => isCertain(sample, { posts: [cell] })),
    ),
  couldBeMore: (_, { page, layouts }) =>
    layouts.some(({ length }) => length > saidOn(page, "takeaways.provedPosts").count),
  goodNextShot: ({ cannon }, sample) => sample.view.shotsLeft !== 0 && isBest(sample, cannon),
  goodExtraShot: ({ cannon }, sample) => sample.view.shotsLeft === 0 && isBest(sample, cannon),
  rightButUnsure: ({ count }, sample) =>
    sample.view.ending === "solved" && count === sample.layouts.length - 1 && !isSettled(sample),
  rightButRoom: (_, { view, layouts }) =>
    view.ending === "solved" &&
    layouts.some(
      (layout) =>
        layout.length === view.marks.post.length + 1 &&
        holds(layout, { posts: view.marks.post }) &&
        !wins(view, layout),
    ),
  wouldMakeSure: ({ cannon }, sample) => bitsOf(sample, cannon) > 0,
  couldHaveSaved: ({ number, count }, sample) =>
    number + count === sample.view.shots.length &&
    isSettled(after(number, sample)) &&
    !isSettled(after(number - 1, sample)),
  proved: isProved,
  layoutsAtEnd: ({ count }, { layouts }) => count === layouts.length,
  throughAnswer: (values, { view }) =>
    flightOf(view, view.marks.post, values.cannon).result === named(values),
  stepsFindAll: (_, sample) =>
    areSame(sample.found, sample.view.revealed.posts) && isCertain(sample, { posts: sample.found }),
  stepsFindSome: ({ found, count }, sample) =>
    found === sample.found.length &&
    count === sample.view.revealed.posts.length &&
    isCertain(sample, { posts: sample.found }),
};
