// Hide one back: after a friend's puzzle, the player hides one like it and sends it with their result.

import type { Cell } from "../../fireball/geometry.ts";
import { fewestPosts, isRange, type PostCount } from "../../fireball/post-count.ts";
import type { FireballView } from "../../fireball/view.ts";
import type { FriendResult } from "../../saves/friends.ts";
import { hashOf } from "../../saves/hash.ts";
import type { GameResult } from "../../saves/record.ts";
import { editorWords } from "../../words/editor.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { describeFireballResult } from "../games/fireball/story.ts";
import type { EditorStart } from "./controller.ts";

/** The player's result on the friend's puzzle, for the code and in words. */
export interface Reply {
  readonly gameId: string;
  /** The hash of the friend's puzzle, by which they alone know the reply for theirs. */
  readonly repliesTo: string | undefined;
  readonly result: FriendResult;
  readonly lines: readonly string[];
}

function describeOwnResult({ isWin, isCounted, figure, hints }: GameResult, { score }: FireballView): string {
  if (!isWin) return editorWords.replyUnsolved();
  const values = { figure: figure ?? 0, hints, isCounted };
  return score === null ? editorWords.replySolved(values) : editorWords.replyScored(values);
}

/** How the editor starts after a game that `canHideBack`. */
export function hidingBack(
  match: FireballMatch,
  layout: readonly Cell[] = [],
): Pick<EditorStart, "request" | "reply"> {
  const { view } = match.store;
  const { rules, size, postCount, shotLimit } = view;
  const result = match.sharedResult();
  const puzzle = match.revealedPuzzle;
  const repliesTo = puzzle ? hashOf(match.definition.notation.identify(puzzle)) : undefined;
  const lines = [describeOwnResult(result, view), describeFireballResult(result, view).picture];
  return {
    request: { setting: { rules, size, postCount, shotLimit }, layout, seed: undefined, kind: "standard" },
    reply: { gameId: match.id, repliesTo, result, lines },
  };
}

/** What to ask for while the number of posts is wrong. */
export function askForPosts(postCount: PostCount, hidden: number): string {
  const missing = fewestPosts(postCount) - hidden;
  if (isRange(postCount)) {
    const { min, max } = postCount;
    if (hidden === 0) return editorWords.hideRange({ min, max });
    return missing < 0
      ? editorWords.hideRangeInstead({ min, max, hidden })
      : editorWords.hideAtLeast({ missing });
  }
  if (hidden === 0) return editorWords.hide({ count: postCount });
  return missing < 0
    ? editorWords.hideInstead({ count: postCount, hidden })
    : editorWords.hideMore({ missing });
}
