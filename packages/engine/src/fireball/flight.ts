import {
  add,
  type Cannon,
  type Cell,
  cannonAt,
  cannonsOf,
  cellAt,
  INWARD,
  isOnBoard,
  type Point,
  pointOfCannon,
  pointOfCell,
  sideOf,
} from "./geometry.ts";
import { type Mirrors, reflected } from "./mirrors.ts";
import { FIREBALL_RULES, type FireballRulesName } from "./rule-sets.ts";

/** What is in plain sight. */
export interface Board {
  readonly rules: FireballRulesName;
  readonly size: number;
  readonly mirrors?: Mirrors;
}

/** A board with posts on it. */
export interface Field extends Board {
  readonly posts: readonly Cell[];
}

/** The board alone, out of anything that has one. */
export function boardOf({ rules, size, mirrors }: Board): Board {
  return mirrors === undefined ? { rules, size } : { rules, size, mirrors };
}

export function fieldOf(board: Board, posts: readonly Cell[]): Field {
  return { ...boardOf(board), posts };
}

/** `out` is only ever a clue: the ball came out, but the player is not told where. */
export type ShotResult = Cannon | "back" | "hit" | "out";

/** What a player sees of a ball. */
export interface Shot {
  readonly cannon: Cannon;
  readonly result: ShotResult;
  /** A cell that it passed through. */
  readonly ember?: Cell;
  /** How often it turned at a post. */
  readonly turns?: number;
  /** For one end of a tangle: the other ends, at one of which it came out. */
  readonly among?: readonly Cannon[];
}

export interface Flight {
  readonly cannon: Cannon;
  readonly result: ShotResult;
  /** Every cell that the ball enters, in order, the way back included. */
  readonly path: readonly Cell[];
}

export interface Ball {
  readonly at: Point;
  readonly heading: Point;
}

// Rows count downwards, so the left of a ball that is heading right is up.
const leftOf = ({ column, row }: Point): Point => ({ column: row, row: -column });
const rightOf = ({ column, row }: Point): Point => ({ column: -row, row: column });
const reversed = ({ column, row }: Point): Point => ({ column: -column, row: -row });

/** The three points where a post would act on a ball. */
export function pointsAhead({ at, heading }: Ball): [ahead: Point, left: Point, right: Point] {
  const ahead = add(at, heading);
  return [ahead, add(ahead, leftOf(heading)), add(ahead, rightOf(heading))];
}

/** Where the ball must head next, from the three cells ahead of it; null if they are empty. */
function deflection(ball: Ball, hasPost: (point: Point) => boolean): Point | null {
  const { heading } = ball;
  const [isBlocked, onLeft, onRight] = pointsAhead(ball).map(hasPost);
  if (isBlocked || (onLeft && onRight)) return reversed(heading);
  if (onLeft) return rightOf(heading);
  return onRight ? leftOf(heading) : null;
}

export function fly({ rules, size, mirrors, posts }: Field, cannon: Cannon): Flight {
  const points = posts.map(pointOfCell);
  const hasPost = (point: Point): boolean =>
    points.some(({ column, row }) => column === point.column && row === point.row);
  const absorbs = FIREBALL_RULES[rules].headOn === "hit";
  const path: Cell[] = [];
  let ball: Ball = { at: pointOfCannon(size, cannon), heading: INWARD[sideOf(cannon)] };

  for (;;) {
    const ahead = add(ball.at, ball.heading);
    if (absorbs && hasPost(ahead)) return { cannon, result: "hit", path };
    const heading = deflection(ball, hasPost);
    if (heading !== null) {
      if (!isOnBoard(size, ball.at)) return { cannon, result: "back", path };
      ball = { ...ball, heading };
      continue;
    }
    const exit = cannonAt(size, ahead);
    if (exit !== null) return { cannon, result: exit === cannon ? "back" : exit, path };
    const cell = cellAt(ahead);
    ball = { at: ahead, heading: reflected(ball.heading, mirrors?.[cell]) };
    path.push(cell);
  }
}

export function flyAll(field: Field): Flight[] {
  return cannonsOf(field.size).map((cannon) => fly(field, cannon));
}

export function isExit(result: ShotResult): result is Cannon {
  return result !== "back" && result !== "hit" && result !== "out";
}

/** The first part of a clue that its ball would not meet on this field. */
export function missOf(field: Field, shot: Shot): "end" | "turns" | "ember" | null {
  const { cannon, result, ember, turns, among } = shot;
  const flight = fly(field, cannon);
  const end = flight.result;
  if (!(result === "out" ? isExit(end) && (among?.includes(end) ?? true) : end === result)) return "end";
  if (turns !== undefined && turns !== turnsAtPosts(field, flight)) return "turns";
  return ember === undefined || flight.path.includes(ember) ? null : "ember";
}

/** Whether the ball would do on this field all that is told of it. */
export function fits(field: Field, shot: Shot): boolean {
  return missOf(field, shot) === null;
}

/** The shots that would have come out differently on this field. */
export function contradicted(field: Field, shots: readonly Shot[]): Shot[] {
  return shots.filter((shot) => !fits(field, shot));
}

/** The ball's whole way, for drawing: from the gutter, over the board and, unless absorbed, out again. */
export function routeOf(size: number, { cannon, result, path }: Flight): Point[] {
  const inside = [pointOfCannon(size, cannon), ...path.map(pointOfCell)];
  return result === "hit" ? inside : [...inside, pointOfCannon(size, isExit(result) ? result : cannon)];
}

/** A ball's way from the gutter until it comes out or is stopped, without any way back. */
export function wayOut(field: Field, cannon: Cannon): Point[] {
  const flight = fly(field, cannon);
  const route = routeOf(field.size, flight);
  return flight.result === "back" ? route.slice(0, Math.ceil(route.length / 2)) : route;
}

/** How often a ball turns aside. One that comes back is counted on its way in only. */
export function turnsOf(size: number, flight: Flight): number {
  const route = routeOf(size, flight);
  const corners = route.filter((_, at) => {
    const [before, after] = [route[at - 1], route[at + 1]];
    return before && after && before.column !== after.column && before.row !== after.row;
  });
  return flight.result === "back" ? corners.length / 2 : corners.length;
}

/** The same, without the turns at mirrors. */
export function turnsAtPosts({ size, mirrors = {} }: Board, flight: Flight): number {
  const reflections = flight.path.filter((cell) => cell in mirrors).length;
  return turnsOf(size, flight) - (flight.result === "back" ? reflections / 2 : reflections);
}
