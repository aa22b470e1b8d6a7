// A board on which every post but one is known, and one shot is left to find it.

import { groupBy } from "../../core/collections.ts";
import { listOf } from "../../core/phrases.ts";
import { contradicted } from "../../fireball/flight.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { cannonsOf, cellsOf } from "../../fireball/geometry.ts";
import type { Picture } from "../../fireball/pictures/picture.ts";
import { pathThrough, pictureOf } from "../../fireball/pictures/picture.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { givenShots } from "../../fireball/state.ts";
import { whatWouldHappen } from "../../fireball/wording.ts";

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
  const sure =
    known.length > 0 ? `The shots show ${known.length > 1 ? "posts" : "a post"} on ${listOf(known)}. ` : "";
  return pictureOf(`${sure}The last post is on ${listOf(candidates, "or")}.`, {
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
    const cells = listOf(
      alike.map(({ cell }) => cell),
      "or",
    );
    return {
      isRight: false,
      picture: drawn(
        `With the post on ${cells}, ${cannon} would ${whatWouldHappen(alike[0].path.result)} all the same. Try another cannon.`,
        alike,
      ),
    };
  }
  const ways = tries.map(({ cell, path }) => `with ${cell} it would ${whatWouldHappen(path.result)}`);
  return { isRight: true, picture: drawn(`${cannon} tells them apart: ${listOf(ways)}.`, tries) };
}

export function rightCannons(riddle: RiddlePuzzle): Cannon[] {
  const choice = choiceOf(riddle);
  return cannonsOf(riddle.size).filter((cannon) => judgeChoice(riddle, choice, cannon).isRight);
}
