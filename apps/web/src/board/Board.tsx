import type { BoardScene } from "@tinderbox/engine/play";
import {
  type Cannon,
  type Cell,
  type Mark,
  markOfTap,
  moveCursor,
  type Point,
  pieceAt,
  type SceneCannon,
  type SceneCell,
} from "@tinderbox/engine/play";
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
  useState,
} from "react";
import { nameOfKey } from "../ui/keys.ts";
import { useSteady } from "../ui/memo-alike.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { CannonButton } from "./CannonButton.tsx";
import { CellButton } from "./CellButton.tsx";
import { DrawnRoute } from "./DrawnRoute.tsx";
import { ringOf } from "./lines.ts";
import { Overlay } from "./Overlay.tsx";
import { type Brush, useBrush } from "./use-brush.ts";
import type { Firing } from "./use-firing.ts";
import { type Pen, usePen } from "./use-pen.ts";
import "./board.css";

export interface BoardProps {
  readonly scene: BoardScene;
  readonly firing?: Firing | null;
  /** Whether the game has just ended, so that the posts rise. */
  readonly isRevealing?: boolean;
  /** The mark that a plain tap stands for. A key or a right-click can ask for another. */
  readonly tool?: Mark;
  onCannon?(cannon: Cannon, mark: Mark): void;
  onCell?(cell: Cell, mark: Mark): void;
  /** The pointer or the focus has come to a cannon, or left it. */
  onPoint?(cannon: Cannon | null): void;
  readonly brush?: Brush;
  readonly pen?: Pen;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowDown: { column: 0, row: 1 },
  ArrowUp: { column: 0, row: -1 },
  ArrowRight: { column: 1, row: 0 },
  ArrowLeft: { column: -1, row: 0 },
};

const MARK_KEYS: Readonly<Record<string, Mark>> = { x: "empty", m: "maybe" };

const placeOf = ({ column, row }: Point): string => `${column},${row}`;

/** Draws a board and reports what the player points at. It knows no rules. */
export function Board({
  scene,
  firing = null,
  isRevealing = false,
  tool = "post",
  onCannon,
  onCell,
  onPoint,
  brush,
  pen,
}: BoardProps): ReactNode {
  const { size, cells, cannons, route } = scene;
  const hasCannons = scene.hasCannons && onCannon !== undefined;
  const ring = ringOf(hasCannons);
  const [cursor, setCursor] = useState<Point>({ column: 0, row: -1 });
  const [pointedAt, setPointedAt] = useState<Cannon | null>(null);
  const stroke = useBrush(brush, (cell) => cells.get(cell)?.face ?? "blank");
  const drag = usePen(pen, scene, ring);
  const choose = useSteady((cannon: Cannon, mark: Mark) => onCannon?.(cannon, mark));
  const follow = useSteady(drag.follow);
  const pointAt = useSteady((cannon: Cannon | null) => {
    setPointedAt(cannon);
    onPoint?.(cannon);
  });
  const subject = route?.cannon ?? pointedAt;
  const partner = subject && cannons.get(subject)?.result;

  function pieceUnder({ target }: SyntheticEvent): SceneCell | SceneCannon | undefined {
    const place = (target as Element).closest("button")?.dataset.place;
    return [...cells.values(), ...cannons.values()].find(({ point }) => placeOf(point) === place);
  }

  /** A hint's line that is left open on this cell, for the player to draw on. */
  function lineTo(piece: SceneCell | SceneCannon | undefined): BoardScene["paths"][number] | undefined {
    if (pen === undefined || piece === undefined || "cannon" in piece) return undefined;
    return scene.paths.find(
      ({ route, stop }) => stop === null && pieceAt(scene, route.at(-1) as Point) === piece,
    );
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    const line = event.button === 0 && !event.ctrlKey ? lineTo(pieceUnder(event)) : undefined;
    const from = line && cannons.get(line.cannon);
    if (line && from) drag.follow(event, from, line.route);
    else stroke.handlers.onPointerDown?.(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const key = nameOfKey(event);
    const mark = MARK_KEYS[key];
    const piece = pieceAt(scene, cursor);
    if (route !== null && step !== undefined) {
      pen?.steer(step);
    } else if (route !== null && (key === "enter" || key === " ")) {
      pen?.keep();
    } else if (route !== null && key === "escape") {
      pen?.drop();
    } else if (key === "d" && piece !== null && "cannon" in piece) {
      pen?.begin(piece.cannon);
    } else if (step !== undefined) {
      event.currentTarget
        .querySelector<HTMLElement>(`[data-place="${placeOf(moveCursor(size, cursor, step))}"]`)
        ?.focus();
    } else if (mark !== undefined && piece !== null) {
      if ("cell" in piece) onCell?.(piece.cell, mark);
      else onCannon?.(piece.cannon, mark);
    } else {
      return;
    }
    event.preventDefault();
  }

  function control(piece: SceneCell | SceneCannon): ReactNode {
    const place = placeOf(piece.point);
    // One tab stop for the whole board: the arrow keys move it.
    const focus = {
      "data-place": place,
      tabIndex: place === placeOf(cursor) ? 0 : -1,
    };
    if ("cannon" in piece) {
      return (
        <CannonButton
          scene={piece}
          hasGun={hasCannons}
          isPointedAt={piece.cannon === subject || piece.cannon === partner}
          firing={firing}
          tool={markOfTap(piece, tool)}
          onChoose={onCannon && choose}
          onPress={follow}
          onPoint={pointAt}
          {...focus}
        />
      );
    }
    return (
      <CellButton
        scene={piece}
        face={stroke.faceOf(piece.cell)}
        isInTheWay={piece.cell === route?.obstacle?.cell}
        data-tip={lineTo(piece) && ""}
        isDisabled={onCell === undefined}
        {...focus}
      />
    );
  }

  return (
    <div
      ref={drag.board}
      className={`board ${isRevealing ? "revealing" : ""} ${brush?.takesTouch ? "brushing" : ""}`}
      style={{ "--size": size, "--ring": ring.width, "--gap": ring.gap } as CSSProperties}
    >
      <div key={firing?.count} className={firing && !firing.route ? "pit rumbling" : "pit"} />
      <div
        role="grid"
        aria-label={sitePlayWords.board({ size, hasCannons })}
        onKeyDown={onKeyDown}
        onFocus={(event) => setCursor(pieceUnder(event)?.point ?? cursor)}
        onBlur={() => route && pen?.drop()}
        onClickCapture={(event) => {
          const piece = pieceUnder(event);
          if (piece === undefined) return;
          if ("cell" in piece) stroke.swallows(event) || onCell?.(piece.cell, markOfTap(piece, tool));
          else if (drag.swallows(event)) event.stopPropagation();
        }}
        {...stroke.handlers}
        onPointerDown={onPointerDown}
      >
        {scene.rows.map((pieces, row) => (
          <div key={row} role="row">
            {pieces.map((piece, column) => (
              <div key={column} role="gridcell">
                {piece && control(piece)}
              </div>
            ))}
          </div>
        ))}
      </div>
      <Overlay scene={scene} ring={ring} firing={firing} isReplay={isRevealing} />
      {route && <DrawnRoute route={route} scene={scene} ring={ring} fingertip={drag.fingertip} />}
    </div>
  );
}
