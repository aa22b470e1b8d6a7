import { capitalised, counted } from "../../../core/phrases.ts";
import { refuse } from "../../../core/result.ts";
import { isPerson } from "../../../core/seats.ts";
import { type DuelTypes, duelGame } from "../../../fireball/duel/game.ts";
import { duelNotation } from "../../../fireball/duel/notation.ts";
import { boardPuzzle, otherSeat } from "../../../fireball/duel/state.ts";
import type { DuelView } from "../../../fireball/duel/view.ts";
import { findTwin } from "../../../fireball/solver/twins.ts";
import type { PlayerResult } from "../../../saves/definition.ts";
import { resultsWords } from "../../../words/results.ts";
import type { PlayDefinition } from "../../session/definition.ts";
import type { Match } from "../../session/match.ts";
import { DUEL_DEALER } from "./dealer.ts";

export type DuelMatch = Match<DuelTypes, "duel">;

const NOT_FAIR = refuse("not-fair", "One of its layouts has a twin, which no duel is dealt.");

/** A result's story is this digit for a draw, and otherwise empty. */
const DRAWN = "1";

function outcomeOf({ seats, ending, level, people, holder }: DuelView): string {
  const players = `${seats[0].name} and ${seats[1].name}`;
  if (ending === null) return `In progress between ${players}, ${level}`;
  // A shared result is read by someone who is not "You".
  if (people === 1 && seats[holder].isYou)
    return `${ending.winner === null ? "Drawn" : ending.winner === holder ? "Won" : "Lost"}, ${level}`;
  if (ending.winner === null) return `Draw between ${players}, ${level}`;
  return `Winner: ${seats[ending.winner].name}, against ${seats[otherSeat(ending.winner)].name}, ${level}`;
}

function opponentOf({ people, seats, holder }: DuelView): string {
  if (people === 1) return `against the ${seats[otherSeat(holder)].kind}`;
  return people === 2 ? "between two people" : "between two computers";
}

function playersOf({ seats, ending }: DuelView): PlayerResult[] {
  return seats.map((seat, at) => ({
    name: isPerson(seat) ? seat.name : capitalised(seat.kind),
    isMachine: !isPerson(seat),
    isYou: seat.isYou,
    isWin: ending?.winner === at,
    roundsWon: 0,
  }));
}

export const DUEL: PlayDefinition<DuelTypes, "duel"> = {
  name: "duel",
  tallyTitle: resultsWords.duelTally,
  rules: duelGame,
  notation: duelNotation,
  isWork: ({ kind }) => kind === "fire" || kind === "answer",
  canJoinLate: false,
  verify: ({ level, dealt }) =>
    dealt.some((posts) => findTwin(boardPuzzle(level, posts))) ? NOT_FAIR : null,
  isTypedAlwaysPractice: false,
  dealer: DUEL_DEALER,
  forFriend: (puzzle) => ({ puzzle, note: null }),

  summarise({ view }) {
    const { people, ending, holder, seekers } = view;
    const winner = ending?.winner ?? null;
    const isWin = winner !== null && (people === 2 || (people === 1 && winner === holder));
    const isDraw = ending !== null && winner === null;
    return {
      group: `duel ${opponentOf(view)}`,
      title: `Duel ${opponentOf(view)}`,
      outcome: outcomeOf(view),
      isWin,
      isDraw,
      players: people > 0 ? playersOf(view) : [],
      figure: null,
      ...(isWin && seekers[winner].isSolved && { figureToBeat: seekers[winner].turns }),
      hasNothingToBeat: people !== 1,
      measure: people === 1 ? "wins" : "matches",
      worst: null,
      overPar: null,
      story: isDraw ? DRAWN : "",
    };
  },

  describeResult({ isWin, figure, story }, { people }) {
    const decided = people === 1 ? (isWin ? "Won" : "Lost") : "Won by one of the players";
    const turns = figure === null ? "" : ` in ${counted(figure, "turn")}`;
    return {
      text: story === DRAWN ? "Drawn" : `${decided}${turns}`,
      picture: isWin ? "⚔️🏆" : "⚔️",
      medal: null,
    };
  },

  // A draw beats a loss, and a win by finding the posts beats one that was handed over.
  compare: (a, b) =>
    b.story.length - a.story.length ||
    Number(a.figure === null) - Number(b.figure === null) ||
    (a.figure ?? 0) - (b.figure ?? 0),

  figuresOf: ({ games, wins, draws, measure }) => ({
    played: `${games}`,
    ...(measure === "wins" && { won: `${wins}` }),
    drawn: `${draws}`,
    ...(measure === "wins" && { lost: `${games - wins - draws}` }),
  }),
};
