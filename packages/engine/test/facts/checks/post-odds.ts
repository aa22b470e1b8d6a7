import { range } from "../../../src/core/numbers.ts";
import { say } from "../../../src/core/words.ts";
import { cellsOf } from "../../../src/fireball/geometry.ts";
import { findOdds } from "../../../src/fireball/hints/odds.ts";
import { Meter } from "../../../src/fireball/solver/meter.ts";
import { chanceThat, withoutTwins } from "../../brute-force.ts";
import { fire, fireballView } from "../../games.ts";
import { areSame, fitting } from "../layouts.ts";
import { puzzleFor } from "../review-samples.ts";
import { begunGame, samplesOf } from "../samples.ts";
import { chanceOfPosts, isRounded, SLACK } from "../shots.ts";

const isCount = ({ count }, { layouts }) => count === layouts.length;
const fairOf = ({ view, layouts }) => ({ view, layouts: withoutTwins(view, layouts) });
const countsOf = (sample) => [...new Set(fairOf(sample).layouts.map(({ length }) => length))];
const areNumbersOf = ({ cells, layouts }, sample) =>
  cellsOf(sample.view.size).every(
    (cell) => Math.abs(cells[cell] / layouts - chanceOfPosts(sample, [cell])) < SLACK,
  );

export const checks = {
  layoutsFit: isCount,
  someOfAllFit: (values, sample) =>
    isCount(values, sample) && values.total === fitting(sample.view, []).length,
  fairOnes: (values, sample) => isCount(values, fairOf(sample)) && values.count < sample.layouts.length,
  inPlainSight: (_, { view, page }) => areNumbersOf(page, { view, layouts: [view.revealed.posts] }),
  byShotsAlone: isCount,
  numbersAreShares: (_, sample) => areNumbersOf(sample.page, sample),
  fewerCountMore(_, { view }) {
    const all = fitting(view, []);
    const chances = range(view.postCount.min, view.postCount.max)
      .map((count) => all.find(({ length }) => length === count))
      .map((one) => chanceThat(view, all, (layout) => layout === one));
    return chances.slice(1).every((chance, at) => chance < chances[at]);
  },
  numbersAreChances: (_, sample) => areNumbersOf(sample.page, fairOf(sample)),
  countIsKnown: ({ count }, sample) => areSame(countsOf(sample), [count]),
  countIsOpen({ countChoices }, sample) {
    const choices = sample.page.said.filter(({ id }) => id === "post-odds.countWithChance");
    return (
      areSame(countChoices, choices.map(say)) &&
      areSame(
        countsOf(sample),
        choices.map(({ values }) => values.count),
      )
    );
  },
  countWithChance({ count, percent }, sample) {
    const real = 100 * chanceThat(sample.view, fairOf(sample).layouts, ({ length }) => length === count);
    return { "<1": real < 1, ">99": real > 99 }[percent] ?? isRounded(percent, real);
  },
};

function* odds() {
  for (const seed of range(1, 90)) {
    const [dealt, begun] = [puzzleFor(seed), begunGame(seed).view];
    const hasNoTwin = withoutTwins(begun, fitting(begun)).some((layout) => areSame(layout, dealt.posts));
    const puzzle = {
      ...dealt,
      isFair: hasNoTwin && seed % 5 > 0,
      ...(seed % 7 === 0 && { kind: "tutorial" }),
    };
    const view = fireballView(puzzle, ...begun.shots.map(({ cannon }) => fire(cannon)));
    yield* samplesOf(view, [findOdds(view, new Meter())]);
  }
}

export const samples = [odds];
