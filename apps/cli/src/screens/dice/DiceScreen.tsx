import type { DiceMatch, DiceScene, Notice } from "@tinderbox/engine/play";
import { capitalised, DiceController } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { inColumns } from "../../plain/columns.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { wrap } from "../../ui/wrap.ts";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { DiceReviewScreen } from "./DiceReviewScreen.tsx";
import { FriendsScreen } from "./FriendsScreen.tsx";
import { ReviewWaitScreen } from "./ReviewWaitScreen.tsx";
import { useBox } from "./use-box.tsx";

const LOG_WIDTH = 44;

/** A hint's moves; or else the friends' results, or just their headline if room is short, above the latest turns. */
function logLines({ hint, contest, turns }: DiceScene, room: number): string[] {
  if (hint?.rows.length) return inColumns(hint.rows).slice(0, room);
  const wrapped = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => wrap(line, LOG_WIDTH).split("\n"));
  const results = wrapped(contest?.lines ?? []);
  const friends = contest && results.length > room ? wrapped([contest.text]) : results;
  return [...friends, ...turns.slice(Math.max(0, turns.length + friends.length - room))].slice(0, room);
}

function messageOf({ lesson, ending, hint, box, review, reviewWait }: DiceScene): Notice {
  if (lesson !== null) return { text: lesson };
  if (ending === null) return { text: hint?.text ?? box.task ?? "" };
  return {
    text: `${ending.text}\n${review?.verdict ?? reviewWait?.text ?? ""}`,
    tone: "good",
  };
}

export function DiceScreen({
  match,
  opensReview,
  isLesson,
}: {
  match: DiceMatch;
  opensReview: boolean;
  isLesson?: boolean;
}): ReactNode {
  const { open, run, coach, settings, leave } = useScreenContext();
  const { rows } = useWindowSize();
  const [page, setPage] = useState<"review" | "share" | "friends" | null>(opensReview ? "review" : null);
  const { scene, notice, question, dispatch } = useController(
    () =>
      new DiceController(match, coach, {
        throwsDice: settings.getSnapshot().throwsDice,
        isLesson,
        scores: run,
        later: setImmediate,
      }),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { box, can, contest, review, reviewWait } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const logRows = Math.min(13, rows - (box.offers.length > 0 ? 18 : 16));
  const key = (name: string, kind: "hint" | "undo" | "redo", help: string): Binding => ({
    keys: [name],
    label: kind,
    isOutOfFooter: kind === "undo",
    help,
    run: () => dispatch({ kind }),
  });

  function openReview(): void {
    dispatch({ kind: "review" });
    setPage("review");
  }

  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
  if (page === "friends" && contest) return <FriendsScreen contest={contest} onClose={() => setPage(null)} />;
  if (page === "review" && reviewWait)
    return <ReviewWaitScreen wait={reviewWait} onRetry={openReview} onClose={() => setPage(null)} />;
  if (page === "review" && review) return <DiceReviewScreen review={review} onClose={() => setPage(null)} />;
  return (
    <Screen
      title={scene.title}
      subtitle={scene.goal}
      message={notice ?? messageOf(scene)}
      question={question}
      onAnswer={dispatch}
      helpNotes={`Click a tile or a button to play it. ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        can.play && key("i", "hint", "the odds of each move; the game then sets no record"),
        can.undo && key("u", "undo", "take back a move; the game then sets no record"),
        can.redo && key("r", "redo", "put it back"),
        !can.play && { keys: ["v"], label: "review", run: openReview },
        contest !== null && {
          keys: ["f"],
          label: "friends",
          help: "your friends' results",
          isOutOfFooter: true,
          run: () => setPage("friends"),
        },
        {
          keys: ["e"],
          label: "share",
          help: "share these dice or this game",
          isOutOfFooter: can.play,
          run: () => setPage("share"),
        },
        !can.play && { keys: ["enter", "y"], label: "play again", run: () => dispatch({ kind: "next" }) },
        can.play && {
          keys: ["g"],
          label: "give up",
          help: "end the game and take the score",
          isOutOfFooter: true,
          run: () => dispatch({ kind: "quit" }),
        },
        { ...leave, keys: ["q", "escape"], help: "leave without ending the game" },
      ]}
    >
      <Box flexDirection="column" alignItems="center">
        {drawing}
        <Box gap={4} width={72} height={logRows}>
          <Box flexDirection="column" width={24}>
            <Text bold>On the board {scene.score}</Text>
            <Text>{scene.lowest?.lines.join("\n")}</Text>
            <Text color={COLOURS.faint}>{isLesson ? "" : capitalised(scene.tags.join(", "))}</Text>
          </Box>
          <Box width={LOG_WIDTH}>
            <Text>{logLines(scene, logRows).join("\n")}</Text>
          </Box>
        </Box>
      </Box>
    </Screen>
  );
}
