import type { DuelController, RacingScene } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { key, offering } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useWindowSize } from "../../ui/window.ts";
import { markKeys, pathsKey } from "../fireball/keys.ts";
import { ShotList, StatusLine } from "../fireball/ShotPanel.tsx";
import { useBoard } from "../fireball/use-board.tsx";
import { useScreenContext } from "../screen-context.ts";
import { raceLayouts } from "./layouts.ts";
import { Closeness, SideHeading, WatchedBoard } from "./Side.tsx";
import { SmallLayout } from "./small-board.ts";
import { goOnKey, useDuelInput } from "./use-duel-input.ts";

const HELP_NOTES =
  "► is whose turn it is, and each ♥ is an answer left. The other side's board is on the right, with arrows at its latest shot. Against a computer, ○ is a post of yours, ◉ one that it is sure of, and the bar fills as it closes in.";

const POSTS_KEY = "○ your post  ◉ found";

/** Fewer rows than this are no use for a list of shots. */
const LEAST_LIST_ROWS = 3;
const MOST_LIST_ROWS = 8;

export function RaceScreen({ duel, scene }: { duel: DuelController; scene: RacingScene }): ReactNode {
  const { leave } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const { dispatch, notice, props } = useDuelInput(duel);
  const { play, own, other, handOver, stall, isComputerUp } = scene;
  const { can, status, shots } = play;
  const layouts = raceLayouts(play.board.size, columns - 2, bodyRows);
  const lastShot = shots.at(-1)?.shot.cannon;
  const board = useBoard({
    play,
    layout: layouts.own,
    cannonLabel: "fire",
    start: lastShot && play.board.cannons.get(lastShot)?.point,
    dispatch,
  });
  const interlude = handOver ?? stall;
  const goOn = goOnKey(interlude?.button ?? "skip", () =>
    dispatch({ kind: handOver ? "go-on" : stall ? "step" : "skip" }),
  );
  const listRows = Math.min(MOST_LIST_ROWS, bodyRows - layouts.own.height - 4);
  const hasList = listRows >= LEAST_LIST_ROWS;
  const isSmall = layouts.other instanceof SmallLayout;
  // Against a computer the message keeps the player's own shot.
  const isAgainstComputer = other.isComputer && !own.isComputer;
  const postsKey = isAgainstComputer && <Text color={COLOURS.faint}>{POSTS_KEY}</Text>;
  const isMarked = [...play.board.cells.values()].some(({ face }) => face === "post");

  return (
    <Screen
      {...props}
      title={scene.headline}
      subtitle={[scene.title, ...scene.labels].join(" · ")}
      message={notice ?? { text: interlude?.text ?? scene.line, tone: scene.isLastTurn ? "bad" : undefined }}
      helpNotes={HELP_NOTES}
      bindings={offering(
        [!isMarked && "←↑↓→", "enter", isMarked && "c", "n", isMarked && "p", can.redo ? "r" : "u", "q"],
        [
          ...(own.isComputer ? [] : board.bindings),
          key("c", "answer", "give the marked posts as your answer, which takes your turn", can.check, () =>
            dispatch({ kind: "check" }),
          ),
          {
            ...goOn,
            label: handOver ? "hand over" : stall ? "try again" : "skip",
            isOff: !interlude && !isComputerUp,
          },
          pathsKey(play, dispatch),
          ...markKeys(play, dispatch),
          key("g", "give up", "give the duel up, after a question", scene.canGiveUp, () =>
            dispatch({ kind: "give-up" }),
          ),
          { ...leave, help: "leave without ending the duel" },
        ],
      )}
    >
      <Box flexDirection="column" alignItems="center">
        <Box gap={1} alignItems="flex-start">
          <Box flexDirection="column" alignItems="center" flexShrink={0} width={layouts.own.width}>
            <SideHeading side={own} />
            {own.isComputer ? <WatchedBoard side={own} layout={layouts.own} /> : board.drawing}
            {own.isComputer ? <Text>{own.closeness?.text ?? " "}</Text> : <StatusLine {...status} />}
            {interlude === null && !hasList && !isAgainstComputer && <Text>{own.latest ?? " "}</Text>}
            {hasList && (
              <Box height={listRows + 1} paddingTop={1} overflow="hidden">
                <ShotList shots={shots} rows={listRows} />
              </Box>
            )}
          </Box>
          <Box flexDirection="column" alignItems="center" flexShrink={0} width={layouts.otherWidth}>
            <SideHeading side={other} />
            {/* A small board has no row of cannons, so this row puts its cells level with the player's. */}
            {isSmall && <Box height={1}>{postsKey}</Box>}
            <WatchedBoard side={other} layout={layouts.other} />
            {other.isComputer && interlude === null && <Text>{other.latest ?? " "}</Text>}
            {other.closeness ? <Closeness {...other.closeness} /> : <Text>{other.shotsText}</Text>}
            {!isSmall && interlude === null && postsKey}
          </Box>
        </Box>
        {interlude && <Button binding={goOn} />}
      </Box>
    </Screen>
  );
}
