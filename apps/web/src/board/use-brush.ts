import type { Cell, SceneCell } from "@tinderbox/engine/play";
import { type DOMAttributes, type MouseEvent, type PointerEvent, useEffect, useRef, useState } from "react";

type CellFace = SceneCell["face"];

/** Marks cells empty by right-click or by dragging over them. */
export interface Brush {
  /** Whether a finger drags too. If not, it scrolls the page. */
  readonly takesTouch: boolean;
  paint(cells: readonly Cell[], mark: "empty" | null): void;
}

interface Stroke {
  readonly pointerId: number;
  readonly cells: readonly Cell[];
  /** A stroke that starts on an empty mark rubs marks out. */
  readonly isErasing: boolean;
  readonly isRightButton: boolean;
  readonly x: number;
  readonly y: number;
}

interface Brushing {
  /** The cells as they will be when the stroke ends. */
  faceOf(cell: Cell): CellFace;
  /** Whether this click is only the end of a stroke. */
  swallows(click: MouseEvent): boolean;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Smaller than any cell, so that a fast drag skips none. */
const SAMPLE_PIXELS = 10;

function cellUnder(element: EventTarget | null): Cell[] {
  const cell = element instanceof HTMLElement ? element.dataset.cell : undefined;
  return cell === undefined ? [] : [cell as Cell];
}

function cellsAlong(from: Stroke, { clientX, clientY }: PointerEvent): Cell[] {
  const steps = Math.ceil(Math.hypot(clientX - from.x, clientY - from.y) / SAMPLE_PIXELS);
  const between = (start: number, end: number, step: number): number =>
    start + ((end - start) * (step + 1)) / steps;
  return Array.from({ length: steps }).flatMap((_, step) =>
    cellUnder(document.elementFromPoint(between(from.x, clientX, step), between(from.y, clientY, step))),
  );
}

export function useBrush(brush: Brush | undefined, faceOf: (cell: Cell) => CellFace): Brushing {
  // Pointer events can outrun renders, so they work on the ref; the state is for drawing.
  const live = useRef<Stroke | null>(null);
  const [drawn, setDrawn] = useState<Stroke | null>(null);
  const hasPainted = useRef(false);

  function update(stroke: Stroke | null): void {
    live.current = stroke;
    setDrawn(stroke);
  }

  /** A drag leaves post marks alone. A plain click is no stroke at all. */
  function changedBy(stroke: Stroke | null): readonly Cell[] {
    if (stroke === null) return [];
    if (stroke.cells.length === 1) return stroke.isRightButton ? stroke.cells : [];
    return stroke.cells.filter((cell) => faceOf(cell) === (stroke.isErasing ? "empty" : "blank"));
  }

  function finish(stroke: Stroke): void {
    const cells = changedBy(stroke);
    if (cells.length > 0) brush?.paint(cells, stroke.isErasing ? null : "empty");
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      const { pointerId, button, ctrlKey, clientX: x, clientY: y } = event;
      const [cell] = cellUnder(event.target);
      hasPainted.current = false;
      // A second finger makes it a pinch.
      update(null);
      if (
        cell === undefined ||
        !event.isPrimary ||
        button === 1 ||
        (event.pointerType === "touch" && !brush?.takesTouch)
      )
        return;
      const stroke = {
        pointerId,
        cells: [cell],
        isErasing: faceOf(cell) === "empty",
        isRightButton: button === 2 || ctrlKey,
        x,
        y,
      };
      // A Mac's Ctrl-click may never report its release.
      if (ctrlKey) return finish(stroke);
      (event.target as Element).setPointerCapture(pointerId);
      update(stroke);
    },
    onPointerMove(event) {
      const stroke = live.current;
      if (stroke?.pointerId !== event.pointerId) return;
      // The release was lost, as when another window took the pointer.
      if (event.buttons === 0) return update(null);
      const cells = [...new Set([...stroke.cells, ...cellsAlong(stroke, event)])];
      update({ ...stroke, cells, x: event.clientX, y: event.clientY });
    },
    onPointerUp() {
      const stroke = live.current;
      update(null);
      if (stroke === null) return;
      hasPainted.current = stroke.cells.length > 1;
      finish(stroke);
    },
    onPointerCancel: () => update(null),
    onContextMenu: (event) => event.preventDefault(),
  };

  // The second finger of a pinch may land outside the board.
  const isStroking = drawn !== null;
  useEffect(() => {
    if (!isStroking) return;
    const cancel = (event: globalThis.PointerEvent): void => {
      if (!event.isPrimary) live.current = null;
    };
    addEventListener("pointerdown", cancel);
    return () => removeEventListener("pointerdown", cancel);
  }, [isStroking]);

  const changed = changedBy(drawn);
  return {
    faceOf: (cell) => (changed.includes(cell) ? (drawn?.isErasing ? "blank" : "empty") : faceOf(cell)),
    // A click made by a key has a detail of 0.
    swallows: (click) => (hasPainted.current || click.ctrlKey) && click.detail > 0,
    handlers: brush === undefined ? {} : handlers,
  };
}
