// Dealing a twist: pick a field, tell its balls in the twist's way, and keep the few that pin it down.
import { sum } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { riddleMakingWords } from "../../words/riddle-making.ts";
import { contradicted, type Field, fieldOf, fly, isExit, turnsAtPosts, turnsOf } from "../flight.ts";
import { cannonsOf, cellAt, cellsOf, inReadingOrder } from "../geometry.ts";
import { cellsBesideMirrors, type Slant } from "../mirrors.ts";
import { plainFirst, withNoneToSpare } from "../riddles/choose-shots.ts";
import { positionOfRiddle, riddleOf } from "../riddles/riddle.ts";
import { Meter, withinBudget } from "../solver/meter.ts";
import { givenShots, type RiddlePuzzle } from "../state.ts";
import { answersOf } from "./answer.ts";
import { type Ball, ideasOf, isWorthDealing, MOST_BALLS } from "./demands.ts";
import { type Twist, twistsOf } from "./twists.ts";

const SIZE = 8;
const POST_COUNT = 5;
const MOST_TRIES = 5000;
const MOST_TANGLED = 4;

/** The steps of a ball that one search for a rival may take. A riddle that needs more is given up. */
const RIVAL_BUDGET = 1_000_000;

export interface TwistOrder {
  readonly twists: readonly Twist[];
  readonly seed: string;
  readonly size?: number;
  /** With fewer than five, a riddle need only show its twists, have one answer and be solved by ideas. */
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

/** Each path once, as it would be told, and the dullest first. */
function ballsOf(field: Field, twists: readonly Twist[], random: Random): Ball[] {
  const bare = fieldOf(field, []);
  const balls = plainFirst(field, random).map((flight) => {
    const { cannon, result, path } = flight;
    // An ember says nothing new where the ball would fly from either end with no post in its way.
    const obvious = [cannon, result].flatMap((end) => (isExit(end) ? fly(bare, end).path : []));
    const spots = path.filter((cell) => !obvious.includes(cell) && field.mirrors?.[cell] === undefined);
    const [ember] = twists.includes("embers") && spots.length > 0 ? random.sample(spots, 1) : [];
    const isCounted = twists.includes("turns") && random.integer(1, 5) > 1;
    const exit = twists.includes("tangle") ? ("tangled" as const) : isCounted && ("counted" as const);
    const telling = { ...(ember && { ember }), ...(exit && isExit(result) && { exit }) };
    const isReflected = turnsOf(field.size, flight) > turnsAtPosts(field, flight);
    const merits = [
      Math.min(2, turnsAtPosts(field, flight)),
      Number(isReflected),
      Object.keys(telling).length,
    ];
    return { ...flight, telling, merit: sum(merits) + random.integer(0, 2) };
  });
  return balls.sort((a, b) => a.merit - b.merit);
}

/** Those that came back go last, and otherwise the board's order holds, so that the order tells nothing. */
function riddleWith(field: Field, balls: readonly Ball[]): RiddlePuzzle {
  const cannons = cannonsOf(field.size);
  const placeOf = ({ cannon, result }: Ball): number =>
    cannons.indexOf(cannon) + (isExit(result) ? 0 : cannons.length);
  const given = balls.toSorted((a, b) => placeOf(a) - placeOf(b)).map(({ cannon }) => cannon);
  const told = balls.filter(({ telling }) => Object.keys(telling).length > 0);
  return {
    ...riddleOf(field, given, null),
    told: Object.fromEntries(told.map(({ cannon, telling }) => [cannon, telling])),
  };
}

/** Adds the best ball that refutes another answer until there is none, and then drops what can be spared. */
function chooseBalls(field: Field, all: readonly Ball[]): readonly Ball[] | null {
  const rivalOf = (balls: readonly Ball[]) =>
    answersOf(positionOfRiddle(riddleWith(field, balls)), new Meter(RIVAL_BUDGET)).find(
      (posts) => posts.join() !== field.posts.join(),
    );
  let balls = all.slice(-Math.ceil(field.posts.length / 2));
  for (let rival = rivalOf(balls); rival !== undefined; rival = rivalOf(balls)) {
    const other = fieldOf(field, rival);
    const isFull = balls.filter(({ telling }) => telling.exit === "tangled").length === MOST_TANGLED;
    const added = all.findLast(
      (ball) =>
        !balls.includes(ball) &&
        !(isFull && ball.telling.exit) &&
        contradicted(other, givenShots(riddleWith(field, [ball]))).length > 0,
    );
    if (added === undefined || balls.length === MOST_BALLS) return null;
    balls = [added, ...balls];
  }
  const isSolved = (some: readonly Ball[]): boolean => ideasOf(riddleWith(field, some)) !== null;
  if (!isSolved(balls)) return null;
  return withNoneToSpare(balls, (rest) => rivalOf(rest) === undefined && isSolved(rest));
}

function tryTwist(order: TwistOrder, random: Random): RiddlePuzzle | null {
  const field = someField(order, random);
  const balls = chooseBalls(field, ballsOf(field, order.twists, random));
  if (balls === null) return null;
  const riddle = riddleWith(field, balls);
  if (twistsOf(positionOfRiddle(riddle)).length < order.twists.length) return null;
  return field.posts.length < POST_COUNT || isWorthDealing(riddle, balls, random) ? riddle : null;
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
