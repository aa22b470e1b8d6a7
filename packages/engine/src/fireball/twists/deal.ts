// Dealing a twist: pick a field, tell its balls in the twist's way, and keep the few that pin it down.
import { Random } from "../../core/random.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { riddleMakingWords } from "../../words/riddle-making.ts";
import { contradicted, type Field, fieldOf, fly, isExit, turnsAtPosts } from "../flight.ts";
import { type Cell, cannonsOf, cellAt, cellsOf, inReadingOrder } from "../geometry.ts";
import { cellsBesideMirrors, type Slant } from "../mirrors.ts";
import { plainFirst, withNoneToSpare } from "../riddles/choose-shots.ts";
import { positionOfRiddle, riddleOf } from "../riddles/riddle.ts";
import { Meter, withinBudget } from "../solver/meter.ts";
import { givenShots, type RiddlePuzzle } from "../state.ts";
import { answersOf } from "./answer.ts";
import { type Ball, HAS_ENOUGH, ideasOf, isWithinRations, isWorthDealing } from "./demands.ts";
import { type Twist, twistsOf } from "./twists.ts";

const SIZE = 8;
const POST_COUNT = 5;
const MOST_TRIES = 5000;

/** The steps of a ball that one search for a rival may take. A riddle that needs more is given up. */
const RIVAL_BUDGET = 1_000_000;

export interface TwistOrder {
  readonly twists: readonly Twist[];
  readonly seed: string;
  /** On a smaller board, or with fewer posts, a riddle need only show its twists, have one answer and be solved by ideas. */
  readonly size?: number;
  readonly postCount?: number;
}

/** Two mirrors stand off the edge, and so far apart that they share no shaded cell. A small board has one. */
function someMirrors(size: number, random: Random): Record<string, Slant> {
  const inner = (): number => random.integer(1, size - 2);
  const [first, second] = [
    { column: inner(), row: inner() },
    { column: inner(), row: inner() },
  ];
  const isApart = Math.abs(first.column - second.column) > 2 || Math.abs(first.row - second.row) > 2;
  if (size > 6 && !isApart) return someMirrors(size, random);
  const points = size > 6 ? [first, second] : [first];
  return Object.fromEntries(points.map((point) => [cellAt(point), random.integer(0, 1) ? "/" : "\\"]));
}

function someField({ twists, size = SIZE, postCount = POST_COUNT }: TwistOrder, random: Random): Field {
  const board = {
    rules: "fireball",
    size,
    ...(twists.includes("mirrors") && { mirrors: someMirrors(size, random) }),
  } as const;
  const barred = cellsBesideMirrors(board);
  const free = cellsOf(size).filter((cell) => !barred.includes(cell));
  return fieldOf(board, inReadingOrder(random.sample(free, postCount)));
}

/** Each path once, as it would be told. Those that wind most and show most of the twist come last. */
function ballsOf(field: Field, twists: readonly Twist[], random: Random): Ball[] {
  const bare = fieldOf(field, []);
  const rated = plainFirst(field, random).map((flight) => {
    const { cannon, result, path } = flight;
    const mirrors = [...new Set(path)].filter((cell) => field.mirrors?.[cell]);
    // An ember says little where the ball would fly from either end with no post in its way.
    const obvious = [cannon, result].filter(isExit).flatMap((end) => fly(bare, end).path);
    const spots = path.filter((cell) => !obvious.includes(cell) && !mirrors.includes(cell));
    const [ember] = random.sample(spots, twists.includes("embers") && spots.length > 0 ? 1 : 0);
    const counted = twists.includes("turns") && random.integer(1, 5) > 1 ? "counted" : undefined;
    const hidden = twists.includes("tangle") ? "tangled" : counted;
    const [isBack, turns] = [!isExit(result), turnsAtPosts(field, flight)];
    const ball: Ball = {
      cannon,
      isBack,
      turns,
      mirrors,
      ...(ember && { ember }),
      ...(hidden && !isBack && { exit: hidden }),
    };
    const shown = [mirrors[0], ember, ball.exit].filter(Boolean).length;
    return { ball, merit: Math.min(2, turns) + shown + random.integer(0, 2) };
  });
  return rated.sort((a, b) => a.merit - b.merit).map(({ ball }) => ball);
}

/** Those that came back go last, and otherwise the board's order holds, so that the order tells nothing. */
function riddleWith(field: Field, balls: readonly Ball[]): RiddlePuzzle {
  const cannons = cannonsOf(field.size);
  const given = balls
    .toSorted(
      (a, b) => Number(a.isBack) - Number(b.isBack) || cannons.indexOf(a.cannon) - cannons.indexOf(b.cannon),
    )
    .map(({ cannon }) => cannon);
  const told = balls.flatMap(({ cannon, ember, exit }) =>
    ember || exit ? [[cannon, { ...(ember && { ember }), ...(exit && { exit }) }]] : [],
  );
  return { ...riddleOf(field, given, null), told: Object.fromEntries(told) };
}

/** Adds the best ball that speaks against another answer until there is none, and then drops what can be spared. */
function chooseBalls(field: Field, all: readonly Ball[]): readonly Ball[] | null {
  const rivalOf = (balls: readonly Ball[]): Cell[] | undefined =>
    answersOf(positionOfRiddle(riddleWith(field, balls)), new Meter(RIVAL_BUDGET)).find(
      (posts) => posts.join() !== field.posts.join(),
    );
  let balls: Ball[] = [];
  for (let rival = rivalOf(balls); rival !== undefined; rival = rivalOf(balls)) {
    const other = fieldOf(field, rival);
    const added = all.findLast(
      (ball) =>
        !balls.includes(ball) &&
        isWithinRations([ball, ...balls]) &&
        contradicted(other, givenShots(riddleWith(field, [ball]))).length > 0,
    );
    if (added === undefined) return null;
    balls = [added, ...balls];
  }
  const isSolved = (some: readonly Ball[]): boolean => ideasOf(riddleWith(field, some)) !== null;
  if (!isSolved(balls)) return null;
  return withNoneToSpare(balls, (rest) => rivalOf(rest) === undefined && isSolved(rest));
}

function tryTwist(order: TwistOrder, random: Random): RiddlePuzzle | null {
  const field = someField(order, random);
  const isSmall = field.size < SIZE || field.posts.length < POST_COUNT;
  const hasEnough = (balls: readonly Ball[]): boolean =>
    isSmall || order.twists.every((twist) => HAS_ENOUGH[twist](balls));
  const all = ballsOf(field, order.twists, random);
  const balls = hasEnough(all) ? chooseBalls(field, all) : null;
  if (balls === null || !hasEnough(balls)) return null;
  const riddle = riddleWith(field, balls);
  const isGood = isSmall
    ? twistsOf(positionOfRiddle(riddle)).length === order.twists.length
    : isWorthDealing(riddle, random);
  return isGood ? riddle : null;
}

export function dealTwist(order: TwistOrder, onTry?: (tries: number) => void): Result<RiddlePuzzle> {
  // Not prose: a seed.
  const random = new Random(`twist ${order.twists.toSorted()} ${order.seed}`);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const tried = withinBudget(() => tryTwist(order, random));
    if (tried.ok && tried.value !== null) return ok(tried.value);
    onTry?.(tries);
  }
  return refuse("no-riddle", riddleMakingWords.noneFound({ tries: MOST_TRIES }));
}
