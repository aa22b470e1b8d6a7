// Maybes that have become certain, and a ball that would go wrong without one of them.

import { hintsMessages } from "../../words/hints.ts";
import type { Cell } from "../geometry.ts";
import { type PicturePath, pathThrough } from "../pictures/picture.ts";
import type { Position } from "../solver/count.ts";
import { type Hint, hintFrom, pageOf, postValues } from "./hint-parts.ts";
import { outcomeOf } from "./outcome.ts";

interface Need {
  readonly cell: Cell;
  readonly right: PicturePath;
  readonly wrong: PicturePath;
}

/** The latest shot that `posts` explain, and would not without one of the `maybes`. */
function needOf(position: Position, maybes: readonly Cell[], posts: readonly Cell[]): Need | undefined {
  return position.shots
    .flatMap(({ cannon, result }) =>
      maybes.map((cell) => ({
        cell,
        right: pathThrough(position, posts, cannon, result),
        wrong: pathThrough(
          position,
          posts.filter((post) => post !== cell),
          cannon,
          result,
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
