// Why a ball flew as it did, for a board whose posts are showing.

import type { Message } from "../core/words.ts";
import { whyItTurnedMessages } from "../words/why-it-turned.ts";
import { type Field, fly, isExit, wayOut } from "./flight.ts";
import {
  add,
  type Cannon,
  cellAt,
  INWARD,
  isSamePoint,
  type Point,
  pointOfCell,
  sideOf,
  stepBetween,
} from "./geometry.ts";

/** What sent back or absorbed a ball that was heading on from `at`. */
function whyItStopped(field: Field, cannon: Cannon, at: Point, heading: Point): Message {
  const { result, path } = fly(field, cannon);
  const ahead = add(at, heading);
  if (field.posts.some((post) => isSamePoint(pointOfCell(post), ahead)))
    return whyItTurnedMessages.headOn({ cell: cellAt(ahead), isAbsorbed: result === "hit" });
  const diagonals = [-1, 1].map((side) =>
    add(ahead, { column: side * heading.row, row: side * heading.column }),
  );
  const posts = field.posts.filter((post) =>
    diagonals.some((point) => isSamePoint(pointOfCell(post), point)),
  );
  return path.length === 0
    ? whyItTurnedMessages.atTheEdge({ posts, count: posts.length })
    : whyItTurnedMessages.between({ posts });
}

export function whyItTurned(field: Field, cannon: Cannon): Message[] {
  const way = wayOut(field, cannon);
  const headings = way.map((point, at) =>
    at === 0 ? INWARD[sideOf(cannon)] : stepBetween(way[at - 1] as Point, point),
  );
  const turnedBy = way.flatMap((point, at) => {
    const [before, after] = [headings[at] as Point, headings[at + 1]];
    // The post is ahead, on the side that the ball turns away from.
    return after && !isSamePoint(before, after) ? cellAt(add(point, stepBetween(after, before))) : [];
  });
  const posts = [...new Set(turnedBy)];
  const turns = posts.length > 0 ? [whyItTurnedMessages.turned({ posts, count: posts.length })] : [];
  if (!isExit(fly(field, cannon).result))
    return [...turns, whyItStopped(field, cannon, way.at(-1) as Point, headings.at(-1) as Point)];
  return turns.length > 0 ? turns : [whyItTurnedMessages.straight()];
}
