import type { Cell, FireballMatch } from "@tinderbox/engine/play";
import { EditorController, hidingBack } from "@tinderbox/engine/play";
import { Box } from "ink";
import type { ReactNode } from "react";
import { key, offering } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { BoardLayout } from "./layout.ts";
import { usePlacingBoard } from "./use-board.tsx";

interface Props {
  /** The finished game on the friend's puzzle. */
  readonly match: FireballMatch;
  readonly posts: readonly Cell[];
  onClose(): void;
}

export function HideBackScreen({ match, posts, onClose }: Props): ReactNode {
  const { run, coach } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const { scene, notice, dispatch } = useController(
    () => new EditorController({ ...hidingBack(match, posts), saves: run.saves }, coach),
  );
  const { board, size, can, sharing } = scene;
  const { bindings, drawing } = usePlacingBoard({
    play: { board, can: { play: true, fire: true } },
    layout: BoardLayout.fitting(size, columns, bodyRows),
    start: { column: 0, row: 0 },
    dispatch: (action) => dispatch("cell" in action ? action : { kind: "fire", cannon: action.cannon }),
  });

  if (sharing !== null)
    return (
      <ShareScreen match={{ share: () => sharing }} onClose={() => dispatch({ kind: "close-sharing" })} />
    );
  return (
    <Screen
      title={scene.title}
      subtitle={scene.subtitle}
      message={notice ?? scene.verdict}
      bindings={offering(
        ["←↑↓→", "enter", "e", "u", "q"],
        [
          ...bindings,
          key("e", "share", "make the message for your friend", can.share, () => dispatch({ kind: "share" })),
          key("u", "undo", "take back a change; r redoes", can.undo, () => dispatch({ kind: "undo" })),
          key("r", "redo", "", can.redo, () => dispatch({ kind: "redo" })),
          key("z", "clear", "take all posts off", can.clearPosts, () => dispatch({ kind: "clear-posts" })),
          key("p", "clear paths", "take the paths off", can.clearPaths, () =>
            dispatch({ kind: "clear-paths" }),
          ),
          { keys: ["q", "escape"], label: "back", run: onClose },
        ],
      )}
    >
      <Box alignItems="flex-start">{drawing}</Box>
    </Screen>
  );
}
