// What a page says about an idea, as data that can be checked. Each claim becomes one sentence.

import { contradicted, type Shot, turnsOf } from "../flight.ts";
import { type Cell, pointOfCell } from "../geometry.ts";
import { mostPosts } from "../post-count.ts";
import { ruledOutFor } from "./find.ts";
import { type Idea, type IdeaPath, isDetour, jobsOf, type Shortcut, type Stop, stopOf } from "./idea.ts";

/** `post` is the one simplest route of `shot`, and with it `others` go wrong. */
export interface Temptation {
  readonly kind: "tempting";
  readonly post: Cell;
  readonly shot: Shot;
  readonly others: readonly Shot[];
}

export type Claim =
  /** Where the one ball ended, and for a U-turn or a zigzag, on which side. */
  | { readonly kind: "result"; readonly shot: Shot }
  /** It needs no new post, and meets none at all or some that are found. */
  | { readonly kind: "clear-lanes" | "no-new-post" }
  /** It turns once, at `corner`, and the post is diagonally past that. */
  | { readonly kind: "one-turn"; readonly corner: Cell }
  /** It turns twice, and a post that is found makes one of the turns or none. */
  | { readonly kind: "two-turns"; readonly found: Cell | null }
  /** It meets these posts that are found, but they do not give its result. */
  | { readonly kind: "steered"; readonly by: readonly Cell[] }
  | { readonly kind: "many-turns"; readonly turns: number }
  | { readonly kind: "stopped"; readonly stop: Stop }
  /** Every rival that is as simple, and does not use the shortcut, has a post on one of these cells, which are taken as empty. */
  | {
      readonly kind: "ruled-out";
      readonly cells: readonly Cell[];
      /** Whether a post on any of them would spoil another shot, which the posts found so far explain. */
      readonly wouldSpoil: boolean;
    }
  /** These shots are not explained yet. `isShort` if they outnumber the most posts that can be left, which the idea uses up. */
  | { readonly kind: "all-need"; readonly shots: readonly Shot[]; readonly isShort: boolean }
  /** These shots need no new post, but meet this one and keep their results. */
  | { readonly kind: "also-meets"; readonly shots: readonly Shot[]; readonly post: Cell }
  | Temptation
  /** Any explanation with the tempting post has more new posts than the idea. `isShort` if no more are left. */
  | { readonly kind: "costly"; readonly post: Cell; readonly isShort: boolean }
  /** The new posts explain every shot, and `jobs` of the balls meet `post`. */
  | { readonly kind: "shared"; readonly post: Cell; readonly jobs: number }
  /** `post` alone would explain the shot, but then `spoils` would go wrong. */
  | ({ readonly kind: "shortcut" } & Shortcut)
  /** The shot has other routes with no more posts, and each breaks a shot when it stands with the others' posts. */
  | { readonly kind: "clash"; readonly shot: Shot }
  /** The new posts explain every shot. */
  | { readonly kind: "simplest" };

function cornerOf({ path, meets }: IdeaPath): Cell {
  const { column, row } = pointOfCell(meets[0] as Cell);
  return path.find((cell) => {
    const point = pointOfCell(cell);
    return Math.abs(point.column - column) === 1 && Math.abs(point.row - row) === 1;
  }) as Cell;
}

function claimsOfOne({ name, position, taken, shortcut }: Idea, path: IdeaPath): Claim[] {
  const found = path.meets.filter((post) => taken.posts.includes(post));
  const result: Claim = { kind: "result", shot: path };
  if (name === "straight-through") return [result, { kind: "clear-lanes" }];
  if (name === "already-explained") return [result, { kind: "no-new-post" }];
  if (name === "corner") return [result, { kind: "one-turn", corner: cornerOf(path) }];
  if (name === "u-turn" || name === "zigzag") return [result, { kind: "two-turns", found: found[0] ?? null }];
  const turns: Claim = { kind: "many-turns", turns: turnsOf(position.size, path) };
  if (shortcut !== null) return [{ kind: "shortcut", ...shortcut }, turns];
  if (name !== "long-way") return [result, { kind: "stopped", stop: stopOf(position.size, path) }];
  return found.length > 0 ? [result, { kind: "steered", by: found }, turns] : [result, turns];
}

