// A board early in a game, on which every shot so far went straight through.

import { fly } from "../../fireball/flight.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { cannonsOf, cellsOf, pointOfCell } from "../../fireball/geometry.ts";
import type { Picture } from "../../fireball/pictures/picture.ts";
import { pictureOf } from "../../fireball/pictures/picture.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { courseLessonsWords } from "../../words/course-lessons.ts";

/** A cannon's own lane, and those beside it. */
export function sweptBy(riddle: RiddlePuzzle, cannon: Cannon): Cell[] {
  const lane = fly({ ...riddle, posts: [] }, cannon).path.map(pointOfCell);
  return cellsOf(riddle.size).filter((cell) => {
    const { column, row } = pointOfCell(cell);
    return lane.some((point) => Math.abs(point.column - column) + Math.abs(point.row - row) <= 1);
  });
}

const seenCells = (riddle: RiddlePuzzle): Cell[] => [
  ...new Set(riddle.given.flatMap((cannon) => sweptBy(riddle, cannon))),
];

function newlySwept(riddle: RiddlePuzzle, cannon: Cannon): Cell[] {
  const seen = seenCells(riddle);
  return sweptBy(riddle, cannon).filter((cell) => !seen.includes(cell));
}

/** The cannons whose lanes hold the most cells that no ball has seen. */
export function widestCannons(riddle: RiddlePuzzle): Cannon[] {
  const cannons = cannonsOf(riddle.size);
  const counts = cannons.map((cannon) => newlySwept(riddle, cannon).length);
  return cannons.filter((_, at) => counts[at] === Math.max(...counts));
}

export function pictureOfSeen(riddle: RiddlePuzzle): Picture {
  return pictureOf(courseLessonsWords.justBegun(), {
    known: { posts: [], empties: seenCells(riddle) },
  });
}

export function judgeSweep(
  riddle: RiddlePuzzle,
  cannon: Cannon,
): { readonly isRight: boolean; readonly picture: Picture } {
  const shaded = newlySwept(riddle, cannon);
  const isRight = widestCannons(riddle).includes(cannon);
  const verdict = isRight ? courseLessonsWords.noneSweepsMore() : courseLessonsWords.anotherSweepsMore();
  const caption = `${courseLessonsWords.unseenInLanes({ cannon, count: shaded.length })} ${verdict}`;
  return { isRight, picture: { ...pictureOfSeen(riddle), caption, cannons: [cannon], shaded } };
}
