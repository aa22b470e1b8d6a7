// Hide one back: after a friend's puzzle, the player hides one like it and sends it with their result.

import { counted } from "../../core/phrases.ts";
import type { Cell } from "../../fireball/geometry.ts";
import { describePostCount, fewestPosts, isRange, type PostCount } from "../../fireball/post-count.ts";
import type { FriendResult } from "../../saves/friends.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { describeFireballReply, describeFireballResult } from "../games/fireball/story.ts";
import type { EditorStart } from "./controller.ts";

/** The player's result on the friend's puzzle, for the code and in words. */
export interface Reply {
  readonly gameId: string;
  readonly result: FriendResult;
  readonly lines: readonly string[];
}

/** How the editor starts after a game that `canHideBack`. */
export function hidingBack(
  match: FireballMatch,
  layout: readonly Cell[] = [],
): Pick<EditorStart, "request" | "reply"> {
  const { view } = match.store;
  const { rules, size, postCount, shotLimit } = view;
  const result = match.sharedResult();
  const lines = [
    `Tinderbox: I ${describeFireballReply(result, view, "yours")}. Now find mine.`,
    describeFireballResult(result, view).picture,
  ];
  return {
    request: { setting: { rules, size, postCount, shotLimit }, layout, seed: undefined, kind: "standard" },
    reply: { gameId: match.id, result, lines },
  };
}

/** What to ask for while the number of posts is wrong. */
export function askForPosts(postCount: PostCount, hidden: number): string {
  const missing = fewestPosts(postCount) - hidden;
  if (missing < 0) return `Hide ${describePostCount(postCount)}, not ${hidden}.`;
  if (hidden > 0) return `Hide ${isRange(postCount) ? "at least " : ""}${counted(missing, "more post")}.`;
  const secret = isRange(postCount) ? ", who will not be told how many" : "";
  return `Hide ${describePostCount(postCount)} for your friend${secret}. Your result goes with the puzzle.`;
}
