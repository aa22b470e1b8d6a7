// An idea is one, two or three shots that have exactly one simplest explanation: the one with the fewest new posts.
import { type Flight, fieldOf, fits, isExit, routeOf, type Shot, turnsOf } from "../flight.ts";
import { type Cell, inReadingOrder, type Point, pointOfCell, sideOf } from "../geometry.ts";
import { type PicturePath, pathOfShot } from "../pictures/picture.ts";
import { cellOfIndex, type Settled } from "../reasoning/knowledge.ts";
import type { Position } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import type { SoleRoute } from "./groups.ts";
import { type Route, RouteSearch } from "./routes.ts";
import { type Twisted, type TwistIdeaName, twistOf } from "./twisted.ts";

export type IdeaName =
  | "straight-through"
  | "already-explained"
  | "corner"
  | "u-turn"
  | "zigzag"
  | "bounce"
  | "hit"
  | "long-way"
  | "two-jobs"
  | "three-jobs"
  | "too-simple"
  | "make-room"
  | TwistIdeaName;

/** One ball's part in an idea. */
export interface IdeaPath extends PicturePath {
  readonly shot: Shot;
  /** The posts that turn or stop it, new or not. */
  readonly meets: readonly Cell[];
  /** The new posts of each simplest route that it would have on its own. */
  readonly alone: readonly (readonly Cell[])[];
}

/** The one post that would explain a shot more simply, and an explained shot that it would spoil. */
export interface Shortcut {
  readonly post: Cell;
  readonly spoils: Shot;
}

export interface Idea {
  readonly name: IdeaName;
  readonly position: Position;
  /** What it starts from. */
  readonly taken: Settled;
  readonly shots: readonly Shot[];
  /** The posts that it adds. */
  readonly posts: readonly Cell[];
  /** The cells that it needs empty, beyond those that are taken. */
  readonly empties: readonly Cell[];
  /** One for each shot. */
  readonly paths: readonly IdeaPath[];
  /** One for each ball, so only one for two ends of a tangle that it joins. */
  readonly balls: readonly IdeaPath[];
  /** Null unless a twist is what the idea turns on. */
  readonly twist: Twisted | null;
  /** Only for a single shot that is too simple. */
  readonly shortcut: Shortcut | null;
  /** Ideas with no post that `nextIdea` passed over, and whose empty cells rule out a rival of this one. */
  readonly reliesOn: readonly Idea[];
}

const postsOf = ({ posts }: Route): Cell[] => inReadingOrder(posts.map(cellOfIndex));

export function cellsOfRoute(route: Route): Settled {
  return { posts: postsOf(route), empties: inReadingOrder(route.empties.map(cellOfIndex)) };
}

function postsNear(posts: readonly Cell[], point: Point, where: "ahead" | "diagonal"): Cell[] {
  return posts.filter((post) => {
    const { column, row } = pointOfCell(post);
    return (column - point.column) ** 2 + (row - point.row) ** 2 === (where === "ahead" ? 1 : 2);
  });
}

/** A ball is never next to a post unless it faces it, and then no other post counts. */
function postsMet(size: number, path: PicturePath): Cell[] {
  const met = routeOf(size, path).flatMap((point) => {
    const ahead = postsNear(path.posts, point, "ahead");
    return ahead.length > 0 ? ahead : postsNear(path.posts, point, "diagonal");
  });
  // One post is enough to keep a ball off the board.
  return path.path.length === 0 ? met.slice(0, 1) : [...new Set(met)];
}

export type Stop = "straight-ahead" | "after-a-turn" | "at-the-edge" | "between-two";

/** What stops a ball that comes back or hits. */
export function stopOf(size: number, path: PicturePath): Stop {
  if (routeOf(size, path).some((point) => postsNear(path.posts, point, "ahead").length > 0))
    return turnsOf(size, path) === 0 ? "straight-ahead" : "after-a-turn";
  return path.path.length === 0 ? "at-the-edge" : "between-two";
}

