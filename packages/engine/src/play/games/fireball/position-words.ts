// A position in words, for where the board cannot be seen.

import { fits, fly } from "../../../fireball/flight.ts";
import { outcomeOf } from "../../../fireball/shots.ts";
import type { FireballView } from "../../../fireball/view.ts";
import {
  describeFlight,
  describeMarks,
  describeMirrors,
  describeRule,
  describeShot,
} from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import { describeMiss } from "./fit.ts";
import { describeShots } from "./status.ts";
import { spoken } from "./wording.ts";
import { isTrying, testedField } from "./wrong-try.ts";

export interface PositionWords {
  /** All that matters of it, for a screen reader. */
  readonly spoken: string;
  /** Null while the posts are hidden. */
  readonly posts: string | null;
  readonly rule: string | null;
  readonly mirrors: string | null;
  readonly shots: string;
  readonly marks: string;
  /** Each shot's way through the player's own marks, and whether that explains it. */
  readonly paths: readonly string[];
}

function listPosts(view: FireballView): string {
  const [status, posts] = [describeMarks(view), view.marks.post];
  return posts.length > 0
    ? boardPlayWords.markedPosts({ status, posts })
    : punctuationWords.sentence({ text: status });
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
    const field = testedField(view);
    const flight = describeFlight(fly(field, shot.cannon));
    if (fits(field, shot)) return boardPlayWords.pathExplained({ flight });
    const reason = describeMiss(field, shot);
    return reason
      ? boardPlayWords.pathWrongBecause({ flight, reason })
      : boardPlayWords.pathWrong({ flight, ...outcomeOf(shot) });
  });
  const heading = isTrying(view) ? boardPlayWords.throughPosts() : boardPlayWords.throughPostsAndMaybes();
  return lines.length > 0 ? [heading, ...lines] : [boardPlayWords.fireFirst()];
}

function spokenPosition(view: FireballView): string {
  return [
    boardPlayWords.sizeAloud({ size: view.size }),
    describeRule(view),
    describeMirrors(view),
    punctuationWords.sentence({ text: describeShots(view) }),
    listPosts(view),
    ...view.shots.map((shot) => punctuationWords.sentence({ text: spoken(describeShot(shot)) })),
  ]
    .filter(Boolean)
    .join(" ");
}

export function positionWords(view: FireballView): PositionWords {
  return {
    spoken: spokenPosition(view),
    posts: view.revealed && boardPlayWords.truePosts({ posts: view.revealed.posts }),
    rule: describeRule(view),
    mirrors: describeMirrors(view),
    shots: describeShots(view),
    marks: listMarks(view),
    // It flies every ball, and only plain mode prints it.
    get paths(): string[] {
      return listPaths(view);
    },
  };
}
