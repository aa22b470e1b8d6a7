import type { TableTypes, TableView } from "../../../dice/table/game.ts";
import { tableGame } from "../../../dice/table/game.ts";
import { tableNotation } from "../../../dice/table/notation.ts";
import { leadersOf, placeOfBox, scoresOf } from "../../../dice/table/scores.ts";
import type { Seat } from "../../../dice/table/seats.ts";
import { MACHINES } from "../../../dice/table/seats.ts";
import { winnerPhrase } from "../../../dice/table/wording.ts";
import type { GameResult } from "../../../saves/record.ts";
import { describeHelp } from "../../../saves/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { groupOfDice } from "../dice/definition.ts";
import { TABLE_DEALER } from "./dealer.ts";

export type TableMatch = Match<TableTypes, "table">;

/** The best machine that a person is up against, if there is one. */
function opponentIn({ seats }: TableView): string | undefined {
  const has = (kind: Seat["kind"]): boolean => seats.some((seat) => seat.kind === kind);
  return has("person") ? MACHINES.find(has) : undefined;
}

/** A table's story is one digit, for how the people did. Codes from before it had one leave it out. */
const STORIES = { won: "0", drawn: "1", lost: "2" } as const;

/** Against a machine the people are one side. Among themselves they draw if first place is shared. */
function endingOf(view: TableView): keyof typeof STORIES | null {
  if (!view.isOver) return null;
  const winners = leadersOf(scoresOf(view));
  const people = winners.filter(({ kind }) => kind === "person").length;
  if (people === 0) return "lost";
  return winners.length > (opponentIn(view) ? people : 1) ? "drawn" : "won";
}

function describeEnding({ isWin, story }: GameResult, view: TableView): string {
  if (story === STORIES.drawn) return "Drawn";
  if (opponentIn(view) === undefined) return "Played";
  if (isWin) return "Won";
  return story === STORIES.lost ? "Lost" : "Not won";
}

export const TABLE: PlayDefinition<TableTypes, "table"> = {
  name: "table",
  rules: tableGame,
  notation: tableNotation,
  reveals: (move) => move.kind === "throw",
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
      outcome: view.isOver
        ? winnerPhrase(view)
        : `In progress, round ${placeOfBox(view).round + 1} of ${view.rounds}`,
      isWin: ending === "won",
      isDraw: ending === "drawn",
      figure: null,
      measure: opponent ? "wins" : "matches",
      worst: null,
      overPar: null,
      story: ending === null ? "" : STORIES[ending],
    };
  },

  describeResult: (result, view) => ({
    text: `${describeEnding(result, view)}${describeHelp(result)}`,
    picture: result.isWin && opponentIn(view) ? "🎲🏆" : "🎲",
    medal: null,
  }),

  rankOf: ({ story }) => Number(story === STORIES.lost),

  figuresOf: ({ games, wins, draws, countedWins, measure }) => ({
    Played: `${games}`,
    ...(measure === "wins" && {
      Won: `${wins}`,
      Drawn: `${draws}`,
      Lost: `${games - wins - draws}`,
      "Won with no help": `${countedWins}`,
    }),
  }),
};
