// What a change to a duel is told as, whichever window made it.

import { SEAT_NUMBERS, type SeatNumber } from "../../../fireball/duel/state.ts";
import { type DuelView, isComputerUp, turnsTaken } from "../../../fireball/duel/view.ts";
import { fly } from "../../../fireball/flight.ts";
import { truePaths } from "../fireball/board-scene.ts";
import { firedOf } from "../fireball/shooting.ts";
import { spoken } from "../fireball/wording.ts";
import type { DuelEvent } from "./actions.ts";
import { shownField } from "./sides.ts";
import { describeHidden, describeLatest, describeTurn } from "./wording.ts";

function turnEvent(view: DuelView, seat: SeatNumber): DuelEvent {
  const { board, latest } = view.seekers[seat];
  const text = describeLatest(view, seat) ?? "";
  const told = { seat, text, speech: spoken(text) };
  const shot = board.shots.at(-1);
  if (latest !== "shot" || shot === undefined)
    return { ...told, kind: "answered", isRight: latest === "right" };
  const field = shownField(view, seat);
  const fired = firedOf(board.size, shot, field && fly(field, shot.cannon));
  return { ...told, kind: "fired", isLarge: seat === view.holder, fired };
}

export function turnCall(view: DuelView): DuelEvent {
  const text = describeTurn(view);
  return { kind: "turn", text, speech: text };
}

/** `isWin` is whether a person has won. */
export function eventsBetween(before: DuelView, view: DuelView, isWin: boolean): DuelEvent[] {
  const events = SEAT_NUMBERS.filter((seat) => view.seekers[seat].turns > before.seekers[seat].turns).map(
    (seat) => turnEvent(view, seat),
  );
  if (before.hider !== null && before.hider !== view.hider) {
    const text = describeHidden(view, before.hider);
    events.unshift({ kind: "hidden", text, speech: text });
  }
  if (view.isOver) {
    const { revealed, shots } = view.seekers[view.holder].board;
    const routes = revealed ? truePaths(revealed, shots).map(({ route }) => route) : [];
    return [...events, { kind: "ended", isWin, routes, speech: "" }];
  }
  const hasMovedOn =
    turnsTaken(view) !== turnsTaken(before) || view.holder !== before.holder || view.hider !== before.hider;
  return hasMovedOn && !isComputerUp(view) && !view.needsHandOver ? [...events, turnCall(view)] : events;
}
