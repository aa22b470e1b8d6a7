// Maybes that have become certain, and a ball that would go wrong without one of them.

import { hintsMessages } from "../../words/hints.ts";
import type { Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { type PicturePath, pathOfShot } from "../pictures/picture.ts";
import { outcomeOf } from "../shots.ts";
import type { Position } from "../solver/count.ts";
import { doPage, type Hint, hintFrom, pageOf, postValues } from "./hint-parts.ts";

/** Only what is told of where the ball ended. */
const endOnly = ({ ember, turns, ...shot }: Shot): Shot => shot;

interface Need {
  readonly cell: Cell;
  readonly right: PicturePath;
  readonly wrong: PicturePath;
}

/** The latest shot that `posts` explain, and that would end elsewhere without one of the `maybes`. */
function needOf(position: Position, maybes: readonly Cell[], posts: readonly Cell[]): Need | undefined {
  return position.shots
    .flatMap((shot) =>
      maybes.map((cell) => ({
        cell,
        right: pathOfShot(position, posts, shot),
        wrong: pathOfShot(
          position,
          posts.filter((post) => post !== cell),
          endOnly(shot),
        ),
      })),
    )
    .findLast(({ right, wrong }) => right.verdict === "fits" && wrong.verdict === "wrong");
}

/** `known` are the marked posts that the shots prove. */
export function certainHint(position: Position, maybes: readonly Cell[], known: readonly Cell[]): Hint {
  const need = needOf(position, maybes, [...known, ...maybes]);
  const text = [
    hintsMessages.maybesCertain(postValues(maybes)),
    ...(need
      ? [hintsMessages.withoutIt({ cell: need.cell, cannon: need.wrong.cannon, ...outcomeOf(need.wrong) })]
      : []),
    hintsMessages.settledByCounting({ count: maybes.length }),
  ];
  const page = pageOf(
    "do",
    {
      title: hintsMessages.nowCertain(),
      text,
      plainText: [...text, hintsMessages.markPosts(postValues(maybes))],
    },
    {
      cannons: need ? [need.right.cannon] : [],
      known: { posts: known, empties: [] },
      found: maybes,
      paths: need ? [need.right, need.wrong] : [],
    },
  );
  return hintFrom("certain", [page], { posts: maybes });
}

/** For posts that are certain, with no short reason. */
export function countHint(posts: readonly Cell[]): Hint {
  const text = [hintsMessages.onlyByCounting(postValues(posts)), hintsMessages.markPosts(postValues(posts))];
  return hintFrom("count", [doPage(text, { found: posts })], { posts });
}
