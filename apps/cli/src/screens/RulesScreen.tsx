import { bouncePages, HOW_TO_PLAY } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import { type ReactNode, useState } from "react";
import { arrows } from "../ui/bindings.tsx";
import { Drawing } from "../ui/canvas.tsx";
import { Screen } from "../ui/Screen.tsx";
import { wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { terminalPagesWords } from "../words/terminal-pages.ts";
import { drawBoard } from "./fireball/draw-board.ts";
import { BoardLayout } from "./fireball/layout.ts";
import { useFlight } from "./fireball/use-flight.ts";
import { useScreenContext } from "./screen-context.ts";

function Prose({
  title,
  paragraphs,
  width = 70,
}: {
  title: string;
  paragraphs: readonly string[];
  width?: number;
}): ReactNode {
  return (
    <Box flexDirection="column" gap={1} width={width}>
      <Text bold>{title}</Text>
      {paragraphs.map((text) => (
        <Text key={text}>{wrap(text, width)}</Text>
      ))}
    </Box>
  );
}

function BouncePage({ title, explanation, board, fired }: ReturnType<typeof bouncePages>[number]): ReactNode {
  const [routes] = useState(() => board.paths.map(({ route }) => route));
  const canvas = drawBoard(new BoardLayout(board.size, false), board, useFlight(routes));
  return (
    <Box gap={3} alignItems="center">
      <Drawing canvas={canvas} />
      <Prose title={title} paragraphs={[explanation, fired.text]} width={36} />
    </Box>
  );
}

const drawPages = (): ReactNode[] => [
  <Prose key="fireball" title={terminalPagesWords.fireballRules()} paragraphs={HOW_TO_PLAY.fireball} />,
  ...bouncePages().map((page) => <BouncePage key={page.title} {...page} />),
  <Prose key="riddles" title={terminalPagesWords.riddlesRules()} paragraphs={[HOW_TO_PLAY.riddle]} />,
  <Prose key="fog" title={terminalPagesWords.fogRules()} paragraphs={[HOW_TO_PLAY.fog]} />,
  <Prose key="black-box" title={terminalPagesWords.blackBoxRules()} paragraphs={[HOW_TO_PLAY.blackBox]} />,
  <Prose key="duel" title={terminalPagesWords.duelRules()} paragraphs={[HOW_TO_PLAY.duel]} />,
  <Prose
    key="dice"
    title={terminalPagesWords.eliminationRules()}
    paragraphs={[...HOW_TO_PLAY.dice, HOW_TO_PLAY.table]}
  />,
];

export function RulesScreen(): ReactNode {
  const { leave } = useScreenContext();
  const [pages] = useState(drawPages);
  const [page, setPage] = useState(0);
  const turn = (by: number): void => setPage((page + by + pages.length) % pages.length);
  return (
    <Screen
      title={screensWords.rules()}
      subtitle={screensWords.pageNumber({ page: page + 1, count: pages.length })}
      bindings={[
        arrows("←→", keysWords.turnThePage(), (step) => turn(step.column)),
        { keys: ["enter", " "], label: keysWords.next(), run: () => turn(1) },
        leave,
      ]}
    >
      {pages[page]}
    </Screen>
  );
}
