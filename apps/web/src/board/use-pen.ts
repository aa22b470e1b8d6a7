import type { BoardScene, Cannon, Point, SceneCannon } from "@tinderbox/engine/play";
import { type MouseEvent, type PointerEvent, type RefObject, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { pointIn, type Ring } from "./lines.ts";

/** Draws a route from a shot's end. */
export interface Pen {
  begin(cannon: Cannon): void;
  /** The point has fractions: a cell's centre is whole. */
  moveTo(point: Point): void;
  steer(direction: Point): void;
  keep(): void;
  drop(): void;
}

interface Dragging {
  readonly board: RefObject<HTMLDivElement | null>;
  /** Where to report the finger's place, besides the pen. */
  readonly ball: RefObject<((finger: Point) => void) | null>;
  /** Follows a pointer that has come down on a cannon. */
  follow(down: PointerEvent, from: SceneCannon): void;
  /** Whether this click is only the end of a drag. */
  swallows(click: MouseEvent): boolean;
}

/** A pointer that has moved this far is no longer tapping. */
const TAP_PIXELS = 12;

export function usePen(pen: Pen | undefined, { size }: BoardScene, ring: Ring): Dragging {
  const board = useRef<HTMLDivElement>(null);
  const ball = useRef<(finger: Point) => void>(null);
  const hasDragged = useRef(false);
  const cancelLast = useRef(() => {});
  useEffect(() => () => cancelLast.current(), []);

  function follow(down: PointerEvent, { cannon, marker }: SceneCannon): void {
    hasDragged.current = false;
    const [element, button] = [board.current, down.currentTarget];
    if (element === null || !down.isPrimary || down.button !== 0 || down.ctrlKey) return;
    const listening = new AbortController();
    const { signal } = listening;
    const drawsWith = marker === null ? undefined : pen;
    const box = element.getBoundingClientRect();

    const end = (how: "keep" | "drop") => (): void => {
      if (signal.aborted) return;
      listening.abort();
      element.style.width = "";
      if (hasDragged.current) drawsWith?.[how]();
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
        flushSync(() => drawsWith?.begin(cannon));
      }
      // A slow frame must not cut a corner. Only a secure page is told of the moves in between.
      const moves = [...(event.getCoalescedEvents?.() ?? []).slice(0, -1), event];
      // The ball is drawn in the frame of the move, and not in the next.
      flushSync(() => {
        for (const { clientX, clientY } of moves) {
          const finger = pointIn(size, ring, (clientX - box.x) / box.width, (clientY - box.y) / box.height);
          drawsWith?.moveTo(finger);
          ball.current?.(finger);
        }
      });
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
  return { board, ball, follow, swallows: (click) => hasDragged.current && click.detail > 0 };
}
