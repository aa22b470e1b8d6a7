// A position in words, for where the board cannot be seen.

import { fly } from "../../../fireball/flight.ts";
import type { FireballView } from "../../../fireball/view.ts";
import {
  describeFlight,
  describeMarks,
  describeShot,
  describeShotsLeft,
  endOfShot,
} from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { spoken } from "./wording.ts";
import { isTrying, testedField } from "./wrong-try.ts";

export interface PositionWords {
  /** All that matters of it, for a screen reader. */
  readonly spoken: string;
  /** Null while the posts are hidden. */
  readonly posts: string | null;
  readonly shots: string;
  readonly marks: string;
  /** Each shot's way through the player's own marks, and whether that explains it. */
  readonly paths: readonly string[];
}

function listPosts(view: FireballView): string {
  const [status, posts] = [describeMarks(view), view.marks.post];
  return posts.length > 0 ? boardPlayWords.markedPosts({ status, posts }) : `${status}.`;
}

function listMarks(view: FireballView): string {
  const { maybe, empty } = view.marks;
  return [
    listPosts(view),
    ...(maybe.length > 0 ? [boardPlayWords.markedMaybe({ names: maybe.join(" ") })] : []),
    ...(empty.length > 0 ? [boardPlayWords.markedEmpty({ names: empty.join(" ") })] : []),
  ].join(" ");
}

function listPaths(view: FireballView): string[] {
  const lines = view.shots.map((shot) => {
    const tested = fly(testedField(view), shot.cannon);
    const flight = describeFlight(tested);
    return tested.result === shot.result
      ? boardPlayWords.pathExplained({ flight })
      : boardPlayWords.pathWrong({ flight, ...endOfShot(shot) });
  });
  const heading = isTrying(view) ? boardPlayWords.throughPosts() : boardPlayWords.throughPostsAndMaybes();
  return lines.length > 0 ? [heading, ...lines] : [boardPlayWords.fireFirst()];
}

function spokenPosition(view: FireballView): string {
  return [
    boardPlayWords.sizeAloud({ size: view.size }),
    `${describeShotsLeft(view)}.`,
    listPosts(view),
    ...view.shots.map((shot) => `${spoken(describeShot(shot))}.`),
  ].join(" ");
}

export function positionWords(view: FireballView): PositionWords {
  return {
    spoken: spokenPosition(view),
    posts: view.revealed && boardPlayWords.truePosts({ posts: view.revealed.posts }),
    shots: describeShotsLeft(view),
    marks: listMarks(view),
    paths: listPaths(view),
  };
}
