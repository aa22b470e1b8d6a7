// An argument as panels. A panel draws one case: each of its paths flies through all the posts that it shows.

import { proofsMessages } from "../../words/proofs.ts";
import type { Field } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import { pointOfCell } from "../geometry.ts";
import type { Claim, Panel } from "../pictures/page.ts";
import type { Picture, PicturePath } from "../pictures/picture.ts";
import { pathThrough, pictureOf } from "../pictures/picture.ts";
import { endsOf, knownShot } from "../shots.ts";
import type { Argument, Trial } from "./argument.ts";
import { sweptAgainIn } from "./argument.ts";
import {
  ballToFollow,
  conclusion,
  forces,
  noFix,
  notFirst,
  notNext,
  routesNeed,
  strays,
  wouldSpoil,
} from "./claims.ts";
import type { ShotBall } from "./follow-ball.ts";
import type { Settled } from "./knowledge.ts";
import { settledOf } from "./knowledge.ts";

export type BoardShape = Pick<Field, "rules" | "size">;

function touches(cell: Cell, other: Cell): boolean {
  const [a, b] = [pointOfCell(cell), pointOfCell(other)];
  return Math.abs(a.column - b.column) <= 1 && Math.abs(a.row - b.row) <= 1;
}

/** The ball's path until it has passed all of `cells`, and one cell more if the last of them turned it. */
function pathPast(
  board: BoardShape,
  posts: readonly Cell[],
  from: Cannon,
  cells: readonly Cell[],
): PicturePath {
  const whole = pathThrough(board, posts, from);
  const reach = cells.map(
    (cell) => whole.path.findIndex((at) => touches(at, cell)) + (posts.includes(cell) ? 2 : 1),
  );
  return { ...whole, verdict: "open", path: whole.path.slice(0, Math.max(1, ...reach)) };
}

function wholePath(board: BoardShape, posts: readonly Cell[], { shot, from }: ShotBall): PicturePath {
  return pathThrough(board, posts, from, knownShot([shot], from)?.result);
}

/** The whole path if these posts explain the shot, and otherwise its beginning. */
function likelyPath(
  board: BoardShape,
  posts: readonly Cell[],
  ball: ShotBall,
  cells: readonly Cell[],
): PicturePath {
  const whole = wholePath(board, posts, ball);
  return whole.verdict === "fits" ? whole : pathPast(board, posts, ball.from, cells);
}

/** The cells where the ball's first new post fails in every case, or its second after `first`. */
function sweptCells({ ruledOut, remaining }: Argument, first?: Cell): Cell[] {
  const nextIn = (trials: readonly Trial[]): Cell[] =>
    trials.flatMap(({ supposed }) => {
      if (first === undefined) return supposed.slice(0, 1);
      return supposed[0] === first ? supposed.slice(1, 2) : [];
    });
  const possible = nextIn(remaining);
  return [...new Set(nextIn(ruledOut))].filter((cell) => !possible.includes(cell));
}

const usesLastPost = ({ ruledOut, postsLeft }: Argument): boolean =>
  postsLeft === 1 && ruledOut.some(({ usesCount }) => usesCount);

function panelOf({ shot }: ShotBall, claims: readonly Claim[], parts: Partial<Picture>): Panel {
  return { claims, picture: pictureOf("", { cannons: endsOf([shot]), ...parts }) };
}

/** Why the cells at the start of a ball's way are empty. */
function clearWay(board: BoardShape, argument: Argument, known: Settled, cells: readonly Cell[]): Panel {
  const { ball, ruledOut } = argument;
  const reason: Claim = ruledOut.every(({ verdict }) => verdict === "stopped")
    ? { naming: proofsMessages.wouldBlock() }
    : wouldSpoil(usesLastPost(argument));
  return panelOf(ball, [reason], {
    known,
    tried: cells,
    paths: [pathPast(board, known.posts, ball.from, cells)],
  });
}

function sweepClaims({ size }: BoardShape, argument: Argument, cells: readonly Cell[]): Claim[] {
  return cells.length > 0 ? [notFirst(size, cells, usesLastPost(argument))] : [];
}

/** Why the ball's first new post can only be `post`. */
function onlyPost(board: BoardShape, argument: Argument, known: Settled, post: Cell): Panel {
  const { ball } = argument;
  const tried = sweptCells(argument);
  return panelOf(
    ball,
    [...sweepClaims(board, argument, tried), { naming: proofsMessages.thatLeaves({ cell: post }) }],
    {
      known,
      tried,
      found: [post],
      paths: [likelyPath(board, [...known.posts, post], ball, [post])],
    },
  );
}

