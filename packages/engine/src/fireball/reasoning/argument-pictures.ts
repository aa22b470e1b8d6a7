// An argument as pictures with captions. A caption says what a ball did only as far as the shot showed
// it; everything about paths is "would".

import { listOf } from "../../core/phrases.ts";
import type { Field } from "../flight.ts";
import { isExit } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import type { Picture, PicturePath } from "../pictures/picture.ts";
import { pathThrough, pictureOf } from "../pictures/picture.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import { endsOf } from "../shots.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";
import type { Argument, Trial } from "./argument.ts";
import { onAnyOf } from "./cell-names.ts";
import type { ShotBall } from "./follow-ball.ts";
import type { Settled } from "./knowledge.ts";
import { settledOf } from "./knowledge.ts";

type BoardShape = Pick<Field, "rules" | "size">;

function introduce({ shot, from }: ShotBall): string {
  const fact = `${shot.cannon} ${whatHappened(shot.result)}.`;
  return from === shot.cannon ? fact : `${fact} Follow it backwards, from ${from}.`;
}

function pathOfTrial(
  board: BoardShape,
  { from }: ShotBall,
  { met, supposed, verdict, moves }: Trial,
): PicturePath {
  const path = pathThrough(board, [...met, ...supposed], from);
  if (verdict === "open") return { ...path, verdict, path: path.path.slice(0, moves) };
  return { ...path, verdict: verdict === "fits" ? "fits" : "wrong" };
}

/** What the ball would wrongly do in some cases. */
function wrongEnds(paths: readonly PicturePath[], cameOut: boolean): string {
  const results = [...new Set(paths.map(({ result }) => result))];
  const exits = results.filter(isExit);
  const out =
    exits.length === 1 ? `out at ${exits[0]}` : `out ${cameOut ? "at the wrong cannon" : "of the board"}`;
  const ways = [
    ...(exits.length > 0 ? [out] : []),
    ...(results.includes("back") ? ["back"] : []),
    ...(results.includes("hit") ? ["into a post"] : []),
  ];
  return `send it ${listOf(ways, "or")}`;
}

const lastSupposed = (trials: readonly Trial[]): Cell[] =>
  trials.flatMap(({ supposed }) => supposed.slice(-1));

function whyNoMoreTurns(trials: readonly Trial[]): string {
  return trials.some(({ usesCount }) => usesCount)
    ? "no post is left to turn it again"
    : "nothing along that path could turn it again";
}

/** The cases with no supposed post, or with one that fails by itself. */
function firstSweep(
  board: BoardShape,
  { ball, ruledOut, remaining }: Argument,
  sweptAgain: readonly Cell[],
): Picture | null {
  const unaided = ruledOut.find(({ supposed }) => supposed.length === 0);
  // A first post that fails in one case and works in another would seem both ruled out and allowed.
  const isToldLater = (first: Cell): boolean =>
    sweptAgain.includes(first) || remaining.some(({ supposed }) => supposed[0] === first);
  // With no post left, there is none to try.
  const singles = unaided?.usesCount
    ? []
    : ruledOut.filter(
        ({ supposed: [first, second] }) => first !== undefined && second === undefined && !isToldLater(first),
      );
  const stops = singles.filter(({ verdict }) => verdict === "stopped");
  const turns = singles.filter(({ verdict }) => verdict === "wrong");
  const alone = unaided && pathOfTrial(board, ball, unaided);
  const paths = turns.map((trial) => pathOfTrial(board, ball, trial));
  const met = [...new Set([...singles, ...(unaided ? [unaided] : [])].flatMap((trial) => trial.met))];
  const stop = FIREBALL_RULES[board.rules].headOn === "hit" ? "stop it" : "send it back";
  const hasTurned = paths.some(({ result }) => isExit(result));

  const sentences = [
    met.length > 0 && `On the way it might meet the ${met.length > 1 ? "posts" : "post"} on ${listOf(met)}.`,
    alone &&
      `With no ${met.length > 0 ? "other " : ""}post in its way it would ${whatWouldHappen(alone.result)}${unaided.usesCount ? ", and no post is left to change that" : ""}.`,
    stops.length > 0 && `A post ${onAnyOf(board.size, lastSupposed(stops))} would ${stop}.`,
    turns.length > 0 &&
      `A post ${onAnyOf(board.size, lastSupposed(turns))} would ${wrongEnds(paths, typeof ball.end === "number")}${hasTurned ? `, as ${whyNoMoreTurns(turns)}` : ""}.`,
  ].filter(Boolean);
  if (sentences.length === 0) return null;
  // Where only stops are tried, the ball's own way shows what they have in common.
  const way = stops
    .slice(-1)
    .map((trial) => pathOfTrial(board, ball, { ...trial, supposed: [], verdict: "open" }));
  return pictureOf(sentences.join(" "), {
    tried: lastSupposed(singles),
    paths: alone ? [alone, ...paths] : [...way, ...paths],
  });
}

