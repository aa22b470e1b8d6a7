// What there is to say about an idea.

import { contradicted, type Shot, turnsOf } from "../flight.ts";
import { type Cell, pointOfCell } from "../geometry.ts";
import type { Claim, ClaimOf } from "../pictures/claims.ts";
import { mostPosts } from "../post-count.ts";
import { ruledOutFor } from "./find.ts";
import { type Idea, type IdeaPath, isDetour, jobsOf, shotsShown, stopOf } from "./idea.ts";

function cornerOf({ path, meets }: IdeaPath): Cell {
  const { column, row } = pointOfCell(meets[0] as Cell);
  return path.find((cell) => {
    const point = pointOfCell(cell);
    return Math.abs(point.column - column) === 1 && Math.abs(point.row - row) === 1;
  }) as Cell;
}

function claimsOfOne(
  { name, position, taken, posts, shortcut }: Idea,
  path: IdeaPath,
  followsLook: boolean,
): Claim[] {
  const found = path.meets.filter((post) => taken.posts.includes(post));
  const result: Claim = { kind: "result", shot: path, idea: name };
  if (name === "straight-through") return [result, { kind: "clear-lanes" }];
  if (name === "already-explained") return [result, { kind: "no-new-post" }];
  if (name === "corner")
    return [result, { kind: "one-turn", corner: cornerOf(path), post: posts[0] as Cell }];
  if (name === "u-turn" || name === "zigzag")
    return [result, { kind: "two-turns", posts, found: found[0] ?? null }];
  const turns: Claim = { kind: "many-turns", posts, shot: path, turns: turnsOf(position.size, path) };
  if (shortcut !== null) return [followsLook ? result : { kind: "shortcut", shot: path, ...shortcut }, turns];
  if (name !== "long-way") return [result, { kind: "stopped", posts, stop: stopOf(position.size, path) }];
  return found.length > 0 ? [result, { kind: "steered", by: found }, turns] : [result, turns];
}

function temptationOf({ position, taken, shots, posts, paths }: Idea): ClaimOf<"tempting"> | null {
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

/** Which shots to look at, the post that a player would try first if one stands out, and a question. */
export function claimsOfLook(idea: Idea): Claim[] {
  const { shots, posts, shortcut } = idea;
  const look: Claim = { kind: "look", shots: shotsShown(idea) };
  if (shortcut !== null)
    return [look, { kind: "shortcut", shot: shots[0] as Shot, ...shortcut }, { kind: "ask-longer" }];
  const temptation = temptationOf(idea);
  if (temptation === null) return [look, { kind: shots.length > 1 ? "ask-fewest" : "ask-simplest" }];
  const fewest = usesUpPosts(idea) ? null : posts.length + 1;
  return [
    look,
    temptation,
    { kind: "costly", post: temptation.post, fewest },
    { kind: "ask-others", count: posts.length },
  ];
}

function claimsOfShared(idea: Idea, jobs: number, followsLook: boolean): Claim[] {
  const { posts, paths } = idea;
  const post = posts.find((cell) => jobsOf(paths, cell).length === jobs) as Cell;
  const shotCount = paths.length;
  const simplest: Claim = { kind: "simplest", posts, shotCount };
  const uses = (posts.length > 2 ? [post] : posts).map((each) => ({
    post: each,
    shots: jobsOf(paths, each),
  }));
  const shared: Claim[] =
    posts.length > 1 ? [simplest, { kind: "serves", uses }] : [{ kind: "shared", post, jobs, shotCount }];
  const temptation = temptationOf(idea);
  if (temptation !== null && !followsLook) return [temptation, ...shared];

  const needy = paths.filter(({ alone }) => alone.flat().length > 0);
  const bystanders = jobsOf(paths, post).filter((path) => !needy.includes(path));
  const aside: Claim[] = bystanders.length > 0 ? [{ kind: "also-meets", shots: bystanders, post }] : [];
  const [shot, second] = needy;
  if (shot !== undefined && second === undefined) {
    const clash: Claim[] = shot.alone.length > 1 || isDetour(shot, posts) ? [{ kind: "clash", shot }] : [];
    return [...clash, ...(posts.length > 1 ? shared : [simplest]), ...aside];
  }
  const left = usesUpPosts(idea) && posts.length < needy.length ? posts.length : null;
  return [{ kind: "all-need", shots: needy, left }, ...shared, ...aside];
}

function claimsOfJoint(idea: Idea, followsLook: boolean): Claim[] {
  const { name, posts, paths } = idea;
  if (name === "two-jobs" || name === "three-jobs")
    return claimsOfShared(idea, name === "two-jobs" ? 2 : 3, followsLook);
  const shot =
    paths.find((path) => isDetour(path, posts)) ??
    paths.reduce((most, path) => (path.alone.length > most.alone.length ? path : most));
  return [
    { kind: "clash", shot },
    { kind: "simplest", posts, shotCount: paths.length },
  ];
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
    idea.paths.length === 1
      ? claimsOfOne(idea, idea.paths[0] as IdeaPath, followsLook)
      : claimsOfJoint(idea, followsLook);
  const cells = ruledOutFor(idea).filter((cell) => cell !== shortcut?.post);
  if (cells.length === 0) return claims;
  const wouldSpoil = cells.every((cell) => wouldSpoilAShot(idea, cell));
  return [...claims, { kind: "taken-empty", cells, wouldSpoil }];
}
