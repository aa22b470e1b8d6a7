import { counted, listOf } from "../../../core/phrases.ts";
import type { TableTypes, TableView } from "../../../dice/table/game.ts";
import { tableGame } from "../../../dice/table/game.ts";
import { tableNotation } from "../../../dice/table/notation.ts";
import { winnerPhrase } from "../../../dice/table/wording.ts";
import { resultsWords } from "../../../words/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { groupOfDice } from "../dice/definition.ts";
import { TABLE_DEALER } from "./dealer.ts";
import { compareMatches, describeResult, endingOf, opponentIn, playersOf, resultToBeat } from "./results.ts";

export type TableMatch = Match<TableTypes, "table">;

function outcomeOf(view: TableView): string {
  const finished = Math.floor(view.played.length / view.seats.length);
  if (view.isEndedEarly) return `Ended early, after ${finished} of ${counted(view.rounds, "round")}`;
  if (view.isOver) return winnerPhrase(view);
  return `In progress between ${listOf(view.seats.map(({ name }) => name))}, round ${finished + 1} of ${view.rounds}`;
}

export const TABLE: PlayDefinition<TableTypes, "table"> = {
  name: "table",
  tallyTitle: resultsWords.tableTally,
  rules: tableGame,
  notation: tableNotation,
  isWork: (move) => move.kind === "throw",
  canJoinLate: false,
  verify: () => null,
  isTypedAlwaysPractice: true,
  dealer: TABLE_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise({ view }) {
    const opponent = opponentIn(view);
    const ending = endingOf(view);
    return {
      group: `table ${opponent ?? "people"} ${groupOfDice(view.box.rules)}`,
      title: `${view.box.rules.title} ${opponent ? `against the ${opponent}` : "at a table"}`,
      outcome: outcomeOf(view),
      isWin: ending === "won",
      isDraw: ending === "drawn",
      isEndedEarly: ending === "early",
      players: playersOf(view),
      figure: null,
      measure: opponent ? "wins" : "matches",
      worst: null,
      overPar: null,
      ...resultToBeat(view),
    };
  },

  describeResult,
  compare: compareMatches,

  figuresOf: ({ games, wins, draws, endedEarly, countedWins, measure }) => ({
    played: `${games}`,
    ...(measure === "wins" && {
      won: `${wins}`,
      drawn: `${draws}`,
      lost: `${games - wins - draws - endedEarly}`,
      wonUnhelped: `${countedWins}`,
    }),
    ...(endedEarly > 0 && { endedEarly: `${endedEarly}` }),
  }),
};
