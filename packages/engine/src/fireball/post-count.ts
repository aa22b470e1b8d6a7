// What a player is told about the number of posts: the number itself, or in fog only a range.

import { range } from "../core/numbers.ts";
import type { Field } from "./flight.ts";

export interface PostRange {
  readonly min: number;
  readonly max: number;
  /** How often the dealer draws each number, from `min` to `max`. */
  readonly weights: readonly number[];
}

export type PostCount = number | PostRange;

/** A range with equal weights, or the number itself if both ends are the same. */
export function postsBetween(min: number, max: number): PostCount {
  return min === max ? min : { min, max, weights: range(min, max).map(() => 1) };
}

export function isRange(postCount: PostCount): postCount is PostRange {
  return typeof postCount !== "number";
}

export function fewestPosts(postCount: PostCount): number {
  return isRange(postCount) ? postCount.min : postCount;
}

export function mostPosts(postCount: PostCount): number {
  return isRange(postCount) ? postCount.max : postCount;
}

/** Every number of posts that there may be, fewest first. */
export function eachPostCount(postCount: PostCount): number[] {
  return range(fewestPosts(postCount), mostPosts(postCount));
}

export function allowsPosts(postCount: PostCount, count: number): boolean {
  return count >= fewestPosts(postCount) && count <= mostPosts(postCount);
}

/** How often the dealer draws `count`, compared with the other numbers. */
export function weightOfCount(postCount: PostCount, count: number): number {
  return isRange(postCount) ? (postCount.weights[count - postCount.min] ?? 0) : Number(count === postCount);
}

/** As it is typed: "4" or "3-6". */
export function writePostCount(postCount: PostCount): string {
  return isRange(postCount) ? `${postCount.min}-${postCount.max}` : `${postCount}`;
}

/** Differs whenever the numbers or their weights do. */
export function postCountKey(postCount: PostCount): string {
  return [writePostCount(postCount), ...(isRange(postCount) ? postCount.weights : [])].join(":");
}

export function isSamePostCount(one: PostCount, other: PostCount): boolean {
  return postCountKey(one) === postCountKey(other);
}

/** A layout, with the range that its player is told if the number of posts is hidden. */
export interface HiddenField extends Field {
  readonly postRange?: PostRange;
}

/** What a puzzle's player is told. */
export function postCountOf({ posts, postRange }: HiddenField): PostCount {
  return postRange ?? posts.length;
}

/** The part of a puzzle that keeps a setting's range. */
export function rangeOf(postCount: PostCount): Pick<HiddenField, "postRange"> {
  return isRange(postCount) ? { postRange: postCount } : {};
}

/** The same with the highest number left out, which is far less work for the solver. Null if no post would be left. */
export function oneFewerAtMost(postCount: PostCount): PostCount | null {
  const [min, max] = [fewestPosts(postCount), mostPosts(postCount) - 1];
  if (max === 0) return null;
  return isRange(postCount) && max > min ? { min, max, weights: postCount.weights.slice(0, -1) } : max;
}
