import type { DuelController, HidingScene } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { key, offering } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { TitledText } from "../../ui/TitledText.tsx";
import { useWindowSize } from "../../ui/window.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { BoardLayout } from "../fireball/layout.ts";
import { usePlacingBoard } from "../fireball/use-board.tsx";
import { useScreenContext } from "../screen-context.ts";
import { useDuelInput } from "./use-duel-input.ts";

const PANEL_WIDTH = 30;

export function HidingScreen({ duel, scene }: { duel: DuelController; scene: HidingScene }): ReactNode {
  const { leave } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const { dispatch, notice, props } = useDuelInput(duel);
  const { play, buttons, isReady, offer } = scene;
  const { size } = play.board;
  const layout = BoardLayout.fitting(size, columns - PANEL_WIDTH - 4, bodyRows - 1);
  const width = Math.min(PANEL_WIDTH, columns - layout.width - 3);
  const middle = Math.floor(size / 2) - 1;
  const start = { column: middle, row: middle };
  const { bindings, drawing } = usePlacingBoard({ play, layout, start, dispatch });
  const hide = key("c", buttons.hide, keyHelpWords.hide(), true, () => dispatch({ kind: "hide" }));
  const fair = key("m", offer ?? "", keyHelpWords.moveAndHide(), offer !== null, () =>
    dispatch({ kind: "hide-fair" }),
  );
  const main = isReady ? hide : offer !== null && fair;

  return (
    <Screen
      {...props}
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      // A twin is told of beside the board.
      message={notice && notice.text !== scene.line ? notice : { text: scene.contest?.text ?? "" }}
      helpNotes={scene.howToPlay}
      bindings={offering(
        ["←↑↓→", "enter", isReady ? "c" : offer === null ? "d" : "m", "q"],
        [
          ...bindings,
          { ...hide, label: keysWords.hideThem() },
          { ...fair, label: keysWords.moveAndHide() },
          key("d", keysWords.deal(), keyHelpWords.deal(), true, () => dispatch({ kind: "deal" })),
          key("z", keysWords.clear(), keyHelpWords.clearPosts(), true, () => dispatch({ kind: "clear-all" })),
          leave,
        ],
      )}
    >
      <Box gap={1} alignItems="center">
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          {drawing}
          <Text bold>{scene.countText}</Text>
        </Box>
        <Box flexDirection="column" width={width} gap={1}>
          <TitledText title={scene.headline} text={scene.line} rowsTaken={3} width={width} />
          <Box minHeight={1}>{main && <Button binding={main} />}</Box>
        </Box>
      </Box>
    </Screen>
  );
}
