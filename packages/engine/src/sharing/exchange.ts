// Two friends who hide puzzles for each other: the result on one puzzle is the one to beat on the next.

import type { GameTypes } from "../core/game.ts";
import type { GameDefinition } from "../saves/definition.ts";
import type { FriendResult } from "../saves/friends.ts";
import type { GameResult } from "../saves/record.ts";
import { compareResults } from "../saves/results.ts";
import { sharingWords } from "../words/sharing.ts";
import type { Contest } from "./contest.ts";

function verdictOn(comparison: number): string {
  if (comparison === 0) return sharingWords.exchangeDrawn();
  return comparison < 0 ? sharingWords.exchangeWon() : sharingWords.exchangeLost();
}

function describeReply({ isWin, isCounted, figure, hints }: GameResult, measure: "shots" | "score"): string {
  if (!isWin) return sharingWords.replyLost();
  const values = { shots: figure ?? 0, score: figure ?? 0, hints };
  if (hints === 0 && !isCounted)
    return measure === "shots"
      ? sharingWords.replyShotsHelped(values)
      : sharingWords.replyScoreHelped(values);
  return measure === "shots" ? sharingWords.replyShots(values) : sharingWords.replyScore(values);
}

/** Of several replies, the one to beat is the best. */
export function replyToBeat<Types extends GameTypes>(
  definition: GameDefinition<Types>,
  replies: readonly FriendResult[],
): FriendResult | undefined {
  return replies.toSorted((a, b) => compareResults(definition, a, b))[0];
}

/** `own` is null while the game goes on. `others` is the contest on this very puzzle, which is told second. */
export function exchangeOf<Types extends GameTypes>(
  definition: GameDefinition<Types>,
  view: Types["view"],
  own: GameResult | null,
  replies: readonly FriendResult[],
  others: Contest | null,
): Contest | null {
  const reply = replyToBeat(definition, replies);
  const measure = definition.measureOfReply?.(view);
  if (reply === undefined || measure === undefined) return others;
  const reminder = describeReply(reply, measure);
  const text =
    own === null
      ? `${reminder} ${sharingWords.doBetter()}`
      : `${verdictOn(compareResults(definition, own, reply))} ${reminder}`;
  const side = (name: string, result: GameResult): Contest["sides"][number] => ({
    name,
    ...definition.describeResult(result, view),
  });
  return {
    title: sharingWords.againstFriend(),
    text,
    reminder,
    sides: [
      ...(own === null
        ? []
        : [side(sharingWords.youOnTheirs(), own), side(sharingWords.friendOnYours(), reply)]),
      ...(others?.sides.slice(own === null ? 0 : 1) ?? []),
    ],
    lines: [text, ...(others?.lines ?? [])],
  };
}
