// Drawing a ball's route: which posts its bends stand for. Every check asks `fly`, so it follows the rules of flight.

import { ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import { drawingWords } from "../../words/drawing.ts";
import {
  type Ball,
  type Field,
  fly,
  isExit,
  missOf,
  pointsAhead,
  type Shot,
  turnsAtPosts,
  wayOut,
} from "../flight.ts";
import {
  add,
  type Cannon,
  type Cell,
  cellAt,
  INWARD,
  isOnBoard,
  isSamePoint,
  type Point,
  pointOfCannon,
  pointOfCell,
  sideOf,
  stepBetween,
} from "../geometry.ts";
import { cellsBesideMirrors, reflected } from "../mirrors.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";

/** The player's marks. The line obeys the posts, and no bend puts one on an empty cell. */
export interface Marked extends Field {
  readonly empties: readonly Cell[];
}

/** Why the line goes no further, and the cell that is in its way, if one is. */
export interface Obstacle {
  readonly refusal: Refusal;
  readonly cell: Cell | null;
}

export interface Drawing {
  /** As seen from the end that the line starts at. */
  readonly shot: Shot;
  /** The line, a step at a time, from the gutter. */
  readonly points: readonly Point[];
  /** The new posts that its bends need. */
  readonly ghosts: readonly Cell[];
  /** Where the ball would fly on from the end of the line. */
  readonly onward: readonly Point[];
  readonly obstacle: Obstacle | null;
}

const obstacle = (message: string, cell: Cell | null = null): Obstacle => ({
  refusal: refuse("bad-route", message),
  cell,
});

const withPosts = (marked: Marked, posts: readonly Cell[]): Marked => ({
  ...marked,
  posts: [...marked.posts, ...posts],
});

function follows(way: readonly Point[], points: readonly Point[]): boolean {
  return points.every((point, at) => isSamePoint(point, way[at]));
}

/** The ball at the end of a line, before any post acts on it there. */
function headOf({ mirrors }: Field, cannon: Cannon, points: readonly Point[]): Ball {
  const [before, at] = [points.at(-2), points.at(-1) as Point];
  if (before === undefined) return { at, heading: INWARD[sideOf(cannon)] };
  return { at, heading: reflected(stepBetween(before, at), mirrors?.[cellAt(at)]) };
}

/** A new post at `point`, if the ball would still fly the line with it. */
function newPost(marked: Marked, shot: Shot, points: readonly Point[], point: Point): Cell | Obstacle {
  const lastCell = cellAt(points.at(-1) as Point);
  if (!isOnBoard(marked.size, point)) return obstacle(drawingWords.postOffBoard({ lastCell }));
  const cell = cellAt(point);
  if (cellsBesideMirrors(marked).includes(cell)) return obstacle(drawingWords.besideMirror({ cell }), cell);
  if (marked.empties.includes(cell)) return obstacle(drawingWords.markedEmpty({ cell }), cell);
  const keepsLine = follows(wayOut(withPosts(marked, [cell]), shot.cannon), points);
  return keepsLine ? cell : obstacle(drawingWords.changesLine({ cell }), cell);
}

/** The cells where one more post would change a ball's way. */
export function cellsKeptClear(field: Field, cannon: Cannon): Cell[] {
  const way = wayOut(field, cannon);
  const headings = way.map((at, step) =>
    step === 0 ? INWARD[sideOf(cannon)] : stepBetween(way[step - 1] as Point, at),
  );
  const isTurnedBackAtEnd =
    fly(field, cannon).result === "back" && FIREBALL_RULES[field.rules].headOn === "hit";
  const points = way.flatMap((at, step) => {
    const [arriving, leaving] = [headings[step] as Point, headings[step + 1]];
    if (leaving === undefined) return isTurnedBackAtEnd ? [add(at, arriving)] : [];
    return [add(at, arriving), ...pointsAhead({ at, heading: leaving })];
  });
  const cells = points.filter((point) => isOnBoard(field.size, point)).map(cellAt);
  return [...new Set(cells)].filter((cell) => !field.posts.includes(cell));
}

function postAhead({ posts }: Marked, ball: Ball): Cell | undefined {
  return pointsAhead(ball)
    .flatMap((point) => posts.filter((post) => isSamePoint(pointOfCell(post), point)))
    .at(0);
}

/** The new post that makes a ball leave its way for `next`. `goesOn` is whether that way goes beyond the line. */
function bendTo(
  marked: Marked,
  shot: Shot,
  points: readonly Point[],
  next: Point,
  goesOn: boolean,
): Cell | Obstacle {
  const ball = headOf(marked, shot.cannon, points);
  const cell = postAhead(marked, ball);
  if (cell !== undefined)
    return obstacle((goesOn ? drawingWords.turnedBy : drawingWords.stoppedBy)({ cell }), cell);
  if (points.length === 1) return obstacle(drawingWords.mustGoIn({ cannon: shot.cannon }));
  if (isSamePoint(next, points.at(-2))) return obstacle(drawingWords.doublesBack());
  const here = cellAt(ball.at);
  if (marked.mirrors?.[here]) return obstacle(drawingWords.turnedByMirror({ cell: here }), here);
  // A post turns a ball away from itself, so it stands ahead, on the other side.
  return newPost(marked, shot, points, add(add(ball.at, ball.heading), stepBetween(next, ball.at)));
}

/** What a route through these posts misses of its clue. */
function misfitOf(field: Field, shot: Shot): Obstacle | null {
  const { cannon, result, among, ember, turns = 0 } = shot;
  const miss = missOf(field, shot);
  if (miss === null) return null;
  if (miss === "ember" && ember) return obstacle(drawingWords.missesEmber({ cell: ember }), ember);
  if (miss === "turns")
    return obstacle(
      drawingWords.wrongTurns({ cannon, turns, drawn: turnsAtPosts(field, fly(field, cannon)) }),
    );
  if (isExit(result)) return obstacle(drawingWords.otherEndIs({ cannon, exitCannon: result }));
  return obstacle(
    among
      ? drawingWords.noLooseEnd()
      : drawingWords.realEnd({ cannon, end: result === "back" ? "other" : result }),
  );
}

/** As much of a line as a ball can fly. `wanted` goes a step at a time from the shot's cannon, which it leaves out. */
export function draw(marked: Marked, shot: Shot, wanted: readonly Point[]): Drawing {
  const points = [pointOfCannon(marked.size, shot.cannon)];
  let [drawn, way] = [marked, wayOut(marked, shot.cannon)];
  const ended = (inTheWay: Obstacle | null): Drawing => {
    const ghosts = drawn.posts.slice(marked.posts.length);
    return { shot, points, ghosts, onward: way.slice(points.length), obstacle: inTheWay };
  };
  for (const next of wanted) {
    const onward = way[points.length];
    const ghost = isSamePoint(next, onward) ? null : bendTo(drawn, shot, points, next, onward !== undefined);
    if (ghost !== null && typeof ghost !== "string") return ended(ghost);
    const bent = ghost === null ? drawn : withPosts(drawn, [ghost]);
    const isOut = !isOnBoard(marked.size, next);
    const misfit = isOut ? misfitOf(bent, shot) : null;
    if (misfit !== null) return ended(misfit);
    if (ghost !== null) [drawn, way] = [bent, wayOut(bent, shot.cannon)];
    points.push(next);
    if (isOut) break;
  }
  return ended(null);
}

/** One step in a direction, as by an arrow key. A step back takes the last one back. */
export function steer(marked: Marked, { shot, points }: Drawing, direction: Point): Drawing {
  const next = add(points.at(-1) as Point, direction);
  const wanted = isSamePoint(next, points.at(-2)) ? points.slice(0, -1) : [...points, next];
  return draw(marked, shot, wanted.slice(1));
}

/** What ends the ball's flight where the line ends: the marks as they are, or a new post straight ahead. */
function stopOf(marked: Marked, { shot, points, ghosts, onward }: Drawing): Cell[] | Obstacle {
  const drawn = withPosts(marked, ghosts);
  const { at, heading } = headOf(marked, shot.cannon, points);
  const post = onward.length === 0 ? null : newPost(drawn, shot, points, add(at, heading));
  if (post !== null && typeof post !== "string") return post;
  const posts = post === null ? [] : [post];
  return misfitOf(withPosts(drawn, posts), shot) ?? posts;
}

/** The posts that letting go marks: the ghosts and, for a ball that never came out, one that stops it. */
export function postsOf(marked: Marked, drawing: Drawing): Cell[] {
  const stop = drawing.points.length > 1 ? stopOf(marked, drawing) : [];
  return [...drawing.ghosts, ...(Array.isArray(stop) ? stop : [])];
}

export function cameOut({ result }: Shot): boolean {
  return result === "out" || isExit(result);
}

/** Why a line that is let go is not what it was meant to be. One for a ball that came out may be left half drawn. */
export function faultOf(marked: Marked, drawing: Drawing): Obstacle | null {
  if (drawing.obstacle !== null || cameOut(drawing.shot)) return drawing.obstacle;
  const stop = stopOf(marked, drawing);
  return Array.isArray(stop) ? null : stop;
}

/** Every step from one point through the others. Null unless each is in a row or column with the last. */
function stepsThrough(start: Point, corners: readonly Point[]): Point[] | null {
  const steps: Point[] = [];
  let at = start;
  for (const corner of corners) {
    if (at.column !== corner.column && at.row !== corner.row) return null;
    while (!isSamePoint(at, corner)) {
      at = add(at, stepBetween(at, corner));
      steps.push(at);
    }
  }
  return steps;
}

/** The new posts of a whole route, given by the cells where it turns, and its exit or else its last cell. */
export function postsOfRoute(
  marked: Marked,
  shot: Shot,
  cells: readonly Cell[],
  exit: Cannon | null,
): Result<Cell[]> {
  const { size } = marked;
  const corners = [...cells.map(pointOfCell), ...(exit === null ? [] : [pointOfCannon(size, exit)])];
  const steps = stepsThrough(pointOfCannon(size, shot.cannon), corners);
  if (steps === null || steps.length === 0) return refuse("bad-route", drawingWords.notStraight());
  const drawing = draw(marked, shot, steps);
  const stop = drawing.obstacle ?? stopOf(marked, drawing);
  return Array.isArray(stop) ? ok([...drawing.ghosts, ...stop]) : stop.refusal;
}
