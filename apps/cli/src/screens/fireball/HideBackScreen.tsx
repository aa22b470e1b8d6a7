import type { Cell, FireballMatch, Point, Question } from "@tinderbox/engine/play";
import { EditorController, hidingBack, moveCursor, pieceAt } from "@tinderbox/engine/play";
import { Box } from "ink";
import { type ReactNode, useState } from "react";
import { arrows, key, offering } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { drawBoard } from "./draw-board.ts";
import { BoardLayout } from "./layout.ts";

const LEAVE_QUESTION: Question = {
  title: "Leave?",
  text: "You have not shared these posts, and they will not be kept.",
  details: [],
  ask: "Leave anyway?",
  yes: "Yes, leave",
  no: "Keep hiding",
};

interface Props {
  /** The finished game on the friend's puzzle. */
  readonly match: FireballMatch;
  readonly posts: readonly Cell[];
  onClose(): void;
}

export function HideBackScreen({ match, posts, onClose }: Props): ReactNode {
  const { run, coach } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const [cursor, setCursor] = useState<Point>({ column: 0, row: 0 });
  const [sharedLayout, setSharedLayout] = useState<string>();
  const [isLeaving, setLeaving] = useState(false);
  const { scene, notice, dispatch } = useController(
    () => new EditorController({ ...hidingBack(match, posts), saves: run.saves }, coach),
    () => {},
  );
  const { board, size, can, sharing } = scene;
  const layout = BoardLayout.fitting(size, columns, bodyRows);
  const isOnCannon = "cannon" in (pieceAt(board, cursor) ?? {});
  const isUnshared = can.clearPosts && scene.options.layout !== sharedLayout;

  function share(): void {
    setSharedLayout(scene.options.layout);
    dispatch({ kind: "share" });
  }

  function actOn(point: Point | null): void {
    const piece = point && pieceAt(board, point);
    if (point === null || piece === null) return;
    setCursor(point);
    dispatch("cell" in piece ? { kind: "toggle", cell: piece.cell } : { kind: "fire", cannon: piece.cannon });
  }

  if (sharing !== null)
    return (
      <ShareScreen match={{ share: () => sharing }} onClose={() => dispatch({ kind: "close-sharing" })} />
    );
  return (
    <Screen
      title={scene.title}
      subtitle={scene.subtitle}
      message={notice ?? scene.verdict}
      question={isLeaving ? LEAVE_QUESTION : null}
      onAnswer={({ kind }) => (kind === "confirm" ? onClose() : setLeaving(false))}
      bindings={offering(
        ["←↑↓→", "enter", "e", "u", "q"],
        [
          arrows("←↑↓→", "move", (step) => setCursor(moveCursor(size, cursor, step))),
          {
            keys: ["enter", " "],
            label: isOnCannon ? "show path" : "place",
            help: "place or remove a post, or try a cannon; also space, or a click",
            run: () => actOn(cursor),
          },
          key("e", "share", "make the message for your friend", can.share, share),
          key("u", "undo", "take back a change; r redoes", can.undo, () => dispatch({ kind: "undo" })),
          key("r", "redo", "", can.redo, () => dispatch({ kind: "redo" })),
          key("z", "clear", "take all posts off", can.clearPosts, () => dispatch({ kind: "clear-posts" })),
          key("p", "clear paths", "take the paths off", can.clearPaths, () =>
            dispatch({ kind: "clear-paths" }),
          ),
          { keys: ["q", "escape"], label: "back", run: isUnshared ? () => setLeaving(true) : onClose },
        ],
      )}
    >
      <Box alignItems="flex-start">
        <Clickable flexShrink={0} onClick={(click) => actOn(layout.pointAt(click))}>
          <Drawing canvas={drawBoard(layout, board, { cursor })} />
        </Clickable>
      </Box>
    </Screen>
  );
}
