import type { CoverScene } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { wrap } from "../../ui/wrap.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { useScreenContext } from "../screen-context.ts";
import { goOnKey } from "./use-duel-input.ts";

const TEXT_WIDTH = 64;

export function CoverScreen({ scene, onGoOn }: { scene: CoverScene; onGoOn(): void }): ReactNode {
  const { leave } = useScreenContext();
  const goOn = goOnKey(scene.button, onGoOn);
  return (
    <Screen
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      message={{ text: scene.tally ?? "" }}
      helpNotes={scene.howToPlay}
      bindings={[{ ...goOn, label: keysWords.goOn(), help: keyHelpWords.goOn() }, leave]}
    >
      <Box flexDirection="column" alignItems="center" gap={1}>
        <Text bold color={COLOURS.sky}>
          {wrap(scene.headline, TEXT_WIDTH)}
        </Text>
        <Text>{wrap(scene.line, TEXT_WIDTH)}</Text>
        <Button binding={goOn} />
      </Box>
    </Screen>
  );
}
