import { isPerson, MACHINE_NAMES, type Seat, shownName } from "../../../core/seats.ts";
import { type DuelTypes, duelGame } from "../../../fireball/duel/game.ts";
import { duelNotation } from "../../../fireball/duel/notation.ts";
import { otherSeat } from "../../../fireball/duel/state.ts";
import type { DuelView } from "../../../fireball/duel/view.ts";
import type { PlayerResult } from "../../../saves/definition.ts";
import type { GameResult } from "../../../saves/record.ts";
import { withHelp } from "../../../saves/results.ts";
import { duelRulesWords } from "../../../words/duel-rules.ts";
import { resultsWords } from "../../../words/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { DUEL_DEALER } from "./dealer.ts";

export type DuelMatch = Match<DuelTypes, "duel">;

/** A result's story is this digit for a draw, and otherwise empty. */
const DRAWN = "1";

function outcomeOf({ seats, ending, people, holder }: DuelView): string {
  const names = { first: shownName(seats[0]), second: shownName(seats[1]) };
  if (ending === null) return duelRulesWords.inProgress(names);
  const { winner } = ending;
  // A shared result is read by someone who is not "You".
  if (people === 1 && seats[holder].isYou)
    return winner === null
      ? duelRulesWords.drawn()
      : winner === holder
        ? duelRulesWords.won()
        : duelRulesWords.lost();
  if (winner === null) return duelRulesWords.drawBetween(names);
  return duelRulesWords.winnerAgainst({
    winner: shownName(seats[winner]),
    loser: shownName(seats[otherSeat(winner)]),
  });
}

/** The key of its statistics, which JSON shows. */
function groupOf(view: DuelView): string {
  // Not prose: a key.
  if (view.people === 1) return `duel against the ${opponentOf(view)}`;
  // Not prose: a key.
  return view.people === 2 ? "duel between two people" : "duel between two computers";
}

/** The computer that one person plays against, or else who plays. */
function opponentOf({ people, seats, holder }: DuelView): Seat["kind"] | "other" {
  if (people === 1) return seats[otherSeat(holder)].kind;
  return people === 2 ? "person" : "other";
}

function playersOf({ seats, ending }: DuelView): PlayerResult[] {
  return seats.map((seat, at) => ({
    name: seat.kind === "person" ? seat.name : MACHINE_NAMES[seat.kind],
    isMachine: !isPerson(seat),
    isYou: seat.isYou,
    isWin: ending?.winner === at,
    roundsWon: 0,
  }));
}

function describeOutcome({ isWin, figure, story }: GameResult, people: number): string {
  if (story === DRAWN) return duelRulesWords.drawn();
  const turns = figure ?? 0;
  if (people !== 1) return duelRulesWords.wonByOne({ turns });
  return isWin ? duelRulesWords.wonIn({ turns }) : duelRulesWords.lost();
}

export const DUEL: PlayDefinition<DuelTypes, "duel"> = {
  name: "duel",
  tallyTitle: resultsWords.duelTally,
  rules: duelGame,
  notation: duelNotation,
  isWork: ({ kind }) => kind === "fire" || kind === "answer",
  canJoinLate: false,
  isTypedAlwaysPractice: false,
  dealer: DUEL_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise({ view }) {
    const { people, ending, holder, seekers, seats } = view;
    const winner = ending?.winner ?? null;
    const isWin = winner !== null && (people === 2 || (people === 1 && winner === holder));
    const isDraw = ending !== null && winner === null;
    return {
      group: groupOf(view),
      title: duelRulesWords.title({ opponent: opponentOf(view) }),
      outcome: duelRulesWords.outcomeOnLevel({ outcome: outcomeOf(view), level: view.level }),
      isWin,
      isDraw,
      players: people > 0 ? playersOf(view) : [],
      placing: {
        seats,
        leaders: ending === null ? [] : seats.filter((_, seat) => (winner ?? seat) === seat),
      },
      figure: null,
      ...(isWin && seekers[winner].isSolved && { figureToBeat: seekers[winner].turns }),
      hasNothingToBeat: people !== 1,
      measure: people === 1 ? "wins" : "matches",
      worst: null,
      overPar: null,
      story: isDraw ? DRAWN : "",
    };
  },

  describeResult(result, { people }) {
    return {
      text: withHelp(describeOutcome(result, people), result),
      picture: result.isWin ? "⚔️🏆" : "⚔️",
      medal: null,
    };
  },

  // A win that was handed over has no figure, and comes after any that found the posts.
  rankOf: ({ isWin, figure, story }) =>
    isWin || story === DRAWN ? { ending: isWin ? 0 : 1, figures: [figure ?? Number.MAX_SAFE_INTEGER] } : null,

  figuresOf: ({ games, wins, draws, measure }) => ({
    played: `${games}`,
    ...(measure === "wins" && { won: `${wins}` }),
    drawn: `${draws}`,
    ...(measure === "wins" && { lost: `${games - wins - draws}` }),
  }),
};