/** The cases that begin with one supposed post, and try a second. */
function secondSweep(board: BoardShape, { ball, ruledOut }: Argument, first: Cell): Picture {
  const trials = ruledOut.filter(({ supposed, verdict }) => supposed[0] === first && verdict === "wrong");
  const seconds = trials.filter(({ supposed }) => supposed.length === 2);
  const pathsOf = (some: readonly Trial[]): PicturePath[] =>
    some.map((trial) => pathOfTrial(board, ball, trial));
  const [alone] = pathsOf(trials.filter(({ supposed }) => supposed.length === 1));
  const opening = alone
    ? `With a post on ${first} it would ${whatWouldHappen(alone.result)}. No second post would put that right: one`
    : `After a post on ${first}, a second post`;
  const caption = `${opening} ${onAnyOf(board.size, lastSupposed(seconds))} would ${wrongEnds(pathsOf(seconds), typeof ball.end === "number")}.`;
  return pictureOf(caption, {
    supposed: { posts: [first], empties: [] },
    tried: lastSupposed(seconds),
    paths: pathsOf(trials),
  });
}

/** The cases that are not ruled out, if the conclusion is about them. */
function whatRemains(
  board: BoardShape,
  { ball, facts, isDirect, remaining, premises }: Argument,
): Picture | null {
  const { posts, empties } = settledOf(facts);
  if (isDirect && posts.length === 0) return null;
  const firsts = [...new Set(remaining.flatMap(({ supposed }) => supposed.slice(0, 1)))];
  // One path for each first post, as far as it is sure.
  const shown = [undefined, ...firsts].flatMap(
    (first) => remaining.findLast(({ supposed }) => supposed[0] === first) ?? [],
  );
  const paths = shown.map((trial) => pathOfTrial(board, ball, trial));
  const act = typeof ball.end === "number" ? "turn" : "stop or turn";
  // A path may meet a post that the step does not rely on. It has to be drawn all the same.
  const known = settledOf(premises).posts;
  const supposed = {
    posts: [...new Set(paths.flatMap((path) => path.posts))].filter((post) => !known.includes(post)),
    empties: [],
  };
  if (isDirect) return pictureOf(`That leaves only ${listOf(posts)} to ${act} it.`, { supposed, paths });

  const ways = `A post ${onAnyOf(board.size, firsts)} may ${act} it${shown.length > firsts.length ? ", or none may" : ""}.`;
  const needs = [
    ...(posts.length > 0 ? [`needs a post on ${listOf(posts)}`] : []),
    ...(empties.length > 0 ? [`passes ${listOf(empties)}, where a post would spoil it`] : []),
  ];
  return pictureOf(`${ways} Whichever it is, its path ${listOf(needs)}.`, { supposed, paths });
}

/** Several pictures as one. */
export function joinPictures(pictures: readonly Picture[]): Picture {
  const all = <Item>(pick: (picture: Picture) => readonly Item[]): Item[] => [
    ...new Set(pictures.flatMap(pick)),
  ];
  const both = (pick: (picture: Picture) => Settled): Settled => ({
    posts: all((each) => pick(each).posts),
    empties: all((each) => pick(each).empties),
  });
  return {
    caption: pictures.map(({ caption }) => caption).join(" "),
    cannons: all(({ cannons }) => cannons),
    known: both(({ known }) => known),
    supposed: both(({ supposed }) => supposed),
    found: all(({ found }) => found),
    shaded: all(({ shaded }) => shaded),
    tried: all(({ tried }) => tried),
    paths: all(({ paths }) => paths),
  };
}

/** The first posts after which a second has to be tried. */
export function sweptAgainIn({ ruledOut }: Argument): Cell[] {
  return [
    ...new Set(
      ruledOut.flatMap(({ supposed, verdict }) =>
        verdict === "wrong" && supposed.length === 2 ? supposed.slice(0, 1) : [],
      ),
    ),
  ];
}

export function picturesOf(board: BoardShape, argument: Argument): Picture[] {
  const { ball, premises } = argument;
  const sweptAgain = sweptAgainIn(argument);
  const pictures = [
    firstSweep(board, argument, sweptAgain),
    ...sweptAgain.map((first) => secondSweep(board, argument, first)),
    whatRemains(board, argument),
  ].filter((picture) => picture !== null);
  return pictures.map((picture, at) => ({
    ...picture,
    caption: at === 0 ? `${introduce(ball)} ${picture.caption}` : picture.caption,
    cannons: endsOf([ball.shot]),
    known: settledOf(premises),
  }));
}
