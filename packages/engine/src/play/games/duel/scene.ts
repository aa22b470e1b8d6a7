// What a duel shows in each of its phases.

import type { Both, SeatNumber } from "../../../fireball/duel/state.ts";
import type { GameRequest } from "../../open.ts";
import type { Contest } from "../../session/match.ts";
import type { Interlude } from "../../session/turns.ts";
import type { BoardScene } from "../fireball/board-scene.ts";
import type { PlayScene, ShotLine } from "../fireball/play-scene.ts";
import type { PositionWords } from "../fireball/position-words.ts";
import type { StatusScene } from "../fireball/status.ts";

/** One player's search. */
export interface DuelSide {
  readonly seat: SeatNumber;
  readonly name: string;
  readonly isComputer: boolean;
  readonly isUp: boolean;
  readonly isWinner: boolean;
  /** Its shots with the latest one lit, its marks, and only such posts and paths as may be seen. */
  readonly board: BoardScene;
  readonly shots: readonly ShotLine[];
  readonly words: PositionWords;
  /** Such as "5 shots", or "Solved in 7 shots". */
  readonly shotsText: string;
  /** One for each wrong answer that it may give, true while that one is left. */
  readonly answersLeft: readonly boolean[];
  /** Such as "3 answers left", or "Out". */
  readonly answersText: string;
  /** How close a computer is: `share` runs from 0 to 1. Null for a person, and until it is known. */
  readonly closeness: { readonly text: string; readonly share: number } | null;
  /** Its latest turn, such as "left-3 → top-B" or "A wrong answer". Null once it is solved, and for a shot at the end. */
  readonly latest: string | null;
  /** All of it in sentences, for where the board cannot be seen. */
  readonly text: string;
}

export interface DuelBasics {
  readonly seats: Both<Pick<DuelSide, "seat" | "name" | "isComputer">>;
  readonly title: string;
  /** Such as ["Classic", "10 × 10"]. */
  readonly labels: readonly string[];
  /** The players and the level, in a sentence. */
  readonly introduction: string;
  readonly howToPlay: string;
  readonly isResumed: boolean;
  /** Who is to do what or, at the end, a few words that start with "Winner" or "Draw". */
  readonly headline: string;
  /** One line under it: what to do, what has just happened, or how it ended. */
  readonly line: string;
  /** The duels won between these players, such as "Duels: Red 2, Blue 1". */
  readonly tally: string | null;
  /** A friend's result on the same deal. */
  readonly contest: Contest | null;
  /** A new duel between the same players, on each level. */
  readonly newDuels: readonly {
    readonly title: string;
    readonly detail: string;
    readonly request: GameRequest;
  }[];
  /** The turns taken. */
  readonly turns: number;
}

/** Nothing is on show, so that the device can change hands. The button sends `go-on`. */
export interface CoverScene extends DuelBasics {
  readonly phase: "cover";
  /** Who is to hide next, or else to go first. */
  readonly seat: SeatNumber;
  readonly button: string;
}

/** `toggle` and `mark` choose cells, `clear-all` starts again, and a cannon shows its path through them. */
export interface HidingScene extends DuelBasics {
  readonly phase: "hiding";
  readonly seat: SeatNumber;
  /** The chosen cells are its marked posts. A refused layout's twin is on it too, and the offer as advice. */
  readonly play: PlayScene;
  /** Such as "2 of 4 posts chosen". */
  readonly countText: string;
  /** The same for a transcript, which the other player can read. In fog it has no number. */
  readonly typedCount: string;
  /** Whether the right number is chosen. */
  readonly isReady: boolean;
  /** After a refusal, the label of `hide-fair`. */
  readonly offer: string | null;
  /** The labels of `hide` and `deal`. */
  readonly buttons: Readonly<Record<"hide" | "deal", string>>;
  /** What to say where cells are typed, with a warning if another person could read them. */
  readonly typedHelp: string;
  /** What a transcript says of posts that were chosen before it began, since it never draws them. */
  readonly typedDraft: string | null;
}

export interface RacingScene extends DuelBasics {
  readonly phase: "racing";
  /** To go under the line, such as "Novice has found 2 of your posts." */
  readonly threat: string | null;
  /** The large board and its tools. */
  readonly play: PlayScene & { readonly status: StatusScene };
  /** Whose the large board is, and the other side, which is drawn small. */
  readonly own: DuelSide;
  readonly other: DuelSide;
  /** Whether the marked posts are an answer that explains every shot, and has not been given. */
  readonly isAnswerReady: boolean;
  readonly isLastTurn: boolean;
  readonly isComputerUp: boolean;
  /** Between two people's turns. Its button sends `go-on`. */
  readonly handOver: Interlude | null;
  /** While a computer cannot find its move. Its button sends `step`. */
  readonly stall: Interlude | null;
  readonly canGiveUp: boolean;
}

export type DuelButton = { readonly label: string } & (
  | { readonly kind: "next" | "share" }
  | { readonly kind: "review"; readonly seat: SeatNumber }
);

export interface OverScene extends DuelBasics {
  readonly phase: "over";
  /** The headline and the line together. */
  readonly verdict: string;
  /** In the order of their seats, with the posts and the true paths. */
  readonly sides: readonly [DuelSide, DuelSide];
  /** Whether a person has won. */
  readonly isWin: boolean;
  /** The main one is first. */
  readonly buttons: readonly DuelButton[];
}

export type DuelScene = CoverScene | HidingScene | RacingScene | OverScene;
