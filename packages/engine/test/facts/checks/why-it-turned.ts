import { range } from "../../../src/core/numbers.ts";
import { cannonsOf } from "../../../src/fireball/geometry.ts";
import { whyItTurned } from "../../../src/fireball/why-it-turned.ts";
import { areSame } from "../layouts.ts";
import { meetings } from "../on-the-page.ts";
import { puzzleFor } from "../review-samples.ts";

const metIn = (sample) => meetings(sample, sample.view.posts, sample.cannon);

function endsAt(how, posts, sample) {
  const last = metIn(sample).at(-1);
  return last.how === how && areSame(last.posts, posts);
}

export const checks = {
  straight: (_, sample) => metIn(sample).length === 0,
  turned: ({ posts }, sample) =>
    `${posts}` === `${[...new Set(metIn(sample).flatMap((met) => (met.how === "turn" ? met.posts : [])))]}`,
  headOn: ({ cell, isAbsorbed }, sample) =>
    endsAt("ahead", [cell], sample) && isAbsorbed === (sample.view.rules === "black-box"),
  between: ({ posts }, sample) => endsAt("between", posts, sample),
  atTheEdge: ({ posts }, sample) => endsAt("edge", posts, sample),
};

function* everyBall() {
  for (const view of range(1, 100).map((seed) => puzzleFor(seed)))
    for (const cannon of cannonsOf(view.size))
      yield { view, cannon, page: { said: whyItTurned(view, cannon) } };
}

export const samples = [everyBall];
