import type { Game, GameTypes } from "../core/game.ts";
import type { Medal } from "../core/medal.ts";
import type { Notation } from "../core/notation.ts";
import type { Seat } from "../core/seats.ts";
import type { Words } from "../core/words.ts";
import type { sharingWords } from "../words/sharing.ts";
import type { GameResult } from "./record.ts";

/** A game as far as it has been played. */
export interface Played<Types extends GameTypes> {
  readonly view: Types["view"];
  readonly hints: number;
  readonly par: number | null;
}

/** What a kind of game is judged by. These are keys, and are never shown. */
export type Measure = "shots" | "score" | "hints" | "wins" | "matches";

/** How a match went for one of its players. */
export interface PlayerResult {
  readonly name: string;
  readonly isMachine: boolean;
  readonly isYou?: true;
  /** A shared first place is a draw. */
  readonly isWin: boolean;
  readonly roundsWon: number;
}

/** A game in a few words and figures. */
export interface Summary {
  /** Equal for games whose figures can be compared. Statistics and records are kept by it. */
  readonly group: string;
  /** The group's name, such as "Fireball, classic". */
  readonly title: string;
  /** A riddle's standard grade, or its twists, as messages select it. A best time is kept for each. */
  readonly kind?: Parameters<typeof sharingWords.titleWithKind>[0]["kind"];
  readonly outcome: string;
  readonly isWin: boolean;
  readonly isDraw?: boolean;
  /** Whether it was stopped before its end, and so is no win, draw or loss. */
  readonly isEndedEarly?: boolean;
  /** For a game that is played under names. */
  readonly players?: readonly PlayerResult[];
  /** Likewise. Nobody leads unless it was played to its end. */
  readonly placing?: { readonly seats: readonly Seat[]; readonly leaders: readonly Seat[] };
  /** The result as one number, where lower is better. Null if this ending has none. */
  readonly figure: number | null;
  /** Sent to a friend in place of `figure`: one that compares on this puzzle alone, and so sets no record. */
  readonly figureToBeat?: number;
  /** Whether the result is no one player's, so that a friend is sent none. */
  readonly hasNothingToBeat?: boolean;
  /** What the figure counts. */
  readonly measure: Measure;
  /** The worst figure possible, if there is one. */
  readonly worst: number | null;
  readonly overPar: number | null;
  /** How each shot or turn went, as a digit from 0 to 3 whose meaning is the game's own. It gives nothing away. */
  readonly story: string;
}

/** A result as it is shown to someone who has not played the puzzle. */
export interface ResultLine {
  readonly text: string;
  /** A line of signs. */
  readonly picture: string;
  readonly medal: Medal | null;
}

/** What `compareResults` needs of a result besides its help. Lower is better. */
export interface Rank {
  /** 0 for a puzzle that was solved or a match that was won. */
  readonly ending: number;
  /** The weightiest first. One that either result lacks is passed over. */
  readonly figures: readonly (number | null)[];
}

/** All that saves, codes, history and statistics know about a game. */
export interface GameDefinition<Types extends GameTypes = GameTypes, Name extends string = string> {
  /** As records and addresses spell it. */
  readonly name: Name;
  /** What its puzzle of the day is called, if it has one: by itself, and with its date. */
  readonly daily?: { readonly name: Words; readonly title: (values: { day: string }) => string };
  /** For a game that is played under names: the heading of its players' wins. */
  readonly tallyTitle?: Words;
  readonly rules: Game<Types>;
  readonly notation: Notation<Types>;
  /** Whether making this move would give the player a head start in another copy of the puzzle. */
  isWork(move: Types["move"]): boolean;
  /** Whether a first move means the same after another window has made some of its own. */
  readonly canJoinLate: boolean;
  /** Whether its time is kept, shown and compared. Time spent on it is then work too. */
  readonly isTimed?: boolean;
  /** The puzzle as a friend should get it, and anything that they should be told. */
  forFriend(puzzle: Types["puzzle"]): { readonly puzzle: Types["puzzle"]; readonly note: string | null };
  /** Whether a puzzle that someone typed in is practice for their friends too. */
  readonly isTypedAlwaysPractice: boolean;
  summarise(played: Played<Types>): Summary;
  /** The player's own result or a friend's. `view` is only for what kind of puzzle it was. */
  describeResult(result: GameResult, view: Types["view"]): ResultLine;
  /** For a game in which friends hide puzzles for each other: what the figure in a friend's reply counts. */
  measureOfReply?(view: Types["view"]): "shots" | "score";
  /** For a game that is not simply solved or failed. Null for a failure. */
  rankOf?(result: GameResult): Rank | null;
  /** The headline figures of a group of these games, in the order to show them. */
  figuresOf(group: GroupTotals): Figures;
}

export type FigureName =
  | "played"
  | "cleared"
  | "lowestScore"
  | "average"
  | "won"
  | "drawn"
  | "lost"
  | "solved"
  | "fewestShots"
  | "againstPar"
  | "winsInARow"
  | "mostInARow"
  | "solvedUnhelped"
  | "bestTime"
  | "averageTime"
  | "wonUnhelped"
  | "endedEarly"
  | "streak"
  | "bestStreak";

export type Figures = Readonly<Partial<Record<FigureName, string>>>;

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** The figures for one group. All but the first four leave out assisted and practice games. */
export interface GroupTotals {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly endedEarly: number;
  readonly counted: number;
  /** The puzzles that were won in a game that counts. */
  readonly countedWins: number;
  /** What `lowest`, `average` and the histogram measure. */
  readonly measure: Measure;
  readonly lowest: number | null;
  readonly average: number | null;
  readonly overPar: number | null;
  readonly streak: Streak;
  /** The seconds of each timed win, the earliest first. */
  readonly times: readonly number[];
}
