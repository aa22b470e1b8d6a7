import type { DuelButton, DuelController, OverScene, SeatNumber } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import { type ReactNode, useState } from "react";
import { Screen } from "../../ui/Screen.tsx";
import { useWindowSize } from "../../ui/window.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { inBrief } from "../FriendsScreen.tsx";
import { ReviewScreen } from "../fireball/ReviewScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { watchedLayout } from "./layouts.ts";
import { SideHeading, WatchedBoard } from "./Side.tsx";
import { type DuelPage, useDuelInput } from "./use-duel-input.ts";

/** None of these does anything in the race, so a key that comes just too late cannot leave the ending. */
function keyOf(button: DuelButton, left: SeatNumber | undefined): { keys: [string]; label: string } {
  if (button.kind !== "review")
    return button.kind === "next"
      ? { keys: ["a"], label: keysWords.rematch() }
      : { keys: ["e"], label: keysWords.share() };
  return button.seat === left
    ? { keys: ["1"], label: keysWords.reviewLeft() }
    : { keys: ["2"], label: keysWords.reviewRight() };
}

export function OverScreen({ duel, scene }: { duel: DuelController; scene: OverScene }): ReactNode {
  const { go, leave } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const [page, setPage] = useState<DuelPage | null>(null);
  const { dispatch, notice, props } = useDuelInput(duel, setPage);
  const width = Math.floor((columns - 4) / 2);
  const layout = watchedLayout(scene.sides[0].board.size, width, bodyRows);
  // Against a computer your board stays on the left, where it was in the race.
  const sides = scene.sides.toSorted((a, b) => Number(a.isComputer) - Number(b.isComputer));
  const left = sides[0]?.seat;
  const reviews = sides.flatMap(({ seat }) =>
    scene.buttons.filter((button) => button.kind === "review" && button.seat === seat),
  );
  const others = scene.buttons.filter(({ kind }) => kind !== "review");
  const close = (): void => setPage(null);

  function press(button: DuelButton): void {
    if (button.kind === "next") dispatch({ kind: "next" });
    else setPage(button.kind === "review" ? { review: button.seat } : "share");
  }

  if (page === "share") return <ShareScreen match={duel.match} onClose={close} />;
  if (page !== null)
    return (
      <ReviewScreen
        match={duel.reviewOf(page.review)}
        title={screensWords.reviewOf({ name: scene.sides[page.review].name })}
        part={page.part ?? "shots"}
        onClose={close}
      />
    );
  return (
    <Screen
      {...props}
      title={scene.title}
      subtitle={[...scene.labels, ...[scene.tally ?? []].flat()].join(" · ")}
      message={
        notice ?? {
          text: [scene.headline, scene.line, scene.contest && inBrief(scene.contest)]
            .filter(Boolean)
            .join("\n"),
          tone: scene.isWin ? "good" : undefined,
        }
      }
      helpNotes={keyHelpWords.duelOverNotes()}
      bindings={[
        ...[...others, ...reviews].map((button) => ({
          ...keyOf(button, left),
          help: button.label,
          run: () => press(button),
        })),
        {
          keys: ["w"],
          label: keysWords.newDuel(),
          help: keyHelpWords.newDuel(),
          isOutOfFooter: true,
          run: () => go({ screen: "duel" }),
        },
        leave,
      ]}
    >
      <Box gap={2}>
        {sides.map((side) => (
          <Box
            key={side.seat}
            flexDirection="column"
            alignItems="center"
            width={Math.min(width, layout.width + 8)}
          >
            <SideHeading side={side} />
            <WatchedBoard side={side} layout={layout} showsAllPaths />
            <Text bold={side.isWinner}>{side.shotsText}</Text>
          </Box>
        ))}
      </Box>
    </Screen>
  );
}
