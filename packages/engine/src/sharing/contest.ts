// Friends' results to beat, and the player's beside them at the end.

import type { GameTypes } from "../core/game.ts";
import { counted } from "../core/phrases.ts";
import type { GameDefinition, ResultLine } from "../saves/definition.ts";
import { type GameResult, MOST_SECONDS } from "../saves/record.ts";
import { compareResults } from "../saves/results.ts";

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
    return beaten > 0 ? "You did better." : better > 0 ? "Your friend did better." : "It is a tie.";
  return [
    ...(better > 0 ? [`${counted(better, "friend")} did better.`] : []),
    ...(tied > 0 ? [`You tied with ${counted(tied, "friend")}.`] : []),
    ...(beaten > 0 ? [`You did better than ${counted(beaten, "friend")}.`] : []),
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
  const title = isOne ? "Against your friend" : "Against your friends";
  const sides = described.map((line, at) => ({ ...line, name: isOne ? "Your friend" : `Friend ${at + 1}` }));
  if (own === null) {
    const text = isOne
      ? `Your friend's result to beat: ${best.text}.`
      : `The best of ${friends.length} friends' results: ${best.text}.`;
    const lines = isOne ? [text] : [text, `The rest: ${listOf(others)}.`];
    return { title, text, sides: isOne ? [] : sides, lines };
  }
  const comparisons = friends.map((friend) => compareResults(definition, own, friend));
  const lacksTime =
    definition.isTimed &&
    own.isWin &&
    friends.some(({ seconds }, at) => comparisons[at] === 0 && (seconds === null || own.seconds === null));
  const text = `${verdictOn(comparisons)}${lacksTime ? " A game that was not timed is compared on hints alone." : ""}`;
  const line = describe(own);
  return {
    title,
    text,
    sides: [{ ...line, name: "You" }, ...sides],
    lines: [`You: ${line.text}. ${isOne ? "Your friend" : "Your friends"}: ${listOf(described)}. ${text}`],
  };
}