export function temptationOf({ position, taken, shots, posts, paths }: Idea): Temptation | null {
  for (const shot of paths) {
    const [post, ...more] = shot.alone.flat();
    if (post === undefined || more.length > 0 || posts.includes(post)) continue;
    const others = contradicted({ ...position, posts: [...taken.posts, post] }, shots);
    return { kind: "tempting", post, shot, others };
  }
  return null;
}

const usesUpPosts = ({ position, taken, posts }: Idea): boolean =>
  mostPosts(position.postCount) - taken.posts.length === posts.length;

/** What the page on where to look says of the post that a player would try first, if one stands out. */
export function claimsOfLook(idea: Idea): Claim[] {
  if (idea.shortcut !== null) return [{ kind: "shortcut", ...idea.shortcut }];
  const temptation = temptationOf(idea);
  if (temptation === null) return [];
  return [temptation, { kind: "costly", post: temptation.post, isShort: usesUpPosts(idea) }];
}

function claimsOfShared(idea: Idea, jobs: number, followsLook: boolean): Claim[] {
  const { posts, paths } = idea;
  const post = posts.find((cell) => jobsOf(paths, cell).length === jobs) as Cell;
  const shared: Claim = { kind: "shared", post, jobs };
  const temptation = temptationOf(idea);
  if (temptation !== null && !followsLook) return [temptation, shared];

  const needy = paths.filter(({ alone }) => alone.flat().length > 0);
  const bystanders = jobsOf(paths, post).filter((path) => !needy.includes(path));
  const aside: Claim[] = bystanders.length > 0 ? [{ kind: "also-meets", shots: bystanders, post }] : [];
  const [shot, second] = needy;
  if (shot !== undefined && second === undefined) {
    const clash: Claim[] = shot.alone.length > 1 || isDetour(shot, posts) ? [{ kind: "clash", shot }] : [];
    return [...clash, posts.length > 1 ? shared : { kind: "simplest" }, ...aside];
  }
  const isShort = usesUpPosts(idea) && posts.length < needy.length;
  return [{ kind: "all-need", shots: needy, isShort }, shared, ...aside];
}

function claimsOfJoint(idea: Idea, followsLook: boolean): Claim[] {
  const { name, posts, paths } = idea;
  if (name === "two-jobs" || name === "three-jobs")
    return claimsOfShared(idea, name === "two-jobs" ? 2 : 3, followsLook);
  const shot =
    paths.find((path) => isDetour(path, posts)) ??
    paths.reduce((most, path) => (path.alone.length > most.alone.length ? path : most));
  return [{ kind: "clash", shot }, { kind: "simplest" }];
}

function wouldSpoilAShot({ position, taken, shots }: Idea, cell: Cell): boolean {
  const others = position.shots.filter(({ cannon }) => !shots.some((shot) => shot.cannon === cannon));
  const unexplained = contradicted({ ...position, posts: taken.posts }, others);
  const explained = others.filter((shot) => !unexplained.includes(shot));
  return contradicted({ ...position, posts: [...taken.posts, cell] }, explained).length > 0;
}

/** `followsLook` if the page on where to look came first, and has dealt with the tempting post. */
export function claimsOf(idea: Idea, followsLook = false): Claim[] {
  const { shortcut } = idea;
  const claims =
    idea.paths.length === 1 ? claimsOfOne(idea, idea.paths[0] as IdeaPath) : claimsOfJoint(idea, followsLook);
  const cells = ruledOutFor(idea).filter((cell) => cell !== shortcut?.post);
  if (cells.length === 0) return claims;
  const wouldSpoil = cells.every((cell) => wouldSpoilAShot(idea, cell));
  return [...claims, { kind: "ruled-out", cells, wouldSpoil }];
}
