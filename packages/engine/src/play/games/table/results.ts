// How a match went: for each player, and for the people as a friend is told it.

import { isPerson, MACHINE_NAMES } from "../../../core/seats.ts";
import type { TableView } from "../../../dice/table/game.ts";
import { TABLE_SEATING } from "../../../dice/table/options.ts";
import { leadersOf, type SeatScores, scoresOf, winnersOf } from "../../../dice/table/scores.ts";
import type { PlayerResult, Rank, ResultLine } from "../../../saves/definition.ts";
import type { GameResult } from "../../../saves/record.ts";
import { withHelp } from "../../../saves/results.ts";
import { tableResultsWords } from "../../../words/table-results.ts";

/**
 * A story's first digit is how the people did. A 1 follows for each round that the best of them won.
 * Older codes have only the first digit, or none.
 */
const ENDINGS = { won: "0", drawn: "1", lost: "2", early: "3" } as const;

/** The best machine that one person alone is up against, if there is one. */
export function opponentIn({ seats }: TableView): (typeof TABLE_SEATING.machines)[number] | undefined {
  if (seats.filter(isPerson).length !== 1) return undefined;
  return TABLE_SEATING.machines.find((machine) => seats.some(({ kind }) => kind === machine));
}

/** A shared first place is a draw, unless only machines share it. */
export function endingOf(view: TableView): keyof typeof ENDINGS | null {
  if (!view.isOver) return null;
  if (view.isEndedEarly) return "early";
  const leaders = winnersOf(view);
  if (!leaders.some(isPerson)) return "lost";
  return leaders.length > 1 ? "drawn" : "won";
}

/** Machines of one kind are one player, who wins whatever any of them wins. */
export function playersOf(view: TableView): PlayerResult[] {
  const all = scoresOf(view);
  const leaders = winnersOf(view);
  const resultOf = (name: string, seats: readonly SeatScores[]): PlayerResult => ({
    name,
    isMachine: !seats.some(isPerson),
    isYou: seats[0]?.isYou,
    isWin: leaders.length > 0 && leaders.every((leader) => seats.some((seat) => seat.name === leader.name)),
    roundsWon: new Set(seats.flatMap(({ roundsWon }) => roundsWon)).size,
  });
  return [
    ...all.filter(isPerson).map((seat) => resultOf(seat.name, [seat])),
    ...TABLE_SEATING.machines.flatMap((machine) => {
      const seats = all.filter(({ kind }) => kind === machine);
      return seats.length === 0 ? [] : resultOf(MACHINE_NAMES[machine], seats);
    }),
  ];
}

/** What a friend is given to beat: the rounds and the total of the best-placed person. */
export function resultToBeat(view: TableView): { story: string; figureToBeat?: number } {
  const ending = endingOf(view);
  if (ending === null) return { story: "" };
  const [best] = leadersOf(scoresOf(view).filter(isPerson));
  if (ending === "early" || best === undefined) return { story: ENDINGS[ending] };
  return { story: `${ENDINGS[ending]}${"1".repeat(best.roundsWon.length)}`, figureToBeat: best.total };
}

const roundsIn = ({ story }: GameResult): number => story.length - 1;

function endingIn(
  { isWin, story }: GameResult,
  view: TableView,
): keyof typeof ENDINGS | "wonByOne" | "other" {
  // Among several people, one's win is the others' loss.
  if (isWin) return opponentIn(view) === undefined ? "wonByOne" : "won";
  return (["drawn", "early", "lost"] as const).find((ending) => story.startsWith(ENDINGS[ending])) ?? "other";
}

function describeMatch(result: GameResult, view: TableView): string {
  const ending = endingIn(result, view);
  if (result.figure === null) return tableResultsWords.ending({ ending });
  const total = `${result.figure}`;
  if (view.rounds === 1) return tableResultsWords.endingWithScore({ ending, total });
  return tableResultsWords.endingWithRounds({ ending, total, won: roundsIn(result), rounds: view.rounds });
}

export function describeResult(result: GameResult, view: TableView): ResultLine {
  return {
    text: withHelp(describeMatch(result, view), result),
    picture: result.isWin && opponentIn(view) ? "🎲🏆" : "🎲",
    medal: null,
  };
}

/** By the ending, and then as a match is decided. A result from an older code has only its ending. */
export function rankOf(result: GameResult): Rank | null {
  const { isWin, story, figure } = result;
  if (story.startsWith(ENDINGS.early)) return null;
  return {
    ending: isWin ? 0 : Number(story.charAt(0)) || Number(ENDINGS.drawn),
    figures: figure === null ? [] : [-roundsIn(result), figure],
  };
}
