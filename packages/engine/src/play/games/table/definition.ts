import type { TableTypes, TableView } from "../../../dice/table/game.ts";
import { tableGame } from "../../../dice/table/game.ts";
import { tableNotation } from "../../../dice/table/notation.ts";
import { leadersOf, placeOfBox, scoresOf } from "../../../dice/table/scores.ts";
import type { Seat } from "../../../dice/table/seats.ts";
import { MACHINES } from "../../../dice/table/seats.ts";
import { describeWinner } from "../../../dice/table/wording.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { TABLE_DEALER } from "./dealer.ts";

export type TableMatch = Match<TableTypes, "table">;

/** The best machine that a person is up against, if there is one. */
function opponentIn({ seats }: TableView): string | undefined {
  const has = (kind: Seat["kind"]): boolean => seats.some((seat) => seat.kind === kind);
  return has("person") ? MACHINES.find(has) : undefined;
}

const AGAINST_A_MACHINE = "wins";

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
    const winners = view.isOver ? leadersOf(scoresOf(view)) : [];
    const people = winners.filter(({ kind }) => kind === "person").length;
    return {
      title: `${view.box.rules.title} ${opponent ? `against the ${opponent}` : "at a table"}`,
      outcome: view.isOver
        ? describeWinner(view).slice(0, -1)
        : `In progress, round ${placeOfBox(view).round + 1} of ${view.rounds}`,
      isWin: people > 0 && people === winners.length,
      isDraw: people > 0 && people < winners.length,
      figure: null,
      measure: opponent ? AGAINST_A_MACHINE : "matches",
      worst: null,
      overPar: null,
      story: "",
    };
  },

  describeResult: ({ isWin }) => ({ text: isWin ? "Won" : "Played", picture: "🎲🏆", medal: null }),

  figuresOf: ({ games, wins, draws, countedWins, measure }) => ({
    Played: `${games}`,
    ...(measure === AGAINST_A_MACHINE && {
      Won: `${wins}`,
      Drawn: `${draws}`,
      Lost: `${games - wins - draws}`,
      "Won with no help": `${countedWins}`,
    }),
  }),
};
