import type { Cannon, FireballAction, Mark, PlayScene, Point } from "@tinderbox/engine/play";
import { CANNON_ACTIONS, markOfTap, moveCursor, pieceAt } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { arrows, type Binding } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { drawBoard } from "./draw-board.ts";
import type { BoardLayout } from "./layout.ts";
import { type Routes, useFlight, useRunningBall } from "./use-flight.ts";

const NO_ROUTES: Routes = [];

const FIRST_CANNON: Point = { column: 0, row: -1 };

/** With no cannon to fire, the first thing to do is to draw from a shot's end. */
function startOn({ hasCannons, cannons }: PlayScene["board"]): Point {
  const end = hasCannons ? undefined : [...cannons.values()].find(({ marker }) => marker !== null);
  return end?.point ?? FIRST_CANNON;
}

interface BoardParts {
  readonly play: Pick<PlayScene, "board"> &
    Partial<Pick<PlayScene, "boardPointingAt" | "hint" | "status">> & {
      readonly can: Pick<PlayScene["can"], "play" | "fire">;
    };
  readonly layout: BoardLayout;
  /** Balls fly along these, in place of the scene's paths. */
  readonly routes?: Routes;
  /** What choosing a cell or a cannon is called, where it does not mark or fire. */
  readonly cellLabel?: string;
  readonly cannonLabel?: string | undefined;
  readonly start?: Point | undefined;
  dispatch(action: Extract<FireballAction, { kind: "toggle" | "fire" | "try" | "lane" }>): void;
}

/** A board that is played on: its drawing, and the cursor, keys and clicks that fire and mark. */
export function useBoard({
  play,
  layout,
  routes = NO_ROUTES,
  cellLabel = keysWords.mark(),
  cannonLabel,
  start = startOn(play.board),
  dispatch,
}: BoardParts): {
  bindings: [move: Binding, choose: Binding, maybe: Binding, empty: Binding];
  /** The cannon under the cursor. */
  cannon: Cannon | null;
  drawing: ReactNode;
} {
  const [cursor, setCursor] = useState(start);
  const flight = useFlight(routes);
  const ball = useRunningBall(play.board);
  const { board, can, hint, status } = play;
  const pointedAt = pieceAt(board, cursor);
  const cannon = pointedAt && "cannon" in pointedAt ? pointedAt.cannon : null;

  /** With no `asked` mark it is a plain tap. */
  function actOn(point: Point, asked?: Mark): void {
    const piece = pieceAt(board, point);
    if (piece === null) return;
    const mark = asked ?? markOfTap(piece, "post");
    setCursor(point);
    if ("cell" in piece && can.play) dispatch({ kind: "toggle", cell: piece.cell, mark });
    else if ("cannon" in piece && (can.play || mark === "post"))
      dispatch({ kind: CANNON_ACTIONS[mark], cannon: piece.cannon });
  }

  return {
    bindings: [
      arrows("←↑↓→", keysWords.move(), (step) => setCursor(moveCursor(board.size, cursor, step))),
      {
        keys: ["enter", " "],
        label:
          cannon === null
            ? cellLabel
            : (cannonLabel ??
              (can.fire ? keysWords.fire() : can.play ? keysWords.tryCannon() : keysWords.showPath())),
        help: can.play && !can.fire ? keyHelpWords.chooseToTry() : keyHelpWords.choose(),
        isOff: cannon === null ? !can.play : status === null && !can.fire,
        run: () => actOn(cursor),
      },
      {
        keys: ["m"],
        label: cannon === null ? keysWords.maybe() : keysWords.tryCannon(),
        help: keyHelpWords.maybe(),
        isOff: !can.play,
        run: () => actOn(cursor, "maybe"),
      },
      {
        keys: ["x"],
        label: cannon === null ? keysWords.empty() : keysWords.lane(),
        help: keyHelpWords.empty(),
        isOff: !can.play,
        run: () => actOn(cursor, "empty"),
      },
    ],
    cannon,
    drawing: (
      <Clickable
        flexShrink={0}
        onClick={(click) => {
          const point = layout.pointAt(click);
          if (point !== null) actOn(point, click.button === "left" ? undefined : "empty");
        }}
      >
        <Drawing
          canvas={drawBoard(layout, play.boardPointingAt?.(cannon) ?? board, {
            cursor: board.route === null ? cursor : undefined,
            ball,
            ...(routes.length > 0 && hint === null && flight),
          })}
        />
      </Clickable>
    ),
  };
}

/** A board on which posts are hidden, and so has no maybes or empties. */
export function usePlacingBoard(parts: BoardParts): { bindings: Binding[]; drawing: ReactNode } {
  const { bindings, drawing } = useBoard({
    ...parts,
    cellLabel: keysWords.place(),
    cannonLabel: keysWords.showPath(),
  });
  const [move, choose] = bindings;
  const help = keyHelpWords.place();
  return { bindings: [move, { ...choose, help }], drawing };
}
