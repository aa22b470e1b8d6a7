import type { Cell, FireballMatch } from "@tinderbox/engine/play";
import { EditorController, hidingBack } from "@tinderbox/engine/play";
import { Box } from "ink";
import type { ReactNode } from "react";
import { TYPED } from "../../typed.ts";
import { key, offering } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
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
          key("e", keysWords.share(), keyHelpWords.shareBack(), can.share, () => dispatch({ kind: "share" })),
          key("u", keysWords.undo(), keyHelpWords.undoChange(TYPED), can.undo, () =>
            dispatch({ kind: "undo" }),
          ),
          key("r", keysWords.redo(), "", can.redo, () => dispatch({ kind: "redo" })),
          key("z", keysWords.clear(), keyHelpWords.clearPosts(), can.clearPosts, () =>
            dispatch({ kind: "clear-posts" }),
          ),
          key("p", keysWords.clearPaths(), keyHelpWords.clearPaths(), can.clearPaths, () =>
            dispatch({ kind: "clear-paths" }),
          ),
          { keys: ["q", "escape"], label: keysWords.back(), run: onClose },
        ],
      )}
    >
      <Box alignItems="flex-start">{drawing}</Box>
    </Screen>
  );
}