/** The paths that meet a post. */
export function jobsOf(paths: readonly IdeaPath[], post: Cell): IdeaPath[] {
  return paths.filter(({ meets }) => meets.includes(post));
}

/** Whether the ball meets more new posts than it would need on its own. */
export function isDetour({ meets, alone }: IdeaPath, posts: readonly Cell[]): boolean {
  return posts.filter((post) => meets.includes(post)).length > (alone[0]?.length ?? 0);
}

function nameOfOne(size: number, flight: Flight, posts: readonly Cell[]): IdeaName {
  const { cannon, result } = flight;
  const turns = turnsOf(size, flight);
  if (posts.length === 0) return isExit(result) && turns === 0 ? "straight-through" : "already-explained";
  if (!isExit(result)) {
    if (turns > 1) return "long-way";
    return result === "hit" ? "hit" : "bounce";
  }
  if (turns === 1) return "corner";
  if (turns > 2) return "long-way";
  return sideOf(cannon) === sideOf(result) ? "u-turn" : "zigzag";
}

function nameOfJoint(paths: readonly IdeaPath[], posts: readonly Cell[], twist: Twisted | null): IdeaName {
  const jobs = Math.max(...posts.map((post) => jobsOf(paths, post).length));
  if (twist !== null && (jobs < 2 || posts.length > 1)) return twist.name;
  if (jobs > 1) return jobs === 2 ? "two-jobs" : "three-jobs";
  return paths.some((path) => isDetour(path, posts)) ? "too-simple" : "make-room";
}

/** Of two ends that a ball joins, the one that needs more posts by itself stands for it. */
function ballsAmong(paths: readonly IdeaPath[]): IdeaPath[] {
  const costOf = ({ alone }: IdeaPath): number => alone[0]?.length ?? 0;
  const costliestFirst = paths.toSorted((a, b) => costOf(b) - costOf(a));
  return paths.filter(
    (path) => costliestFirst.find(({ cannon }) => cannon === path.cannon || cannon === path.result) === path,
  );
}

function shortcutOf(position: Position, taken: Settled, shot: Shot, posts: readonly Cell[]): Shortcut | null {
  const search = new RouteSearch(position, { posts: taken.posts, empties: [] }, new Meter());
  const [post, rival] = search.routesOf(shot, 1).flatMap(postsOf);
  if (post === undefined || rival !== undefined) return null;
  const fitsWith = (other: Shot, added: readonly Cell[]): boolean =>
    fits(fieldOf(position, [...taken.posts, ...added]), other);
  const spoils = position.shots.find(
    (other) => fitsWith(other, []) && !fitsWith(other, [post]) && fitsWith(other, posts),
  );
  return spoils === undefined ? null : { post, spoils };
}

/** The idea's shots, and the one that a shortcut would spoil. */
export function shotsShown({ shots, shortcut }: Idea): readonly Shot[] {
  return shortcut === null ? shots : [...shots, shortcut.spoils];
}

export function ideaOf(
  position: Position,
  taken: Settled,
  search: RouteSearch,
  { shots, route }: SoleRoute,
): Idea {
  const { posts, empties } = cellsOfRoute(route);
  const paths = shots.map((shot): IdeaPath => {
    const path = pathOfShot(position, [...taken.posts, ...posts], shot);
    return {
      ...path,
      shot,
      meets: postsMet(position.size, path),
      alone: search.simplestRoutesOf(shot).map(postsOf),
    };
  });
  const balls = ballsAmong(paths);
  const twist = twistOf(position, taken, paths, posts.length);
  const name =
    balls.length === 1
      ? (twist?.name ?? nameOfOne(position.size, balls[0] as IdeaPath, posts))
      : nameOfJoint(balls, posts, twist);
  const mayBeTooSimple = twist === null && shots.length === 1 && posts.length > 1;
  const shortcut = mayBeTooSimple ? shortcutOf(position, taken, shots[0] as Shot, posts) : null;
  return {
    name: shortcut ? "too-simple" : name,
    position,
    taken,
    shots,
    posts,
    empties,
    paths,
    balls,
    twist,
    shortcut,
    reliesOn: [],
  };
}
