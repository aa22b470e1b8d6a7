// A reply is a friend's result on the player's puzzle, which comes with a puzzle that they hid in return.
// Replies are kept in `friends/` under keys of their own, so none passes for a result on the puzzle it came with.

import { contestOn, type FriendResult } from "./friends.ts";
import type { Notes } from "./notes.ts";
import type { GameRecord } from "./record.ts";

type Friends = Notes<FriendResult[]>;
type Puzzle = Pick<GameRecord, "game" | "puzzle">;

// Not prose: a stored key.
const sentKey = (puzzle: Puzzle): string => `sent ${contestOn(puzzle)}`;
// Not prose: a stored key.
const ownKey = (puzzle: Puzzle, { tag }: FriendResult): string => `own ${tag} ${contestOn(puzzle)}`;

/** Notes that a friend sent this puzzle, with a reply or without. */
export function noteSent(friends: Friends, puzzle: Puzzle, reply: FriendResult | undefined): void {
  friends.add(sentKey(puzzle), reply ? [reply] : []);
}

export function noteOwnReply(friends: Friends, puzzle: Puzzle, reply: FriendResult): void {
  friends.add(ownKey(puzzle, reply), []);
}

/** The replies that came with a puzzle. Null if no friend has sent it. */
export function repliesWith(friends: Friends, puzzle: Puzzle): FriendResult[] | null {
  const all = friends.on(sentKey(puzzle));
  const theirs = all?.filter((reply) => friends.on(ownKey(puzzle, reply)) === null) ?? [];
  return theirs.length > 0 || all?.length === 0 ? theirs : null;
}
