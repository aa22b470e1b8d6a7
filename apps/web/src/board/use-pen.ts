import type { BoardScene, Cannon, Point, SceneCannon } from "@tinderbox/engine/play";
import { type MouseEvent, type PointerEvent, type RefObject, useEffect, useRef } from "react";
import { pointIn, type Ring } from "./lines.ts";

/** Draws a route from a shot's end. */
export interface Pen {
  /** It takes up any line that the ball has been followed `along`. */
  begin(cannon: Cannon, along?: readonly Point[]): void;
  /** The point has fractions: a cell's centre is whole. */
  moveTo(point: Point, isPassing: boolean): void;
  steer(direction: Point): void;
  keep(): void;
  drop(): void;
}

interface Dragging {
  readonly board: RefObject<HTMLDivElement | null>;
  /** It is moved under the pointer directly, so that most moves render nothing. */
  readonly fingertip: RefObject<HTMLDivElement | null>;
  /** Follows a pointer that has come down on a cannon, or on the tip of a line from it. */
  follow(down: PointerEvent, from: SceneCannon, along?: readonly Point[]): void;
  /** Whether this click is only the end of a drag. */
  swallows(click: MouseEvent): boolean;
}

/** A pointer that has moved this far is no longer tapping. */
const TAP_PIXELS = 12;
/** A pointer rests when it moves less than this in that time. */
const REST = { cells: 0.2, milliseconds: 120 };

export function usePen(pen: Pen | undefined, { size }: BoardScene, ring: Ring): Dragging {
  const board = useRef<HTMLDivElement>(null);
  const fingertip = useRef<HTMLDivElement>(null);
  const hasDragged = useRef(false);
  const cancelLast = useRef(() => {});
  useEffect(() => () => cancelLast.current(), []);

  function follow(
    down: PointerEvent,
    { cannon, marker, point }: SceneCannon,
    along: readonly Point[] = [point],
  ): void {
    hasDragged.current = false;
    const [element, button] = [board.current, down.currentTarget];
    if (element === null || !down.isPrimary || down.button !== 0 || down.ctrlKey) return;
    const listening = new AbortController();
    const { signal } = listening;
    const drawsWith = marker === null ? undefined : pen;
    const box = element.getBoundingClientRect();
    let place = along.at(-1) as Point;
    let placeBefore = place;
    const restTimer = setInterval(() => {
      const moved = Math.hypot(place.column - placeBefore.column, place.row - placeBefore.row);
      if (hasDragged.current && moved < REST.cells) drawsWith?.moveTo(place, false);
      placeBefore = place;
    }, REST.milliseconds);

    const end = (how: "keep" | "drop") => (): void => {
      if (signal.aborted) return;
      listening.abort();
      element.style.width = "";
      clearInterval(restTimer);
      if (!hasDragged.current) return;
      if (how === "keep") drawsWith?.moveTo(place, false);
      drawsWith?.[how]();
    };
    const cancel = end("drop");

    const onMove = (event: globalThis.PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      // The release was lost, as when another window took the pointer.
      if (event.buttons === 0) return cancel();
      if (!hasDragged.current) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TAP_PIXELS) return;
        hasDragged.current = true;
        button.setPointerCapture(down.pointerId);
        // The words under the board change, and must not resize it under the finger.
        element.style.width = `${box.width}px`;
        drawsWith?.begin(cannon, along);
      }
      // A slow frame must not cut a corner. Only a secure page is told of the moves in between.
      const moves = [...(event.getCoalescedEvents?.() ?? []).slice(0, -1), event];
      for (const { clientX, clientY } of moves) {
        place = pointIn(size, ring, (clientX - box.x) / box.width, (clientY - box.y) / box.height);
        drawsWith?.moveTo(place, true);
      }
      const [x, y] = [event.clientX - box.x, event.clientY - box.y];
      fingertip.current?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
    };

    cancelLast.current = cancel;
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", end("keep"), { signal });
    addEventListener("pointercancel", cancel, { signal });
    // A second finger makes it a pinch.
    addEventListener("pointerdown", cancel, { signal, capture: true });
    addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
    // The board has moved from where it was measured.
    addEventListener("scroll", cancel, { signal });
  }

  // A click made by a key has a detail of 0.
  return { board, fingertip, follow, swallows: (click) => hasDragged.current && click.detail > 0 };
}
