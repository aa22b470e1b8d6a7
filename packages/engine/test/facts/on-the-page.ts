// What "this ball" and "these posts" mean on a sample's page, and what a ball meets.

import { fieldOf, fits, fly, isExit } from "../../src/fireball/flight.ts";
import { cellAt, isOnBoard, pointOfCannon } from "../../src/fireball/geometry.ts";

export const shotFrom = ({ view }, cannon) => view.shots.find((shot) => shot.cannon === cannon);

/** The shots that the picture points at. */
export const shotsShown = (sample) =>
  sample.page.picture.cannons.flatMap((cannon) => shotFrom(sample, cannon) ?? []);

/** The new posts of the idea whose pages these are. Its last page shows them all. */
export function postsOfIdea({ page, later }) {
  const { supposed, found } = (later.at(-1) ?? page).picture;
  return [...supposed.posts, ...found];
}

export const flightOf = ({ view }, posts, cannon) => fly(fieldOf(view, posts), cannon);

export const explains = (sample, posts, shots) =>
  shots.every((shot) => fits(fieldOf(sample.view, posts), shot));

/** The result that a message's values tell. */
export const resultIn = ({ result, exitCannon }) => (result === "other" ? exitCannon : result);

export const isTold = (values, { result }) =>
  resultIn(values) === result && isExit(result) === (values.result === "other");

/** The check of a message that points at the picture, from that of its twin and the values that the picture gives. */
export const shown = (check, valuesOf) => (values, sample) =>
  check({ ...valuesOf(sample), ...values }, sample);

/** Each meeting of a ball with one or two `posts`, until it is stopped or comes out: `at` which cell, and `how`. */
export function meetings({ view: { size, mirrors = {} } }, posts, cannon) {
  const met = [];
  const cellOf = (column, row) => (isOnBoard(size, { column, row }) ? cellAt({ column, row }) : null);
  const postAt = (column, row) => posts.filter((post) => post === cellOf(column, row));
  const inward = (at) => Number(at < 0) - Number(at >= size);
  let { column, row } = pointOfCannon(size, cannon);
  let [across, down] = [inward(column), inward(row)];
  do {
    const at = cellOf(column, row);
    const ahead = postAt(column + across, row + down);
    const left = postAt(column + across + down, row + down - across);
    const beside = [...left, ...postAt(column + across - down, row + down + across)];
    if (ahead.length > 0) return [...met, { at, posts: ahead, how: "ahead" }];
    if (beside.length > 0 && at === null) return [{ at, posts: beside, how: "edge" }];
    if (beside.length > 1) return [...met, { at, posts: beside, how: "between" }];
    if (beside.length === 0) {
      [column, row] = [column + across, row + down];
      const slant = mirrors[cellOf(column, row)];
      if (slant) [across, down] = slant === "/" ? [-down, -across] : [down, across];
    } else {
      met.push({ at, posts: beside, how: "turn" });
      [across, down] = left.length > 0 ? [-down, across] : [down, -across];
    }
  } while (cellOf(column, row) !== null);
  return met;
}
