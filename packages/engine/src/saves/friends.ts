// Friends' results. They belong to a puzzle and not to one game on it, so they need no move to be kept.

import fnv1a from "@sindresorhus/fnv1a";
import * as v from "valibot";
import { groupBy } from "../core/collections.ts";
import { LONGEST_LOG } from "../core/log.ts";
import { compareText } from "../core/phrases.ts";
import { type GameRecord, lineageOf, MOST_SECONDS, wholeUpTo } from "./record.ts";

const TAGS = 2 ** 24;

export const FriendResultSchema = v.object({
  /** Which game it came from. Null if it was shared by version 2. */
  tag: v.nullish(wholeUpTo(TAGS - 1), null),
  isWin: v.boolean(),
  figure: v.nullable(wholeUpTo(999_999_999)),
  hints: wholeUpTo(LONGEST_LOG),
  isCounted: v.boolean(),
  story: v.pipe(v.string(), v.regex(/^[0-3]{0,48}$/)),
  /** Null if the game was not timed. */
  seconds: v.nullish(wholeUpTo(MOST_SECONDS), null),
});

export const FriendResultsSchema = v.array(FriendResultSchema);

export type FriendResult = Readonly<v.InferOutput<typeof FriendResultSchema>>;

/** The same on every device that has this finished game, whatever its id there. */
export function tagOf(record: GameRecord): number {
  return Number(fnv1a(`${lineageOf(record)} ${record.log.join()}`, { size: 32 })) % TAGS;
}

/** Results can be compared only under the same rules, so this is narrower than a puzzle's identity. */
export function contestOn({ game, puzzle }: Pick<GameRecord, "game" | "puzzle">): string {
  return `${game} ${puzzle}`;
}

/** One result for each game, in an order that does not depend on how they arrived. */
export function uniteFriends(
  known: readonly FriendResult[] | null,
  added: readonly FriendResult[],
): FriendResult[] {
  const all = v
    .parse(FriendResultsSchema, [...(known ?? []), ...added])
    .sort((a, b) => compareText(JSON.stringify(a), JSON.stringify(b)));
  return [...groupBy(all, (result) => JSON.stringify(result.tag ?? result)).values()].map(([first]) => first);
}
