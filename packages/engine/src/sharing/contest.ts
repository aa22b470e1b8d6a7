// Friends' results to beat, and the player's beside them at the end.

import type { GameTypes } from "../core/game.ts";
import type { GameDefinition, ResultLine } from "../saves/definition.ts";
import { type GameResult, MOST_SECONDS } from "../saves/record.ts";
import { compareResults } from "../saves/results.ts";
import { sharingWords } from "../words/sharing.ts";

export interface Contest {
  readonly title: string;
  /** The result to beat, or how the player did. */
  readonly text: string;
  /** The result to beat in one short sentence, where it should stay in sight during play. */
  readonly reminder?: string;
  /** Everyone's result, the player's first and then the best. Empty while `text` says it all. */
  readonly sides: readonly (ResultLine & { readonly name: string })[];
  /** All of it as sentences. */
  readonly lines: readonly string[];
}

/** Each comparison is below 0 if the player did better than that friend. */
function verdictOn(comparisons: readonly number[]): string {
  const count = (sign: number): number => comparisons.filter((each) => Math.sign(each) === sign).length;
  const [beaten, tied, better] = [count(-1), count(0), count(1)];
  if (comparisons.length === 1)
    return beaten > 0
      ? sharingWords.youDidBetter()
      : better > 0
        ? sharingWords.friendDidBetter()
        : sharingWords.tie();
  return [
    ...(better > 0 ? [sharingWords.friendsDidBetter({ friends: better })] : []),
    ...(tied > 0 ? [sharingWords.tiedWithFriends({ friends: tied })] : []),
    ...(beaten > 0 ? [sharingWords.beatFriends({ friends: beaten })] : []),
  ].join(" ");
}

const listOf = (friends: readonly ResultLine[]): string => friends.map(({ text }) => text).join("; ");

/** `own` is null while the game goes on. */
export function contestOf<Types extends GameTypes>(
  definition: GameDefinition<Types>,
  view: Types["view"],
  own: GameResult | null,
  friends: readonly GameResult[],
): Contest | null {
  const describe = (result: GameResult): ResultLine => definition.describeResult(result, view);
  // An untimed result ties with every time, so it is listed after them all.
  const timedOrLast = (result: GameResult): GameResult => ({
    ...result,
    seconds: result.seconds ?? MOST_SECONDS,
  });
  const described = friends
    .toSorted((a, b) => compareResults(definition, timedOrLast(a), timedOrLast(b)))
    .map(describe);
  const [best, ...others] = described;
  if (best === undefined) return null;
  const isOne = others.length === 0;
  const title = isOne ? sharingWords.againstFriend() : sharingWords.againstFriends();
  const sides = described.map((line, at) => ({
    ...line,
    name: isOne ? sharingWords.yourFriend() : sharingWords.numberedFriend({ place: at + 1 }),
  }));
  if (own === null) {
    const text = isOne
      ? sharingWords.resultToBeat({ result: best.text })
      : sharingWords.bestOfFriends({ friends: friends.length, result: best.text });
    const lines = isOne ? [text] : [text, sharingWords.otherResults({ results: listOf(others) })];
    return { title, text, sides: isOne ? [] : sides, lines };
  }
  const comparisons = friends.map((friend) => compareResults(definition, own, friend));
  const lacksTime =
    definition.isTimed &&
    own.isWin &&
    friends.some(({ seconds }, at) => comparisons[at] === 0 && (seconds === null || own.seconds === null));
  const text = [verdictOn(comparisons), ...(lacksTime ? [sharingWords.notTimed()] : [])].join(" ");
  const line = describe(own);
  return {
    title,
    text,
    sides: [{ ...line, name: sharingWords.you() }, ...sides],
    lines: [`${sharingWords.sideBySide({ isOne, own: line.text, results: listOf(described) })} ${text}`],
  };
}