/** What all the routes that are left agree on, with one of them drawn. */
function everyWay(board: BoardShape, argument: Argument, known: Settled, facts: Settled): Panel {
  const { ball, remaining } = argument;
  const way = remaining.find(({ verdict }) => verdict === "fits") ?? (remaining[0] as Trial);
  const posts = [...new Set([...known.posts, ...way.met, ...way.supposed])];
  const whole = wholePath(board, posts, ball);
  // Several empty cells are pointed at by their stripes, which leaves none for a sweep.
  const swept = facts.empties.length > 1 ? [] : sweptCells(argument).filter((cell) => !posts.includes(cell));
  return panelOf(ball, [...sweepClaims(board, argument, swept), routesNeed(facts)], {
    known,
    supposed: {
      posts: posts.filter((post) => !known.posts.includes(post) && !facts.posts.includes(post)),
      empties: [],
    },
    found: facts.posts,
    tried: swept.length > 0 ? swept : facts.empties,
    paths: [
      way.verdict === "fits" ? whole : { ...whole, verdict: "open", path: whole.path.slice(0, way.moves) },
    ],
  });
}

/** The first posts after which a second is tried. Those that fail altogether are alike, so one stands for all. */
function secondSweeps(board: BoardShape, argument: Argument, known: Settled): Panel[] {
  const { ball } = argument;
  const swept = sweptCells(argument);
  const firsts = sweptAgainIn(argument);
  const [failing, ...alike] = firsts.filter((first) => swept.includes(first));
  return firsts
    .filter((first) => !alike.includes(first))
    .flatMap((first) => {
      const cells = sweptCells(argument, first);
      if (cells.length === 0) return [];
      const posts = [...known.posts, first];
      const whole = wholePath(board, posts, ball);
      const isAstray = first === failing && whole.verdict === "wrong";
      const claims: Claim[] = [
        { naming: proofsMessages.tryTwoPosts({ cell: first }) },
        ...(isAstray ? [strays(ball, whole.result), noFix(cells)] : [notNext(board.size, cells)]),
      ];
      if (first === failing && alike.length > 0)
        claims.push({ naming: proofsMessages.othersFail({ count: alike.length, cells: alike }) });
      return panelOf(ball, claims, {
        known,
        supposed: { posts: [first], empties: [] },
        tried: cells,
        paths: [isAstray ? whole : pathPast(board, posts, ball.from, cells)],
      });
    });
}

/** A step that follows one ball. */
export function panelsOfBall(board: BoardShape, argument: Argument): Panel[] {
  const { ball, isDirect } = argument;
  const [known, facts] = [settledOf(argument.premises), settledOf(argument.facts)];
  const [post] = facts.posts;
  const direct = (): Panel =>
    post === undefined
      ? clearWay(board, argument, known, facts.empties)
      : onlyPost(board, argument, known, post);
  const told = post === undefined ? facts : { posts: facts.posts, empties: [] };
  const { claims, picture } = isDirect ? direct() : everyWay(board, argument, known, told);
  return [
    { claims: [conclusion(board.size, told), ballToFollow(ball), ...claims], picture },
    ...secondSweeps(board, argument, known),
    ...(post !== undefined && facts.empties.length > 0 ? [alsoEmpty(board, ball, known, facts)] : []),
  ];
}

/** The empty cells that a ball passes on its way to a post that has just been found. */
function alsoEmpty(board: BoardShape, ball: ShotBall, known: Settled, { posts, empties }: Settled): Panel {
  const all = [...known.posts, ...posts];
  const claims = [conclusion(board.size, { posts: [], empties }), ballToFollow(ball), wouldSpoil(false)];
  return panelOf(ball, claims, {
    known: { ...known, posts: all },
    tried: empties,
    paths: [pathPast(board, all, ball.from, empties)],
  });
}

/** One link of a what-if: what it forces, or the shot that breaks. */
export function panelOfLink(board: BoardShape, argument: Argument, known: Settled, supposed: Settled): Panel {
  const { ball, ruledOut, postsLeft } = argument;
  const { shot, from } = ball;
  const facts = settledOf(argument.facts);
  const posts = [...known.posts, ...supposed.posts, ...facts.posts];
  if (argument.facts.length > 0)
    return panelOf(ball, [forces(board.size, shot, facts)], {
      known,
      supposed: { ...supposed, posts: [...supposed.posts, ...facts.posts] },
      tried: facts.empties,
      paths: [
        facts.posts.length > 0
          ? likelyPath(board, posts, ball, facts.posts)
          : pathPast(board, posts, from, facts.empties),
      ],
    });
  const path = wholePath(board, posts, ball);
  const isOutOfPosts = postsLeft === 0 && ruledOut.some(({ usesCount }) => usesCount);
  const cells = isOutOfPosts ? [] : sweptCells(argument);
  const claims = [
    strays(ball, path.result),
    isOutOfPosts ? { naming: proofsMessages.noPostLeft() } : noFix(cells),
  ];
  return panelOf(ball, claims, { known, supposed, tried: cells, paths: [path] });
}
