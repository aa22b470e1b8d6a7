import type { DiceView } from "../../../dice/box.ts";
import { fullBox, viewBox } from "../../../dice/box.ts";
import type { Roll } from "../../../dice/dice.ts";
import type { BoxMove } from "../../../dice/game.ts";
import type { Tiles } from "../../../dice/moves.ts";
import { describeDiceHint } from "../../../dice/odds-wording.ts";
import type { Offer } from "../../../dice/offers.ts";
import { isPickingTiles, offersOf } from "../../../dice/offers.ts";
import type { MoveOdds } from "../../../dice/ranking.ts";
import type { DiceReview } from "../../../dice/review.ts";
import { DICE_RULES } from "../../../dice/rule-sets.ts";
import {
  describeDiceEnding,
  describeDiceGoal,
  describeDiceTask,
  describeTurn,
} from "../../../dice/wording.ts";
import type { Contest } from "../../session/match.ts";
import type { CoachScene, PendingJob } from "../../session/pending-job.ts";
import type { DiceMatch } from "./definition.ts";

export interface SceneTile {
  readonly tile: number;
  readonly isStanding: boolean;
  readonly isPicked: boolean;
  /** The place in `offers` of the legal offer that would take it down. */
  readonly offer: number | null;
}

/** The tiles and the dice, ready to draw. */
export interface BoxScene {
  readonly tiles: readonly SceneTile[];
  readonly roll: Roll | null;
  /** Differs from one roll to the next, also if the dice are the same. */
  readonly turn: number;
  readonly offers: readonly Offer[];
  /** Whether the move is built from tiles, as opposed to chosen from the offers. */
  readonly isPicking: boolean;
  readonly hasPicks: boolean;
  /** What to do now, where the offers do not say it all. */
  readonly task: string | null;
}

export interface DiceScene {
  readonly view: DiceView;
  readonly title: string;
  readonly goal: string;
  readonly tags: readonly string[];
  readonly whyNotCounted: string | null;
  readonly contest: Contest | null;
  readonly box: BoxScene;
  readonly score: number;
  readonly turns: readonly string[];
  readonly hint: (CoachScene & { readonly moves: readonly MoveOdds[] }) | null;
  readonly ending: {
    readonly text: string;
    readonly review: DiceReview | null;
    readonly reviewWait: string | null;
  } | null;
  /** The actions that work now. */
  readonly can: Readonly<Record<"play" | "undo" | "redo" | "share", boolean>>;
}

export function boxScene(view: DiceView, picked: Tiles = []): BoxScene {
  const { board, roll, turns } = view;
  const offers = offersOf(view);
  const tiles = board.tiles.map((tile) => {
    const offer = offers.findIndex(({ isLegal, tiles: taken }) => isLegal && taken.includes(tile));
    return {
      tile,
      isStanding: board.has(tile),
      isPicked: picked.includes(tile),
      offer: offer < 0 ? null : offer,
    };
  });
  return {
    tiles,
    roll,
    turn: turns.length,
    offers,
    isPicking: isPickingTiles(view),
    hasPicks: picked.length > 0,
    task: describeDiceTask(view, picked),
  };
}

/** A game just begun, for a picture. */
export const SAMPLE_BOX: BoxScene = boxScene(viewBox({ ...fullBox(DICE_RULES.elimination), roll: [4, 3] }));

/** What the tiles and the dice take, alone or at a table. */
export type BoxAction =
  BoxMove | { readonly kind: "pick"; readonly tile: number } | { readonly kind: "unpick" };

export function diceHintScene(hint: PendingJob<"diceMoves">): DiceScene["hint"] {
  const moves = hint.answer ?? [];
  return (
    hint.getSnapshot() && {
      text: hint.wait ?? describeDiceHint(moves),
      isThinking: hint.isThinking,
      hasFailed: hint.hasFailed,
      moves,
    }
  );
}

export interface DiceSceneParts {
  readonly match: DiceMatch;
  /** The match's view, without a roll that the player has still to throw. */
  readonly view: DiceView;
  readonly picked: Tiles;
  readonly hint: PendingJob<"diceMoves">;
  readonly review: PendingJob<"diceReview">;
}

export function diceScene({ match, view, picked, hint, review }: DiceSceneParts): DiceScene {
  const { canUndo, canRedo } = match.store.getSnapshot();
  const isThrown = view === match.store.view;
  const ending = describeDiceEnding(view);
  return {
    view,
    title: view.rules.title,
    goal: describeDiceGoal(view.rules),
    tags: match.tags,
    whyNotCounted: match.whyNotCounted,
    // The result would give away a last roll that has still to be thrown.
    contest: match.store.view.isOver && !isThrown ? null : match.contest,
    box: boxScene(view, picked),
    score: view.score,
    turns: view.turns.map(describeTurn),
    hint: diceHintScene(hint),
    ending:
      ending === null
        ? null
        : {
            text: `${ending}${match.isNewLow ? " New low score!" : ""}`,
            review: review.answer,
            reviewWait: review.wait,
          },
    can: { play: !view.isOver, undo: canUndo && isThrown, redo: canRedo && isThrown, share: isThrown },
  };
}
