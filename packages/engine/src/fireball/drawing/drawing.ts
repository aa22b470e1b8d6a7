// Drawing a ball's route: which posts its bends stand for. Every check asks `fly`, so it follows the rules of flight.

import { ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import { drawingWords } from "../../words/drawing.ts";
import { type Field, fly, isExit, type Shot, wayOut } from "../flight.ts";
import {
  add,
  type Cannon,
  type Cell,
  cannonAt,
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

/** The end of a line that has entered the board, and the step that led there. */
function headOf(points: readonly Point[]): { at: Point; heading: Point } {
  const [before, at] = points.slice(-2) as [Point, Point];
  return { at, heading: stepBetween(before, at) };
}

/** A new post at `point`, if the ball would still fly the line with it. */
function newPost(marked: Marked, shot: Shot, points: readonly Point[], point: Point): Cell | Obstacle {
  const lastCell = cellAt(headOf(points).at);
  if (!isOnBoard(marked.size, point)) return obstacle(drawingWords.postOffBoard({ lastCell }));
  const cell = cellAt(point);
  if (marked.empties.includes(cell)) return obstacle(drawingWords.markedEmpty({ cell }), cell);
  const keepsLine = follows(wayOut(withPosts(marked, [cell]), shot.cannon), points);
  return keepsLine ? cell : obstacle(drawingWords.changesLine({ cell }), cell);
}

/** The three points ahead of a ball, the middle one first. */
function pointsAhead(at: Point, heading: Point): Point[] {
  const ahead = add(at, heading);
  const [left, right] = [
    { column: heading.row, row: heading.column },
    { column: -heading.row, row: -heading.column },
  ];
  return [ahead, add(ahead, left), add(ahead, right)];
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
    return [add(at, arriving), ...pointsAhead(at, leaving)];
  });
  const cells = points.filter((point) => isOnBoard(field.size, point)).map(cellAt);
  return [...new Set(cells)].filter((cell) => !field.posts.includes(cell));
}

function postAhead({ posts }: Marked, at: Point, heading: Point): Cell | undefined {
  return pointsAhead(at, heading)
    .flatMap((point) => posts.filter((post) => isSamePoint(pointOfCell(post), point)))
    .at(0);
}

/** What it takes to go on to `next`: nothing, or a new post. */
function costOfStep(marked: Marked, shot: Shot, points: readonly Point[], next: Point): Cell[] | Obstacle {
  const way = wayOut(marked, shot.cannon);
  const exit = cannonAt(marked.size, next);
  const isWrongExit = exit !== null && exit !== shot.result;
  if (isSamePoint(next, way[points.length])) return isWrongExit ? wrongEnd(shot) : [];

  const at = points.at(-1) as Point;
  const heading = points.length > 1 ? headOf(points).heading : INWARD[sideOf(shot.cannon)];
  const cell = postAhead(marked, at, heading);
  if (cell !== undefined) {
    const say = way.length > points.length ? drawingWords.turnedBy : drawingWords.stoppedBy;
    return obstacle(say({ cell }), cell);
  }
  if (points.length === 1) return obstacle(drawingWords.mustGoIn({ cannon: shot.cannon }));
  if (isSamePoint(next, points.at(-2))) return obstacle(drawingWords.doublesBack());
  if (isWrongExit) return wrongEnd(shot);
  // A post turns a ball away from itself, so it stands ahead, on the other side.
  const ghost = newPost(marked, shot, points, add(add(at, heading), stepBetween(next, at)));
  return typeof ghost === "string" ? [ghost] : ghost;
}

function wrongEnd({ cannon, result }: Shot): Obstacle {
  return obstacle(
    isExit(result)
      ? drawingWords.otherEndIs({ cannon, exitCannon: result })
      : drawingWords.neverCameOut({ cannon, isAbsorbed: result === "hit" }),
  );
}

/** As much of a line as a ball can fly. `wanted` goes a step at a time from the shot's cannon, which it leaves out. */
export function draw(marked: Marked, shot: Shot, wanted: readonly Point[]): Drawing {
  const points = [pointOfCannon(marked.size, shot.cannon)];
  const ghosts: Cell[] = [];
  let inTheWay: Obstacle | null = null;
  for (const next of wanted) {
    const cost = costOfStep(withPosts(marked, ghosts), shot, points, next);
    if (!Array.isArray(cost)) {
      inTheWay = cost;
      break;
    }
    points.push(next);
    ghosts.push(...cost);
    if (!isOnBoard(marked.size, next)) break;
  }
  const onward = wayOut(withPosts(marked, ghosts), shot.cannon).slice(points.length);
  return { shot, points, ghosts, onward, obstacle: inTheWay };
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
  const { at, heading } = headOf(points);
  const post = onward.length === 0 ? null : newPost(drawn, shot, points, add(at, heading));
  if (post !== null && typeof post !== "string") return post;
  const posts = post === null ? [] : [post];
  return fly(withPosts(drawn, posts), shot.cannon).result === shot.result ? posts : wrongEnd(shot);
}

/** The posts that letting go marks: the ghosts and, for a ball that never came out, one that stops it. */
export function postsOf(marked: Marked, drawing: Drawing): Cell[] {
  const stop = drawing.points.length > 1 ? stopOf(marked, drawing) : [];
  return [...drawing.ghosts, ...(Array.isArray(stop) ? stop : [])];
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
