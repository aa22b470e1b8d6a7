import type { ReviewedGame, ReviewPart, ReviewScene } from "@tinderbox/engine/play";
import { ReviewController } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import stringWidth from "string-width";
import { actionKeys, arrows } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { TitledText } from "../../ui/TitledText.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { rowsOf } from "../../ui/wrap.ts";
import { padEnd } from "../../width.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { useScreenContext } from "../screen-context.ts";
import { drawBoard, keyLine, wordsBeside } from "./draw-board.ts";
import { BoardLayout } from "./layout.ts";
import { useRunningBall } from "./use-flight.ts";

const PANEL_WIDTH = 44;

/** The shots around the chosen one, each with its verdict. */
function Verdicts({
  scene: { shots, at },
  rows,
  width,
  onPick,
}: {
  scene: ReviewScene;
  rows: number;
  width: number;
  onPick(page: number): void;
}): ReactNode {
  const chosen = shots.findIndex(({ page }) => page === at);
  const first = Math.max(0, Math.min(chosen - Math.floor(rows / 2), shots.length - rows));
  const nameWidth = Math.max(9, ...shots.map(({ name }) => stringWidth(name) + 1));
  // A shot's own page has its verdict too.
  const hasVerdicts = shots.every(({ verdict }) => 4 + nameWidth + stringWidth(verdict) <= width);
  return shots.slice(first, first + Math.max(0, rows)).map(({ cannon, name, page, verdict }, offset) => (
    <Clickable key={cannon} onClick={() => onPick(page)}>
      <Text wrap="truncate" bold={page === at}>
        {`${page === at ? "►" : ""}${first + offset + 1}`.padStart(3)} {padEnd(name, nameWidth)}
        {hasVerdicts && <Text color={COLOURS.faint}>{verdict}</Text>}
      </Text>
    </Clickable>
  ));
}

export function ReviewScreen({
  match,
  title,
  part,
  onClose,
}: {
  match: ReviewedGame;
  title?: string;
  part: ReviewPart;
  onClose(): void;
}): ReactNode {
  const { coach } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const [showsDetails, setShowsDetails] = useState(false);
  const { scene, dispatch } = useController(() => new ReviewController(match, coach, { part, page: 0 }));
  const { page, pages, at, board } = scene;
  const ball = useRunningBall(board);
  const layout = BoardLayout.fitting(board.size, columns - PANEL_WIDTH - 3, bodyRows);
  const width = Math.min(PANEL_WIDTH, columns - layout.width - 3);
  const text = wordsBeside(board, page);
  const textRows = rowsOf(page.title, width) + rowsOf(text, width);
  const isOnShots = scene.part === "shots";
  const key = actionKeys(dispatch);

  return (
    <Screen
      title={title ?? (scene.hasShots ? screensWords.review() : screensWords.solution())}
      subtitle={isOnShots ? screensWords.pageNumber({ page: at + 1, count: pages.length }) : scene.subtitle}
      message={
        scene.hasFailed
          ? { text: screensWords.coachFailed(), tone: "bad" }
          : { text: showsDetails ? (page.details ?? "") : (page.legend ?? keyLine(board.key)) }
      }
      helpNotes={keyHelpWords.reviewNotes()}
      bindings={[
        pages.length > 1 &&
          arrows("←↑↓→", keysWords.turnThePage(), (step) =>
            dispatch({ kind: "turn", by: step.row + step.column }),
          ),
        scene.canProve && key("p", keysWords.proveIt(), { kind: "prove" }),
        !scene.isProving &&
          (scene.hasShots || scene.part === "proof") &&
          (scene.part === "solution"
            ? key("i", keysWords.theShots(), { kind: "part", part: "shots" })
            : key("i", keysWords.theIdeas(), { kind: "part", part: "solution" })),
        page.details !== null && {
          keys: ["d"],
          label: keysWords.details(),
          help: keyHelpWords.details(),
          run: () => setShowsDetails(!showsDetails),
        },
        scene.hasFailed && key("r", keysWords.tryAgain(), { kind: "retry" }),
        scene.isProving
          ? {
              keys: ["q", "escape", "p"],
              label: keysWords.backToTheIdea(),
              run: () => dispatch({ kind: "close-proof" }),
            }
          : { keys: ["q", "escape", "v"], label: keysWords.back(), run: onClose },
      ]}
    >
      <Box gap={1} alignItems="flex-start">
        <Drawing canvas={drawBoard(layout, board, { ball })} />
        <Box flexDirection="column" width={width} height={Math.max(layout.height, 18)}>
          <TitledText title={page.title} text={text} width={width} />
          <Box height={1} />
          <Verdicts
            scene={scene}
            width={width}
            rows={Math.max(layout.height, 18) - textRows - 1}
            onPick={(picked) => dispatch({ kind: "go", page: picked })}
          />
        </Box>
      </Box>
    </Screen>
  );
}
