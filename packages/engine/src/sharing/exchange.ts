// Two friends who hide puzzles for each other: the result on one puzzle is the one to beat on the next.

import type { GameTypes } from "../core/game.ts";
import type { GameDefinition } from "../saves/definition.ts";
import type { GameResult } from "../saves/record.ts";
import { compareResults } from "../saves/results.ts";
import type { Contest } from "./contest.ts";

function verdictOn(comparison: number): string {
  if (comparison === 0) return "This exchange is a draw";
  return comparison < 0 ? "You win this exchange" : "You lose this exchange";
}

/** `own` is null while the game goes on. `others` is the contest on this very puzzle, which is told second. */
export function exchangeOf<Types extends GameTypes>(
  definition: GameDefinition<Types>,
  view: Types["view"],
  own: GameResult | null,
  replies: readonly GameResult[],
  others: Contest | null,
): Contest | null {
  const [reply] = replies.toSorted((a, b) => compareResults(definition, a, b));
  const deed = reply && definition.describeReply?.(reply, view, "your puzzle");
  if (reply === undefined || deed === undefined) return others;
  const reminder = `Your friend ${deed}.`;
  const text =
    own === null
      ? `${reminder} Can you do better on theirs?`
      : `${verdictOn(own.isWin || reply.isWin ? compareResults(definition, own, reply) : 0)}: your friend ${deed}.`;
  const side = (name: string, result: GameResult): Contest["sides"][number] => ({
    name,
    ...definition.describeResult(result, view),
  });
  return {
    title: "Against your friend",
    text,
    reminder,
    sides: [
      ...(own === null ? [] : [side("You, on their puzzle", own), side("Your friend, on yours", reply)]),
      ...(others?.sides.slice(own === null ? 0 : 1) ?? []),
    ],
    lines: [text, ...(others?.lines ?? [])],
  };
}
