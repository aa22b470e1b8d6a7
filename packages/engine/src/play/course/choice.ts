// A board on which every post but one is known, and one shot is left to find it.

import { groupBy } from "../../core/collections.ts";
import { contradicted } from "../../fireball/flight.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { cannonsOf, cellsOf } from "../../fireball/geometry.ts";
import type { Picture } from "../../fireball/pictures/picture.ts";
import { pathThrough, pictureOf } from "../../fireball/pictures/picture.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { givenShots } from "../../fireball/state.ts";
import { courseLessonsWords } from "../../words/course-lessons.ts";
import { endingOf } from "./ending.ts";

export interface Choice {
  readonly known: readonly Cell[];
  /** Where the last post could be. */
  readonly candidates: readonly Cell[];
}

/** The post in doubt is the one that could also stand somewhere else. */
export function choiceOf(riddle: RiddlePuzzle): Choice {
  const shots = givenShots(riddle);
  const choices = riddle.posts.map((post) => {
    const known = riddle.posts.filter((other) => other !== post);
    const fits = (cell: Cell): boolean =>
      !known.includes(cell) && contradicted({ ...riddle, posts: [...known, cell] }, shots).length === 0;
    return { known, candidates: cellsOf(riddle.size).filter(fits) };
  });
  return choices.reduce((widest, choice) =>
    choice.candidates.length > widest.candidates.length ? choice : widest,
  );
}

export function pictureOfChoice({ known, candidates }: Choice): Picture {
  const last = courseLessonsWords.lastPostIsOn({ cellChoices: candidates });
  const caption =
    known.length === 0
      ? last
      : `${courseLessonsWords.shotsShowPosts({ count: known.length, posts: known })} ${last}`;
  return pictureOf(caption, {
    known: { posts: known, empties: [] },
    supposed: { posts: candidates, empties: [] },
  });
}

/** What a cannon would show, drawn. */
export function judgeChoice(
  riddle: RiddlePuzzle,
  choice: Choice,
  cannon: Cannon,
): { readonly isRight: boolean; readonly picture: Picture } {
  const tries = choice.candidates.map((cell) => ({
    cell,
    path: pathThrough(riddle, [...choice.known, cell], cannon),
  }));
  const alike = [...groupBy(tries, ({ path }) => path.result).values()].find(({ length }) => length > 1);
  const drawn = (caption: string, some: typeof tries): Picture => ({
    ...pictureOfChoice(choice),
    caption,
    cannons: [cannon],
    paths: some.map(({ path }) => path),
  });
  if (alike !== undefined) {
    const cellChoices = alike.map(({ cell }) => cell);
    const caption = courseLessonsWords.sameResult({ cellChoices, ...endingOf(alike[0].path) });
    return { isRight: false, picture: drawn(caption, alike) };
  }
  const ways = tries.map(({ cell, path }) => courseLessonsWords.resultWithPost({ cell, ...endingOf(path) }));
  return {
    isRight: true,
    picture: drawn([courseLessonsWords.tellsApart({ cannon }), ...ways].join(" "), tries),
  };
}

export function rightCannons(riddle: RiddlePuzzle): Cannon[] {
  const choice = choiceOf(riddle);
  return cannonsOf(riddle.size).filter((cannon) => judgeChoice(riddle, choice, cannon).isRight);
}
