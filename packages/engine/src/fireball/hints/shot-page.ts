// A cannon's reason as a picture and a few words, for a hint and for the review.

import { counted, listOf } from "../../core/phrases.ts";
import { isExit } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { columnLetter, facesColumn, pointOfCannon, sideOf } from "../geometry.ts";
import type { CaptionedPicture, Picture, PicturePath } from "../pictures/picture.ts";
import { pictureOf } from "../pictures/picture.ts";
import { isRange, type PostCount } from "../post-count.ts";
import { nameCells, onAnyOf } from "../reasoning/cell-names.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";
import { postsOn } from "./hint-parts.ts";
import type { PossibleAnswer, ShotReason } from "./shot-reason.ts";

interface Telling {
  readonly text: string;
  readonly plainText?: string;
  readonly parts: Partial<Picture>;
}

const MOST_CELLS_NAMED = 3;
const MOST_STRETCHES_NAMED = 2;

function sends(ball: string, { result }: PicturePath): string {
  if (isExit(result)) return `sends ${ball} to ${result}`;
  return result === "hit" ? `absorbs ${ball}` : `sends ${ball} back`;
}

function drawn(...paths: PicturePath[]): Partial<Picture> {
  return { paths, supposed: { posts: [...new Set(paths.flatMap(({ posts }) => posts))], empties: [] } };
}

function tellTwoAnswers([one, other]: readonly [PossibleAnswer, PossibleAnswer]): Telling {
  const without = `without ${one.ownPosts.length > 1 ? "them" : "it"}`;
  const second = other.ownPosts.length > 0 ? `with ${listOf(other.ownPosts)}` : without;
  // A path drawn through the other answer's post would look like a mistake.
  const doCollide =
    one.path.path.some((cell) => other.ownPosts.includes(cell)) ||
    other.path.path.some((cell) => one.ownPosts.includes(cell));
  const shown = doCollide ? [one] : [one, other];
  return {
    text: `It tells two answers apart. One, with ${postsOn(one.ownPosts)}, ${sends("the ball", one.path)}. Another, ${second}, ${sends("it", other.path)}.`,
    parts: {
      ...drawn(...shown.map(({ path }) => path)),
      shaded: doCollide ? other.ownPosts : [],
    },
  };
}

/** Null if that takes too many names. */
function shortNames(size: number, cells: readonly Cell[]): string[] | null {
  const names = nameCells(size, cells);
  return names.length <= (names.length === cells.length ? MOST_CELLS_NAMED : MOST_STRETCHES_NAMED)
    ? names
    : null;
}

/** Where one more post could hide, beside a picture that shades the places, and without one. */
export function whereItHides(size: number, places: readonly Cell[]): [pointing: string, naming: string] {
  return [
    places.length > 1 ? "on a shaded cell" : "on the shaded cell",
    shortNames(size, places) ? onAnyOf(size, places) : `on any of ${places.length} cells`,
  ];
}

function tellHiding(
  size: number,
  { path, posts, hasMaybes, places, checked }: Extract<ShotReason, { kind: "hiding" }>,
): Telling {
  const opening = hasMaybes
    ? "Your marks explain every shot, but another post could hide"
    : "Your posts explain every shot, but another could hide";
  const [pointing, naming] = whereItHides(size, places);
  const all = ["that cell", "both cells"][places.length - 1] ?? "them all";
  const check = `This ball checks ${checked.length === places.length ? all : `${checked.length} of those ${places.length}`}`;
  const example = shortNames(size, places)
    ? ""
    : `, ${checked.length > 1 ? "such as" : "namely"} ${checked[0]}`;
  return {
    text: `${opening} ${pointing}. ${check}.`,
    plainText: `${opening} ${naming}. ${check}${example}.`,
    parts: { paths: [path], known: { posts, empties: [] }, shaded: places },
  };
}

