import { cannonsOf, pointOfCell } from "../../../src/fireball/geometry.ts";
import { bitsOf, chanceOfResult, flightOf, mostBitsOf, SLACK, wasFired } from "../shots.ts";

const isTheShot = ({ number, cannon }, { view, shot }) =>
  number === view.shots.length + 1 && cannon === shot.cannon;
const promiseOf = (sample) => bitsOf(sample, sample.shot.cannon);
const laneOf = (view, cannon) => flightOf(view, [], cannon).path.map(pointOfCell);
const areNeighbours = (one, other) =>
  Math.abs(one.column - other.column) + Math.abs(one.row - other.row) === 1;

/** The cannons of the lanes next to this one's. Each lane has two. */
const besides = (view, cannon) =>
  cannonsOf(view.size).filter((other) =>
    laneOf(view, other).every(
      (point) => laneOf(view, cannon).filter((own) => areNeighbours(own, point)).length === 1,
    ),
  );

export const checks = {
  alongTheEdge: (values, sample) =>
    isTheShot(values, sample) && besides(sample.view, values.cannon).length === 2,
  besideStraightBall: (values, sample) =>
    isTheShot(values, sample) &&
    wasFired(sample.view, values.earlierCannon, flightOf(sample.view, [], values.earlierCannon).result) &&
    besides(sample.view, values.earlierCannon).includes(values.cannon),
  luckAnyway: (_, sample) => -Math.log2(chanceOfResult(sample, sample.shot)) > promiseOf(sample) - SLACK,
  betterBet: ({ cannon }, sample) => bitsOf(sample, cannon) > promiseOf(sample),
  missedAt: (values, sample) =>
    isTheShot(values, sample) && bitsOf(sample, values.betterCannon) > promiseOf(sample),
  keptAt: (values, sample) =>
    isTheShot(values, sample) && promiseOf(sample) >= 0.85 * mostBitsOf(sample) - SLACK,
};
