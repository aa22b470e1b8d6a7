import { shownName } from "../../../core/seats.ts";
import { titleOfRules } from "../../../dice/rule-sets.ts";
import type { TableTypes, TableView } from "../../../dice/table/game.ts";
import { tableGame } from "../../../dice/table/game.ts";
import { tableNotation } from "../../../dice/table/notation.ts";
import { winnersOf } from "../../../dice/table/scores.ts";
import { winnerPhrase } from "../../../dice/table/wording.ts";
import { resultsWords } from "../../../words/results.ts";
import { tableResultsWords } from "../../../words/table-results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { groupOfDice } from "../dice/definition.ts";
import { TABLE_DEALER } from "./dealer.ts";
import { describeResult, endingOf, opponentIn, playersOf, rankOf, resultToBeat } from "./results.ts";

export type TableMatch = Match<TableTypes, "table">;

function outcomeOf(view: TableView): string {
  const { rounds } = view;
  const finished = Math.floor(view.played.length / view.seats.length);
  if (view.isEndedEarly) return tableResultsWords.endedEarlyAfter({ finished, rounds });
  if (view.isOver) return winnerPhrase(view);
  return tableResultsWords.inProgress({ playerList: view.seats.map(shownName), round: finished + 1, rounds });
}

export const TABLE: PlayDefinition<TableTypes, "table"> = {
  name: "table",
  tallyTitle: resultsWords.tableTally,
  rules: tableGame,
  notation: tableNotation,
  isWork: (move) => move.kind === "throw",
  canJoinLate: false,
  isTypedAlwaysPractice: true,
  dealer: TABLE_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise({ view }) {
    const opponent = opponentIn(view);
    const ending = endingOf(view);
    return {
      // Not prose: a key.
      group: `table ${opponent ?? "people"} ${groupOfDice(view.box.rules)}`,
      title: tableResultsWords.title({ game: titleOfRules(view.box.rules), opponent: opponent ?? "other" }),
      outcome: outcomeOf(view),
      isWin: ending === "won",
      isDraw: ending === "drawn",
      isEndedEarly: ending === "early",
      players: playersOf(view),
      placing: { seats: view.seats, leaders: winnersOf(view) },
      figure: null,
      measure: opponent ? "wins" : "matches",
      worst: null,
      overPar: null,
      ...resultToBeat(view),
    };
  },

  describeResult,
  rankOf,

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
