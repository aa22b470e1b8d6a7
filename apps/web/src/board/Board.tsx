import type { BoardScene } from "@tinderbox/engine/play";
import {
  type Cannon,
  type Cell,
  cannonAt,
  cellAt,
  INWARD,
  isOnBoard,
  type Mark,
  moveCursor,
  type Point,
  range,
} from "@tinderbox/engine/play";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { nameOfKey } from "../ui/keys.ts";
import { CannonButton } from "./CannonButton.tsx";
import { CellButton } from "./CellButton.tsx";
import type { Firing } from "./firing.ts";
import { Overlay } from "./Overlay.tsx";
import { type Brush, useBrush } from "./use-brush.ts";
import "./board.css";

export interface BoardProps {
  readonly scene: BoardScene;
  readonly firing?: Firing | null;
  /** Whether the game has just ended, so that the posts rise. */
  readonly isRevealing?: boolean;
  onFire?(cannon: Cannon): void;
  /** `mark` is what the player asked for; null leaves it to the screen's marking mode. */
  onCell?(cell: Cell, mark: Mark | null): void;
  readonly brush?: Brush;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowDown: INWARD.top,
  ArrowUp: INWARD.bottom,
  ArrowRight: INWARD.left,
  ArrowLeft: INWARD.right,
};

const placeOf = ({ column, row }: Point): string => `${column},${row}`;

/** Draws a board and reports what the player points at. It knows no rules. */
export function Board({
  scene,
  firing = null,
  isRevealing = false,
  onFire,
  onCell,
  brush,
}: BoardProps): ReactNode {
  const { size, cells, cannons } = scene;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Point>({ column: 0, row: -1 });
  const [pointedAt, setPointedAt] = useState<Cannon | null>(null);
  const stroke = useBrush(brush, (cell) => cells.get(cell)?.face ?? "blank");
  const partner = pointedAt && cannons.get(pointedAt)?.result;
  const lanes = range(-1, size);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    if (step !== undefined) {
      grid.current
        ?.querySelector<HTMLElement>(`[data-place="${placeOf(moveCursor(size, cursor, step))}"]`)
        ?.focus();
    } else if (nameOfKey(event) === "x" && isOnBoard(size, cursor)) {
      onCell?.(cellAt(cursor), "empty");
    } else {
      return;
    }
    event.preventDefault();
  }

  function control(point: Point): ReactNode {
    // One tab stop for the whole board: the arrow keys move it.
    const focus = {
      "data-place": placeOf(point),
      tabIndex: placeOf(point) === placeOf(cursor) ? 0 : -1,
      onFocus: () => setCursor(point),
    };
    const name = cannonAt(size, point);
    const cannon = name && cannons.get(name);
    if (cannon) {
      return (
        <CannonButton
          scene={cannon}
          isPointedAt={name === pointedAt || name === partner}
          firing={firing}
          onFire={onFire}
          onPoint={setPointedAt}
          {...focus}
        />
      );
    }
    const scene = isOnBoard(size, point) && cells.get(cellAt(point));
    if (!scene) return null;
    const { cell } = scene;
    return (
      <CellButton
        scene={{ ...scene, face: stroke.faceOf(cell) }}
        aria-disabled={onCell === undefined || undefined}
        onClick={(event) => stroke.swallows(event) || onCell?.(cell, null)}
        {...focus}
      />
    );
  }

  return (
    <div
      className={`board ${isRevealing ? "revealing" : ""} ${brush?.takesTouch ? "brushing" : ""}`}
      style={{ "--size": size } as CSSProperties}
    >
      <div className="plate" />
      <div
        ref={grid}
        role="grid"
        aria-label={`Board, ${size} by ${size}, with cannons around it`}
        onKeyDown={onKeyDown}
        {...stroke.handlers}
      >
        {lanes.map((row) => (
          <div key={row} role="row">
            {lanes.map((column) => (
              <div key={column} role="gridcell">
                {control({ column, row })}
              </div>
            ))}
          </div>
        ))}
      </div>
      <Overlay scene={scene} firing={firing} isReplay={isRevealing} />
    </div>
  );
}
