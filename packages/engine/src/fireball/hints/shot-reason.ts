// What a cannon is good for, as facts that can be drawn on the board and checked.

import { sum } from "../../core/numbers.ts";
import type { Flight, Shot } from "../flight.ts";
import { isExit } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import { cellsOf, facesColumn, pointOfCannon, sideOf } from "../geometry.ts";
import type { PicturePath } from "../pictures/picture.ts";
import { pathThrough } from "../pictures/picture.ts";
import { endsOf } from "../shots.ts";
import type { Counts, Forecast, Position } from "../solver/count.ts";
import { chanceOf } from "../solver/forecasts.ts";
import { spotOf } from "../solver/lines.ts";
import type { Meter } from "../solver/meter.ts";
import { cluesOf } from "../solver/search.ts";
import { weighed } from "../solver/weights.ts";
import { findLayout } from "../solver/witness.ts";
import type { FireballView } from "../view.ts";
import { theoryField } from "../view.ts";
import { hidingPlaces } from "./hiding-places.ts";
import { postsMet, someLayout } from "./hint-parts.ts";
import { LIKELY } from "./likelihood.ts";

export type MarkedPosition = Position & Pick<FireballView, "marks">;

/** The ball's path in one layout that fits, and the posts on its way that the other layout lacks. */
export interface PossibleAnswer {
  readonly path: PicturePath;
  readonly ownPosts: readonly Cell[];
}

/** Each path holds just the posts that it meets. */
export type ShotReason =
  /** In fog: the marks explain every shot, but one more post could stand on any of the `places`. */
  | {
      readonly kind: "hiding";
      readonly path: PicturePath;
      readonly posts: readonly Cell[];
      readonly places: readonly Cell[];
      /** The places where a post would change this ball's result. */
      readonly checked: readonly Cell[];
    }
  | { readonly kind: "maybe"; readonly maybe: Cell; readonly path: PicturePath }
  | { readonly kind: "two-answers"; readonly answers: readonly [PossibleAnswer, PossibleAnswer] }
  /** The ball of the next cannon did not get through. One post could have stopped it, and would turn this one. */
  | {
      readonly kind: "next-door";
      readonly stopped: PicturePath;
      readonly path: PicturePath;
    }
  | {
      readonly kind:
        | "first-shot"
        | "inside-edge"
        | "new-lanes"
        | "open-cells"
        | "past-post"
        | "past-likely-post";
      readonly path: PicturePath;
      /** Cells that may hold a post, where one would change the path. */
      readonly watched: readonly Cell[];
    };

/** Two results are worth telling as two answers if they cover this share of the layouts. */
const MOST_OF_THEM = 0.75;
const MOST_POSTS_NAMED = 2;
/** A shot is no test of a maybe if the result that the maybe calls for is rarer than this. */
const FAIR_CHANCE = 0.25;
/** A cell with less than this part of the average chance is as good as cleared. */
const NEARLY_CLEARED = 0.4;

/** The path through `posts`, with only those that it meets. */
export function pathMeeting(board: Position, posts: readonly Cell[], cannon: Cannon): PicturePath {
  return pathThrough(board, postsMet({ rules: board.rules, size: board.size, posts }, cannon), cannon);
}

function isSameFlight(one: Flight, other: Flight): boolean {
  return one.result === other.result && one.path.join() === other.path.join();
}

function isChangedBy(board: Position, path: PicturePath, post: Cell): boolean {
  return !isSameFlight(path, pathThrough(board, [...path.posts, post], path.cannon));
}

function withShot(position: Position, { cannon, result }: Shot): Position {
  return { ...position, shots: [...position.shots, { cannon, result }] };
}

function laneOf(size: number, cannon: Cannon): number {
  const { column, row } = pointOfCannon(size, cannon);
  return facesColumn(sideOf(cannon)) ? column : row;
}

function searchForMore(position: MarkedPosition, cannon: Cannon): ShotReason | null {
  const { posts } = theoryField(position);
  const path = pathMeeting(position, posts, cannon);
  const places = hidingPlaces(position, posts);
  const checked = places.filter(
    (cell) => pathThrough(position, [...posts, cell], cannon).result !== path.result,
  );
  return checked.length > 0 ? { kind: "hiding", path, posts, places, checked } : null;
}

function testOfMaybe(position: MarkedPosition, weights: Counts, forecast: Forecast): ShotReason | null {
  const { cannon } = forecast;
  const path = pathMeeting(position, theoryField(position).posts, cannon);
  const maybe = path.posts.find((post) => {
    const others = path.posts.filter((other) => other !== post);
    const layouts = weights.cells[post] ?? 0;
    return (
      position.marks.maybe.includes(post) &&
      layouts > 0 &&
      layouts < weights.layouts &&
      pathThrough(position, others, cannon).result !== path.result
    );
  });
  return maybe && chanceOf(forecast, path.result) >= FAIR_CHANCE ? { kind: "maybe", maybe, path } : null;
}

