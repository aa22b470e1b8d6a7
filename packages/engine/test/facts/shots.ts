// What trying every layout shows about a sample's shots, marks and chances.

import { fieldOf, fly } from "../../src/fireball/flight.ts";
import { cannonsOf } from "../../src/fireball/geometry.ts";
import { chanceThat } from "../brute-force.ts";
import { areSame, holds } from "./layouts.ts";

export const flightOf = (board, posts, cannon) => fly(fieldOf(board, posts), cannon);

/** By layout. `fitting` gives the same array for a layout each time. */
const results = new WeakMap();

export function resultOf(view, layout, cannon) {
  if (!results.has(layout)) results.set(layout, {});
  const known = results.get(layout);
  known[cannon] ??= flightOf(view, layout, cannon).result;
  return known[cannon];
}

/** The result that a message's values name. */
export const named = ({ result, exitCannon }) => (result === "other" ? exitCannon : result);

/** The values of another message on the same page. */
export const saidOn = (page, id) => page.said.find((message) => message.id === id)?.values;

export const wasFired = ({ shots }, cannon, result) =>
  shots.some((shot) => shot.cannon === cannon && shot.result === result);

export const theoryOf = ({ marks }) => [...marks.post, ...marks.maybe];

export const isLayout = ({ layouts }, posts) => layouts.some((layout) => areSame(layout, posts));

export const isCertain = ({ layouts }, cells) => layouts.every((layout) => holds(layout, cells));

export const chanceOfPosts = ({ view, layouts }, posts) =>
  chanceThat(view, layouts, (layout) => holds(layout, { posts }));

export const chanceOfResult = ({ view, layouts }, { cannon, result }) =>
  chanceThat(view, layouts, (layout) => resultOf(view, layout, cannon) === result);

export const resultsOf = ({ view, layouts }, cannon) => [
  ...new Set(layouts.map((layout) => resultOf(view, layout, cannon))),
];

export const isSettled = (sample) =>
  cannonsOf(sample.view.size).every((cannon) => resultsOf(sample, cannon).length === 1);

export const bitsOf = (sample, cannon) =>
  resultsOf(sample, cannon)
    .map((result) => chanceOfResult(sample, { cannon, result }))
    .reduce((bits, chance) => bits - chance * Math.log2(chance), 0);

const mostBits = new WeakMap();

export function mostBitsOf(sample) {
  if (!mostBits.has(sample.layouts))
    mostBits.set(
      sample.layouts,
      Math.max(...cannonsOf(sample.view.size).map((cannon) => bitsOf(sample, cannon))),
    );
  return mostBits.get(sample.layouts);
}

/** Sums of chances differ by less than this from one order of adding to another. */
export const SLACK = 1e-9;

export const isBest = (sample, cannon) => bitsOf(sample, cannon) >= mostBitsOf(sample) - SLACK;

/** Whether a written number is `value`, as far as its decimals go. */
export const isRounded = (written, value) =>
  Math.abs(Number(written) - value) <= 0.5 / 10 ** (written.split(".")[1]?.length ?? 0) + SLACK;

export const isSameFlight = (one, other) => one.result === other.result && `${one.path}` === `${other.path}`;

/** Whether the ball enters a cell beside the post, or is stopped by it before it enters. */
export function meets(view, posts, cannon, post) {
  const isBeside = (cell) =>
    Math.abs(cell.charCodeAt(0) - post.charCodeAt(0)) <= 1 && Math.abs(cell.slice(1) - post.slice(1)) <= 1;
  const { path } = flightOf(view, posts, cannon);
  return path.length > 0 ? path.some(isBeside) : flightOf(view, [post], cannon).path.length === 0;
}