/** "columns D to F". */
function threeLanes(size: number, { cannon }: PicturePath): string {
  const { column, row } = pointOfCannon(size, cannon);
  return facesColumn(sideOf(cannon))
    ? `columns ${columnLetter(column - 1)} to ${columnLetter(column + 1)}`
    : `rows ${row} to ${row + 2}`;
}

function tellSweep(
  size: number,
  { kind, path, watched }: Extract<ShotReason, { watched: unknown }>,
): Telling {
  const lanes = threeLanes(size, path);
  const posts = path.posts.length > 2 ? `${path.posts.length} posts` : postsOn(path.posts);
  const sentence = (cells: string): string =>
    ({
      "first-shot": `A ball watches three lanes, here ${lanes}. From a cannon at the very edge, it would watch only two.`,
      "inside-edge": `One lane in from the edge, it watches the edge too. No ball has gone in or out along ${lanes}.`,
      "new-lanes": `It opens new ground: no ball has gone in or out along ${lanes}.`,
      "open-cells": `No shot has ruled out ${cells}. A post there would turn or stop this ball, unless another does first.`,
      "past-post": `If nothing turns it sooner, the ball meets ${posts}. On its way it watches ${cells}.`,
      "past-likely-post": `Suppose ${posts}, ${path.posts.length > 1 ? "each" : "which is"} likely. If nothing else turns the ball, it watches ${cells}.`,
    })[kind];
  // A straight line across the board would read as a forecast.
  const way = path.posts.length === 0 ? {} : drawn(path);
  const names = shortNames(size, watched);
  return {
    text: sentence(`the shaded ${watched.length > 1 ? "cells" : "cell"}`),
    plainText: sentence(names ? listOf(names) : counted(watched.length, "open cell")),
    parts: {
      ...(kind === "past-post" ? { paths: [path], known: { posts: path.posts, empties: [] } } : way),
      shaded: watched,
    },
  };
}

function tell(size: number, reason: ShotReason): Telling {
  switch (reason.kind) {
    case "hiding":
      return tellHiding(size, reason);
    case "maybe": {
      const { maybe, path } = reason;
      const premise = path.posts.length > 1 ? "If your marks are right" : "If that is a post";
      return {
        text: `It tests your maybe on ${maybe}. ${premise}, and the ball meets no other, it will ${whatWouldHappen(path.result)}.`,
        parts: { ...drawn(path), shaded: [maybe] },
      };
    }
    case "two-answers":
      return tellTwoAnswers(reason.answers);
    case "next-door": {
      const { stopped, path, isLatest } = reason;
      const sentence = (post: string): string =>
        isLatest
          ? `The last ball, next door, ${whatHappened(stopped.result)}. If ${post} stopped it, this ball can turn there and give the post away.`
          : `Next door, ${stopped.cannon} ${whatHappened(stopped.result)}. That could be ${post}, which can send this ball out at ${path.result}.`;
      return {
        text: sentence("a post like this"),
        plainText: sentence(postsOn(path.posts)),
        parts: drawn(stopped, path),
      };
    }
    default:
      return tellSweep(size, reason);
  }
}

/** `lead` ends by naming the cannon, or the shot, that the reason is about. */
export function pageOfShotReason(
  size: number,
  reason: ShotReason,
  title: string,
  lead: string,
): CaptionedPicture {
  const { text, plainText = text, parts } = tell(size, reason);
  const { cannon } = reason.kind === "two-answers" ? reason.answers[0].path : reason.path;
  return {
    title,
    text: `${lead} ${text}`,
    plainText: `${lead} ${plainText}`,
    picture: pictureOf(`${lead} ${plainText}`, { cannons: [cannon], ...parts }),
  };
}

/** "2.4". Ruling out a last, unlikely post in fog is worth little, but not "0.0". */
export function writeBits(postCount: PostCount, bits: number): string {
  return isRange(postCount) && bits > 0 && bits < 0.1 ? bits.toPrecision(1) : bits.toFixed(1);
}

/** In fog the layouts are not equally likely, so a bit does not halve their number. */
export const BIT_IN_FOG = "One bit doubles the chance of the true layout.";
