import type { DuelController, RacingScene } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { key, offering } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useWindowSize } from "../../ui/window.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { isMarked, routeMessageOf } from "../fireball/game-text.ts";
import { drawKey, markKeys, pathsKey, steeringKeys } from "../fireball/keys.ts";
import { ShotList, StatusLine } from "../fireball/ShotPanel.tsx";
import { useBoard } from "../fireball/use-board.tsx";
import { useScreenContext } from "../screen-context.ts";
import { raceLayouts } from "./layouts.ts";
import { Closeness, SideHeading, WatchedBoard } from "./Side.tsx";
import { SmallLayout } from "./small-board.ts";
import { goOnKey, useDuelInput } from "./use-duel-input.ts";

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
    cannonLabel: keysWords.fire(),
    start: lastShot && play.board.cannons.get(lastShot)?.point,
    dispatch,
  });
  const interlude = handOver ?? stall;
  const goOn = goOnKey(interlude?.button ?? keysWords.skip(), () =>
    dispatch({ kind: handOver ? "go-on" : stall ? "step" : "skip" }),
  );
  const listRows = Math.min(MOST_LIST_ROWS, bodyRows - layouts.own.height - 4);
  const hasList = listRows >= LEAST_LIST_ROWS;
  const isSmall = layouts.other instanceof SmallLayout;
  // Against a computer the message keeps the player's own shot.
  const isAgainstComputer = other.isComputer && !own.isComputer;
  const postsKey = isAgainstComputer && <Text color={COLOURS.faint}>{screensWords.postsKey()}</Text>;

  return (
    <Screen
      {...props}
      title={scene.headline}
      subtitle={[scene.title, ...scene.labels].join(" · ")}
      message={
        notice ??
        routeMessageOf(play) ?? {
          text: interlude?.text ?? scene.line,
          tone: scene.isLastTurn ? "bad" : undefined,
        }
      }
      helpNotes={keyHelpWords.raceNotes()}
      bindings={
        steeringKeys(play, dispatch) ??
        offering(
          [!isMarked(play) && "←↑↓→", "enter", isMarked(play) && "c", "d", "n", can.redo ? "r" : "u", "q"],
          [
            ...(own.isComputer ? [] : [...board.bindings, drawKey(play, board.cannon, dispatch)]),
            key("c", keysWords.answer(), keyHelpWords.duelAnswer(), can.check, () =>
              dispatch({ kind: "check" }),
            ),
            {
              ...goOn,
              label: handOver ? keysWords.handOver() : stall ? keysWords.tryAgain() : keysWords.skip(),
              isOff: !interlude && !isComputerUp,
            },
            pathsKey(play, dispatch),
            ...markKeys(play, dispatch),
            key("g", keysWords.giveUp(), keyHelpWords.duelGiveUp(), scene.canGiveUp, () =>
              dispatch({ kind: "give-up" }),
            ),
            { ...leave, help: keyHelpWords.leaveDuel() },
          ],
        )
      }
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
                <ShotList shots={shots} rows={listRows} width={layouts.own.width} />
              </Box>
            )}
          </Box>
          <Box flexDirection="column" alignItems="center" flexShrink={0} width={layouts.otherWidth}>
            <SideHeading side={other} />
            {/* A small board has no row of cannons, so this row puts its cells level with the player's. */}
            {isSmall && <Box height={1}>{postsKey}</Box>}
            <WatchedBoard side={other} layout={layouts.other} />
            {other.isComputer && interlude === null && <Text>{other.latest ?? " "}</Text>}
            {other.closeness ? (
              <Closeness {...other.closeness} width={layouts.otherWidth} />
            ) : (
              <Text>{other.shotsText}</Text>
            )}
            {!isSmall && interlude === null && postsKey}
          </Box>
        </Box>
        {interlude && <Button binding={goOn} />}
      </Box>
    </Screen>
  );
}
