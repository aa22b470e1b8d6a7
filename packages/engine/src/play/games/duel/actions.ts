// What a player can do in a duel, and what its controller tells.

import type { SeatNumber } from "../../../fireball/duel/state.ts";
import type { Cell, Point } from "../../../fireball/geometry.ts";
import type { TurnAction } from "../../session/turns.ts";
import type { FireballAction } from "../fireball/controller.ts";
import type { DiagramScene } from "../fireball/diagram.ts";
import type { MarkingEvent } from "../fireball/marking.ts";
import type { Fired } from "../fireball/shooting.ts";

/** Fireball's actions work on the large board, and `next` is the rematch. Those that ask the coach are refused. */
export type DuelAction =
  | FireballAction
  /** Hides `cells`, or else the cells that are chosen on the board. */
  | { readonly kind: "hide"; readonly cells?: readonly Cell[] }
  /** Hides the nearest fair layout, which a refusal has offered. */
  | { readonly kind: "hide-fair" }
  /** Lets the game deal the hider's posts. It asks first if any are chosen. */
  | { readonly kind: "deal"; readonly isSure?: boolean }
  | TurnAction;

/** `text` is a line for a transcript. `isLarge` is whether it happened on the large board. */
export type DuelEvent = { readonly speech: string } & (
  | {
      readonly kind: "fired";
      readonly seat: SeatNumber;
      readonly isLarge: boolean;
      readonly fired: Fired;
      readonly text: string;
    }
  | { readonly kind: "answered"; readonly seat: SeatNumber; readonly isRight: boolean; readonly text: string }
  | MarkingEvent
  | { readonly kind: "hidden"; readonly text: string }
  /** A layout was refused, and this is its twin. */
  | { readonly kind: "twin"; readonly diagram: DiagramScene }
  /** A person is now to hide, or to take a turn. */
  | { readonly kind: "turn"; readonly text: string }
  /** How close a computer is has changed. */
  | { readonly kind: "closer"; readonly text: string }
  | { readonly kind: "ended"; readonly isWin: boolean; readonly routes: readonly (readonly Point[])[] }
  | { readonly kind: "next" }
);
