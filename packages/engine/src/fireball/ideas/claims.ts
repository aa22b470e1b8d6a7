// What a page says about an idea, as data that can be checked. Each claim becomes one sentence.
import { contradicted, type Shot, turnsOf } from "../flight.ts";
import { type Cell, pointOfCell } from "../geometry.ts";
import { pathThrough } from "../pictures/picture.ts";
import { ruledOutFor } from "./find.ts";
import { type Idea, type IdeaPath, isDetour, jobsOf, postsMet, type Stop, stopOf } from "./idea.ts";

export type Claim =
  /** Where the one ball ended, and for a U-turn or a zigzag, on which side. */
  | { readonly kind: "result"; readonly shot: Shot }
  /** It needs no new post, and meets none at all or some that are found. */
  | { readonly kind: "clear-lanes" | "no-new-post" }
  /** It turns once, at `corner`, and the post is diagonally past that. */
  | { readonly kind: "one-turn"; readonly corner: Cell }
  /** It turns twice, and a post that is found makes one of the turns or none. */
  | { readonly kind: "two-turns"; readonly found: Cell | null }
  /** Posts that are found steer it, but do not give its result. */
  | { readonly kind: "steered"; readonly by: readonly Cell[] }
  | { readonly kind: "many-turns"; readonly turns: number }
  | { readonly kind: "stopped"; readonly stop: Stop }
  /** Every rival that is as simple has a post on one of these cells, which are taken as empty. */
  | { readonly kind: "ruled-out"; readonly cells: readonly Cell[] }
  /** No shot of the idea is explained yet. `isLast` if the idea takes every post that is left. */
  | { readonly kind: "all-need"; readonly isLast: boolean }
  /** The shot fits the posts that are found, but a new post is in its way. */
  | { readonly kind: "seems-explained"; readonly shot: Shot }
  /** `post` is the one simplest route of `shot`, and with it `others` go wrong. `isLast` if it is the last post. */
  | {
      readonly kind: "tempting";
      readonly post: Cell;
      readonly shot: Shot;
      readonly others: readonly Shot[];
      readonly isLast: boolean;
    }
  /** The new posts explain every shot, and `jobs` of the balls meet `post`. */
  | { readonly kind: "shared"; readonly post: Cell; readonly jobs: number }
  /** The shot has these simplest routes, and each breaks a shot when it stands with the others' posts. */
  | { readonly kind: "too-simple"; readonly shot: Shot; readonly routes: IdeaPath["alone"] }
  /** The same, but for the one route that is drawn. */
  | { readonly kind: "one-fits"; readonly shot: Shot; readonly routes: IdeaPath["alone"] }
  /** The new posts explain every shot, and no others that are as few do. */
  | { readonly kind: "simplest" };

function cornerOf({ path, meets }: IdeaPath): Cell {
  const { column, row } = pointOfCell(meets[0] as Cell);
  return path.find((cell) => {
    const point = pointOfCell(cell);
    return Math.abs(point.column - column) === 1 && Math.abs(point.row - row) === 1;
  }) as Cell;
}

function claimsOfOne({ name, position, taken }: Idea, path: IdeaPath): Claim[] {
  const found = path.meets.filter((post) => taken.posts.includes(post));
  const result: Claim = { kind: "result", shot: path };
  if (name === "straight-through") return [result, { kind: "clear-lanes" }];
  if (name === "already-explained") return [result, { kind: "no-new-post" }];
  if (name === "corner") return [result, { kind: "one-turn", corner: cornerOf(path) }];
  if (name === "u-turn" || name === "zigzag") return [result, { kind: "two-turns", found: found[0] ?? null }];
  const unaided = pathThrough(position, taken.posts, path.cannon);
  const steering = postsMet(position.size, unaided).filter((post) => found.includes(post));
  return [
    result,
    ...(steering.length > 0 ? [{ kind: "steered", by: steering } as const] : []),
    name === "long-way"
      ? { kind: "many-turns", turns: turnsOf(position.size, path) }
      : { kind: "stopped", stop: stopOf(position.size, path) },
  ];
}

/** Why the shots are looked at together, where they share a post. */
function reasonToShare({ position, taken, shots, posts, paths }: Idea): Claim[] {
  const postsLeft = position.postCount - taken.posts.length;
  for (const shot of paths) {
    const [post, ...more] = shot.alone.flat();
    if (post === undefined || more.length > 0 || posts.includes(post)) continue;
    const others = contradicted({ ...position, posts: [...taken.posts, post] }, shots);
    return [{ kind: "tempting", post, shot, others, isLast: postsLeft === 1 }];
  }
  const explained = paths.filter(({ alone }) => alone[0]?.length === 0);
  if (explained.length === 0) return [{ kind: "all-need", isLast: postsLeft === posts.length }];
  const shot = explained.find((path) => isDetour(path, posts));
  return shot === undefined ? [] : [{ kind: "seems-explained", shot }];
}

function claimsOfJoint(idea: Idea): Claim[] {
  const { name, posts, paths } = idea;
  if (name === "too-simple") {
    const shot = paths.find((path) => isDetour(path, posts)) as IdeaPath;
    return [{ kind: "too-simple", shot, routes: shot.alone }, { kind: "simplest" }];
  }
  if (name === "make-room") {
    const shot = paths.reduce((most, path) => (path.alone.length > most.alone.length ? path : most));
    return [{ kind: "one-fits", shot, routes: shot.alone }, { kind: "simplest" }];
  }
  const jobs = name === "two-jobs" ? 2 : 3;
  const post = posts.find((cell) => jobsOf(paths, cell).length === jobs) as Cell;
  return [...reasonToShare(idea), { kind: "shared", post, jobs }];
}

export function claimsOf(idea: Idea): Claim[] {
  const claims = idea.paths.length === 1 ? claimsOfOne(idea, idea.paths[0] as IdeaPath) : claimsOfJoint(idea);
  const cells = ruledOutFor(idea);
  return cells.length === 0 ? claims : [...claims, { kind: "ruled-out", cells }];
}
