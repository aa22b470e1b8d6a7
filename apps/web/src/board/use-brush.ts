import type { Cell, CellFace } from "@tinderbox/engine/play";
import { type DOMAttributes, type MouseEvent, type PointerEvent, useRef, useState } from "react";

/** Marks cells empty by right-click or by dragging over them. */
export interface Brush {
  /** Whether a finger drags too. If not, it scrolls the page. */
  readonly takesTouch: boolean;
  paint(cells: readonly Cell[], mark: "empty" | null): void;
}

interface Stroke {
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

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      hasPainted.current = false;
      const [cell] = cellUnder(event.target);
      if (cell === undefined || (event.pointerType === "touch" && !brush?.takesTouch)) return;
      const isErasing = faceOf(cell) === "empty";
      (event.target as Element).setPointerCapture(event.pointerId);
      update({
        cells: [cell],
        isErasing,
        isRightButton: event.button === 2,
        x: event.clientX,
        y: event.clientY,
      });
    },
    onPointerMove(event) {
      const stroke = live.current;
      if (stroke === null) return;
      const cells = [...new Set([...stroke.cells, ...cellsAlong(stroke, event)])];
      update({ ...stroke, cells, x: event.clientX, y: event.clientY });
    },
    onPointerUp() {
      const stroke = live.current;
      update(null);
      if (stroke === null) return;
      hasPainted.current = stroke.cells.length > 1;
      const cells = changedBy(stroke);
      if (cells.length > 0) brush?.paint(cells, stroke.isErasing ? null : "empty");
    },
    onPointerCancel: () => update(null),
    onContextMenu: (event) => event.preventDefault(),
  };

  const changed = changedBy(drawn);
  return {
    faceOf: (cell) => (changed.includes(cell) ? (drawn?.isErasing ? "blank" : "empty") : faceOf(cell)),
    // A click made by a key has a detail of 0.
    swallows: (click) => hasPainted.current && click.detail > 0,
    handlers: brush === undefined ? {} : handlers,
  };
}
