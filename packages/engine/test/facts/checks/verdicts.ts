import { reviewSamples } from "../review-samples.ts";
import {
  bitsOf,
  chanceOfResult,
  flightOf,
  isBest,
  isRounded,
  isSettled,
  mostBitsOf,
  named,
  resultOf,
  SLACK,
  theoryOf,
} from "../shots.ts";

const promiseOf = (sample) => bitsOf(sample, sample.shot.cannon);
const shareOf = (sample) => promiseOf(sample) / mostBitsOf(sample);
const chanceOf = (sample) => chanceOfResult(sample, sample.shot);
const gainOf = (sample) => -Math.log2(chanceOf(sample));
const byMarks = ({ view, shot }) => flightOf(view, theoryOf(view), shot.cannon).result;

export const checks = {
  shotTitle: (values, { view, shot }) =>
    values.number === view.shots.length + 1 && values.cannon === shot.cannon && named(values) === shot.result,
  strong: (_, sample) => shareOf(sample) >= 0.85 - SLACK,
  fair: (_, sample) => shareOf(sample) >= 0.5 - SLACK && shareOf(sample) < 0.85 + SLACK,
  weak: (_, sample) => shareOf(sample) < 0.5 + SLACK,
  spare: (_, sample) => isSettled(sample),
  testOfMarks: (values, sample) => theoryOf(sample.view).length > 0 && byMarks(sample) === named(values),
  marksHeld: (_, sample) => byMarks(sample) === sample.shot.result,
  marksFailed: (values, sample) =>
    named(values) === sample.shot.result && byMarks(sample) !== sample.shot.result,
  testOfLikeliest: (_, sample) => chanceOf(sample) > 0.5,
  easyToGuess: (_, sample) => chanceOf(sample) >= 0.9 - SLACK,
  better: ({ cannon }, sample) => bitsOf(sample, cannon) > promiseOf(sample),
  betterBet: ({ cannon }, sample) => bitsOf(sample, cannon) > promiseOf(sample),
  luckyResult: ({ isWeak }, sample) =>
    shareOf(sample) < (isWeak ? 0.5 : 0.85) + SLACK && gainOf(sample) > promiseOf(sample) - SLACK,
  cracked: (_, { view, layouts, shot }) =>
    layouts.length > 1 &&
    layouts.filter((layout) => resultOf(view, layout, shot.cannon) === shot.result).length === 1,
  layoutsLeft: ({ count, before }, { view, layouts, shot }) =>
    before === layouts.length &&
    count === layouts.filter((layout) => resultOf(view, layout, shot.cannon) === shot.result).length,
  promisedAndGave: ({ promised, gave }, sample) =>
    isRounded(promised, promiseOf(sample)) && isRounded(gave, gainOf(sample)),
  bestPromised: ({ cannon, bits }, sample) =>
    isBest(sample, cannon) && isRounded(bits, bitsOf(sample, cannon)),
  wasBest: (_, sample) => isBest(sample, sample.shot.cannon),
  lucky: (_, sample) => gainOf(sample) - promiseOf(sample) >= 1.5 - SLACK,
  unlucky: (_, sample) => promiseOf(sample) - gainOf(sample) >= 1.5 - SLACK,
};

export const samples = [reviewSamples];
