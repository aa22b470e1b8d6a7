// A position in words, for where the board cannot be seen.

import { listOf } from "../../../core/phrases.ts";
import { fly } from "../../../fireball/flight.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeFlight, describeMarks, describeShotsLeft, whatHappened } from "../../../fireball/wording.ts";
import { spokenPosition } from "./wording.ts";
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

function listMarks(view: FireballView): string {
  const { post, maybe, empty } = view.marks;
  return [
    `${describeMarks(view)}${post.length > 0 ? `: ${listOf(post)}` : ""}.`,
    ...(maybe.length > 0 ? [`Maybe: ${maybe.join(" ")}.`] : []),
    ...(empty.length > 0 ? [`Empty: ${empty.join(" ")}.`] : []),
  ].join(" ");
}

function listPaths(view: FireballView): string[] {
  const lines = view.shots.map(({ cannon, result }) => {
    const flight = fly(testedField(view), cannon);
    return `${describeFlight(flight)}: ${flight.result === result ? "explained" : `wrong, as it really ${whatHappened(result)}`}`;
  });
  const heading = isTrying(view) ? "Through your posts:" : "Through your posts and maybes:";
  return lines.length > 0 ? [heading, ...lines] : ["Fire a cannon first."];
}

export function positionWords(view: FireballView): PositionWords {
  return {
    spoken: spokenPosition(view),
    posts: view.revealed && `Posts: ${listOf(view.revealed.posts)}.`,
    shots: describeShotsLeft(view),
    marks: listMarks(view),
    paths: listPaths(view),
  };
}