function twoAnswers(
  position: Position,
  weights: Counts,
  { cannon, results }: Forecast,
  meter: Meter,
): ShotReason | null {
  const likeliest = results.slice(0, 2);
  if (sum(likeliest.map(({ weight, layouts }) => weight ?? layouts)) < MOST_OF_THEM * weights.layouts)
    return null;
  const [one, other] = likeliest.map(({ result }) =>
    someLayout(withShot(position, { cannon, result }), meter),
  );
  if (!one || !other) return null;
  const answerOf = (layout: Cell[], rival: Cell[]): PossibleAnswer => {
    const path = pathMeeting(position, layout, cannon);
    return { path, ownPosts: path.posts.filter((post) => !rival.includes(post)) };
  };
  const [first, second] = [answerOf(one, other), answerOf(other, one)];
  const named = Math.max(first.ownPosts.length, second.ownPosts.length);
  if (named === 0 || named > MOST_POSTS_NAMED) return null;
  return { kind: "two-answers", answers: first.ownPosts.length > 0 ? [first, second] : [second, first] };
}

function nextDoor(
  position: Position,
  weights: Counts,
  likely: readonly Cell[],
  cannon: Cannon,
  meter: Meter,
): ShotReason | null {
  const { size, shots } = position;
  const neighbour = shots.findLast(
    (shot) =>
      !isExit(shot.result) &&
      sideOf(shot.cannon) === sideOf(cannon) &&
      Math.abs(laneOf(size, shot.cannon) - laneOf(size, cannon)) === 1 &&
      pathThrough(position, likely, shot.cannon).result !== shot.result,
  );
  if (neighbour === undefined) return null;
  const lane = pathThrough(position, [], neighbour.cannon).path;
  // A post in the middle of the lane makes the clearest picture. One at its mouth would turn nothing.
  const middle = Math.floor(size / 2);
  for (const post of [...lane.slice(middle), ...lane.slice(1, middle).reverse()]) {
    if (weights.cells[post] === 0) continue;
    const [stopped, path] = [
      pathThrough(position, [post], neighbour.cannon),
      pathThrough(position, [post], cannon),
    ];
    if (stopped.result !== neighbour.result) continue;
    const inTheWay = cellsOf(size).filter(
      (cell) => isChangedBy(position, stopped, cell) || isChangedBy(position, path, cell),
    );
    const assumed = { spot: spotOf(post), hasPost: true };
    if (findLayout(position, cluesOf(size, shots), meter, assumed, inTheWay.map(spotOf)) !== null)
      return { kind: "next-door", stopped, path };
  }
  return null;
}

function watchedCells(position: Position, { layouts, cells }: Counts, path: PicturePath): Cell[] {
  const open = cellsOf(position.size).filter((cell) => cells[cell] !== 0 && cells[cell] !== layouts);
  const average = sum(open.map((cell) => cells[cell] ?? 0)) / open.length;
  const watched = open.filter((cell) => isChangedBy(position, path, cell));
  const wideOpen = watched.filter((cell) => (cells[cell] ?? 0) >= NEARLY_CLEARED * average);
  return wideOpen.length > 0 ? wideOpen : watched;
}

function kindOfLanes(
  { size, shots }: Position,
  cannon: Cannon,
): "first-shot" | "inside-edge" | "new-lanes" | "open-cells" {
  const lane = laneOf(size, cannon);
  const fromEdge = Math.min(lane, size - 1 - lane);
  if (fromEdge === 0) return "open-cells";
  if (shots.length === 0) return "first-shot";
  const isUsed = endsOf(shots).some(
    (end) =>
      facesColumn(sideOf(end)) === facesColumn(sideOf(cannon)) && Math.abs(laneOf(size, end) - lane) <= 1,
  );
  if (isUsed) return "open-cells";
  return fromEdge === 1 ? "inside-edge" : "new-lanes";
}

function sweep(position: Position, weights: Counts, likely: readonly Cell[], cannon: Cannon): ShotReason {
  const isCertain = (post: Cell): boolean => weights.cells[post] === weights.layouts;
  const path = pathMeeting(position, likely, cannon);
  const watched = watchedCells(position, weights, path);
  if (path.posts.length === 0) return { kind: kindOfLanes(position, cannon), path, watched };
  if (path.posts.every(isCertain)) return { kind: "past-post", path, watched };
  return watched.length > 0
    ? { kind: "past-likely-post", path, watched }
    : sweep(position, weights, likely.filter(isCertain), cannon);
}

/** For a cannon whose result is not certain. A choice from the book has no forecast. */
export function findShotReason(
  position: MarkedPosition,
  counts: Counts,
  cannon: Cannon,
  forecast: Forecast | null,
  meter: Meter,
): ShotReason {
  const weights = weighed(counts);
  const likely = cellsOf(position.size).filter(
    (cell) => (weights.cells[cell] ?? 0) >= LIKELY * weights.layouts,
  );
  return (
    searchForMore(position, cannon) ??
    (forecast &&
      (testOfMaybe(position, weights, forecast) ?? twoAnswers(position, weights, forecast, meter))) ??
    nextDoor(position, weights, likely, cannon, meter) ??
    sweep(position, weights, likely, cannon)
  );
}
