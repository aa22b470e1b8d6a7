// Maybes that have become certain, and the shot that made them so.

import { hintsMessages } from "../../words/hints.ts";
import type { Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { pathThrough } from "../pictures/picture.ts";
import { endsOf } from "../shots.ts";
import type { Position } from "../solver/count.ts";
import { spotOf } from "../solver/lines.ts";
import type { Meter } from "../solver/meter.ts";
import { cluesOf } from "../solver/search.ts";
import { findLayout } from "../solver/witness.ts";
import { type Hint, hintFrom, pageOf, postsMet, postValues, someLayout } from "./hint-parts.ts";

/** The last shot before which some layout could do without one of `posts`. */
function settlingShot(position: Position, posts: readonly Cell[], meter: Meter): Shot {
  return position.shots.findLast((_, at) => {
    const clues = cluesOf(position.size, position.shots.slice(0, at));
    return posts.some(
      (post) => findLayout(position, clues, meter, { spot: spotOf(post), hasPost: false }) !== null,
    );
  }) as Shot;
}

/** `certain` is every post that the shots prove, the `maybes` among them. */
export function certainHint(
  position: Position,
  maybes: readonly Cell[],
  certain: readonly Cell[],
  meter: Meter,
): Hint {
  const shot = settlingShot(position, maybes, meter);
  const through = (posts: readonly Cell[]) =>
    pathThrough(position, postsMet({ ...position, posts }, shot.cannon), shot.cannon, shot.result);
  const simplest = through(certain);
  const path = simplest.verdict === "fits" ? simplest : through(someLayout(position, meter) ?? []);

  const reason = [
    hintsMessages.maybesCertain(postValues(maybes)),
    hintsMessages.settledBy({ cannon: shot.cannon, count: maybes.length }),
  ];
  const move = hintsMessages.markPosts(postValues(maybes));
  const page = pageOf(
    "do",
    {
      title: hintsMessages.whatToDo(),
      text: [...reason, hintsMessages.pathExplains(), move],
      plainText: [...reason, move],
    },
    {
      cannons: endsOf([shot]),
      known: { posts: certain.filter((post) => !maybes.includes(post)), empties: [] },
      found: maybes,
      paths: [path],
    },
  );
  return hintFrom("certain", [page], { posts: maybes });
}
