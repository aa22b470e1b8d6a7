// A reply is a friend's result on the player's puzzle, which comes with a puzzle that they hid in return.
// Replies are kept in `friends/` under keys of their own, so none passes for a result on the puzzle it came with.

import { contestOn, type FriendResult } from "./friends.ts";
import type { Notes } from "./notes.ts";
import { type GameRecord, lineageOf } from "./record.ts";

type Friends = Notes<FriendResult[]>;
type Puzzle = Pick<GameRecord, "game" | "puzzle">;

// Not prose: a stored key.
export const sentKey = (puzzle: Puzzle): string => `sent ${contestOn(puzzle)}`;
// Not prose: a stored key.
const ownKey = (puzzle: Puzzle, { tag }: FriendResult): string => `own ${tag} ${contestOn(puzzle)}`;
// Not prose: a stored key.
const hiddenBackKey = (puzzle: Puzzle): string => `own ${contestOn(puzzle)}`;
// Not prose: a stored key.
const returnKey = (game: GameRecord, place: number): string => `return ${place} ${lineageOf(game)}`;
// Not prose: a stored key.
const dealtKey = (hash: string): string => `dealt ${hash}`;

/** Notes that the player shared a puzzle that they were dealt. With no move in it, its game is soon out of the index, and is in no export. */
export function noteDealt(friends: Friends, hash: string): void {
  friends.add(dealtKey(hash), []);
}

export const wasDealt = (friends: Friends, hash: string): boolean => friends.on(dealtKey(hash)) !== null;

/** Notes that a friend sent this puzzle, with a reply or without. */
export function noteSent(friends: Friends, puzzle: Puzzle, reply: FriendResult | undefined): void {
  friends.add(sentKey(puzzle), reply ? [reply] : []);
}

export function noteOwnReply(friends: Friends, puzzle: Puzzle, reply: FriendResult): void {
  friends.add(ownKey(puzzle, reply), []);
  // A puzzle that is hidden back just as it came is still the friend's.
  if (friends.on(sentKey(puzzle)) === null) friends.add(hiddenBackKey(puzzle), []);
}

/** Friends' results on the puzzles hidden back after a game, as they were opened. A note keeps no order, so each has its own. */
function returnsTo(friends: Friends, game: GameRecord): FriendResult[] {
  const returns: FriendResult[] = [];
  for (;;) {
    const [next] = friends.on(returnKey(game, returns.length)) ?? [];
    if (next === undefined) return returns;
    returns.push(next);
  }
}

export function noteReturn(friends: Friends, game: GameRecord, result: FriendResult): void {
  const returns = returnsTo(friends, game);
  if (returns.at(-1)?.tag !== result.tag) friends.add(returnKey(game, returns.length), [result]);
}

/** What a game is played against: the latest return, or else the replies that came with its puzzle. Null if no friend has sent it. */
export function repliesWith(friends: Friends, game: GameRecord): FriendResult[] | null {
  const all = friends.on(sentKey(game));
  if (all === null) return null;
  const latest = returnsTo(friends, game).at(-1);
  if (latest !== undefined) return [latest];
  const theirs = all.filter((reply) => friends.on(ownKey(game, reply)) === null);
  const isOwn = all.length > 0 || friends.on(hiddenBackKey(game)) !== null;
  return theirs.length === 0 && isOwn ? null : theirs;
}
