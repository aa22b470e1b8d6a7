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
import { FIREBALL_RULES, type FireballRulesName } from "./rule-sets.ts";

/** A board with posts on it. */
export interface Field {
  readonly rules: FireballRulesName;
  readonly size: number;
  readonly posts: readonly Cell[];
}

export type ShotResult = Cannon | "back" | "hit";

/** What a player sees of a ball. */
export interface Shot {
  readonly cannon: Cannon;
  readonly result: ShotResult;
}

export interface Flight extends Shot {
  /** Every cell that the ball enters, in order, the way back included. */
  readonly path: readonly Cell[];
}

interface Ball {
  readonly at: Point;
  readonly heading: Point;
}

// Rows count downwards, so the left of a ball that is heading right is up.
const leftOf = ({ column, row }: Point): Point => ({ column: row, row: -column });
const rightOf = ({ column, row }: Point): Point => ({ column: -row, row: column });
const reversed = ({ column, row }: Point): Point => ({ column: -column, row: -row });

/** Where the ball must head next, from the three cells ahead of it; null if they are empty. */
function deflection({ at, heading }: Ball, hasPost: (point: Point) => boolean): Point | null {
  const ahead = add(at, heading);
  const onLeft = hasPost(add(ahead, leftOf(heading)));
  const onRight = hasPost(add(ahead, rightOf(heading)));
  if (hasPost(ahead) || (onLeft && onRight)) return reversed(heading);
  if (onLeft) return rightOf(heading);
  return onRight ? leftOf(heading) : null;
}

export function fly({ rules, size, posts }: Field, cannon: Cannon): Flight {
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
    ball = { ...ball, at: ahead };
    path.push(cellAt(ahead));
  }
}

export function flyAll(field: Field): Flight[] {
  return cannonsOf(field.size).map((cannon) => fly(field, cannon));
}

export function isExit(result: ShotResult): result is Cannon {
  return result !== "back" && result !== "hit";
}

/** The shots that would have come out differently on this field. */
export function contradicted(field: Field, shots: readonly Shot[]): Shot[] {
  return shots.filter(({ cannon, result }) => fly(field, cannon).result !== result);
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
