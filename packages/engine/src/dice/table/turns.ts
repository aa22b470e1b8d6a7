// Where a match stands: who is up, and who moved last.

import type { Seat } from "../../core/seats.ts";
import type { Box } from "../box.ts";
import type { TableView } from "./game.ts";
import { placeOfBox } from "./scores.ts";

export function seatUp(view: TableView, box?: number): Seat {
  return view.seats[placeOfBox(view, box).seat] as Seat;
}

export function isMachineUp(view: TableView): boolean {
  return !view.isOver && seatUp(view).kind !== "person";
}

export function isUntouched({ turns, roll }: Box): boolean {
  return turns.length === 0 && roll === null;
}

export function isBetweenBoxes({ played, box }: TableView): boolean {
  return played.length > 0 && isUntouched(box);
}

/** The seat that threw or took down last. */
export function lastToMove(view: TableView): Seat {
  return seatUp(view, view.played.length - Number(isBetweenBoxes(view)));
}
