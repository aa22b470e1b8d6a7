import type { Notice, TableMatch, TableScene } from "@tinderbox/engine/play";
import { TableController } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { tableReviewLines } from "../../plain/dice-coach.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { PageScreen } from "../PageScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { FriendsScreen } from "./FriendsScreen.tsx";
import { ReviewWaitScreen } from "./ReviewWaitScreen.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { useBox } from "./use-box.tsx";

function messageOf({
  isOver,
  headline,
  hint,
  box,
  news,
  outlook,
  contest,
  turnEnd,
  scores,
  stall,
}: TableScene): Notice {
  if (isOver) return { text: [headline, contest?.text].filter(Boolean).join("\n"), tone: "good" };
  if (stall !== null) return { text: stall.text, tone: "bad" };
  if (turnEnd !== null) return { text: turnEnd.text };
  if (hint !== null) return { text: hint.text };
  const standing = scores.map(({ label, value }) => `${label} ${value}`).join(" · ");
  // Before the first throw there is no news, and no room for both the result to beat and the outlook.
  const story = contest !== null && news === null ? [contest.text] : [box.task ?? news, outlook];
  return { text: [standing, story.filter(Boolean).join(" ")].filter(Boolean).join("\n") };
}

export function TableScreen({ match, opensReview }: { match: TableMatch; opensReview: boolean }): ReactNode {
  const { open, coach, settings, go, leave } = useScreenContext();
  const [page, setPage] = useState<"review" | "share" | "friends" | null>(opensReview ? "review" : null);
  const { scene, notice, question, dispatch } = useController(
    () =>
      new TableController(match, coach, { opensReview, showsChances: settings.getSnapshot().showsChances }),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { isOver, box, can, contest, review, reviewWait, isMachineUp, stall, turnEnd, tally } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const isTurnOver = turnEnd !== null;
  const key = (
    name: string,
    label: string,
    kind: "hint" | "undo" | "redo" | "step" | "skip" | "next" | "end",
    help?: string,
  ): Binding => ({
    keys: [name],
    label,
    help,
    run: () => dispatch({ kind }),
  });

  const goOn = (): void => dispatch({ kind: "go-on" });

  function openReview(): void {
    dispatch({ kind: "review" });
    setPage("review");
  }

  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
  if (page === "friends" && contest) return <FriendsScreen contest={contest} onClose={() => setPage(null)} />;
  if (page === "review" && reviewWait)
    return <ReviewWaitScreen wait={reviewWait} onRetry={openReview} onClose={() => setPage(null)} />;
  if (page === "review" && review)
    return (
      <PageScreen
        title="Review"
        lines={tableReviewLines(review)}
        bindings={[{ keys: ["q", "escape", "v"], label: "back", run: () => setPage(null) }]}
      />
    );
  return (
    <Screen
      title={isOver ? "The match is over" : (turnEnd?.title ?? scene.headline)}
      subtitle={[scene.round, isOver ? scene.title : (tally ?? scene.title)].join(" · ")}
      question={question}
      onAnswer={dispatch}
      message={notice ?? messageOf(scene)}
      helpNotes={`${scene.howToPlay} On the scoreboard, * marks a round that was won. ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        turnEnd !== null && { keys: ["enter", " "], label: "go on", run: goOn },
        stall !== null && key("enter", "try again", "step"),
        isMachineUp && stall === null && key("k", "skip", "skip", "skip to the next person's turn"),
        can.play && key("i", "hint", "hint", "the best move; the match then counts as played with help"),
        can.undo && key("u", "undo", "undo", "take back your move, until the next throw"),
        can.redo && key("r", "redo", "redo"),
        can.end && {
          ...key("g", "end match", "end", "end the match early, after a question"),
          isOutOfFooter: !isTurnOver,
        },
        can.review && { keys: ["v"], label: "review", run: openReview },
        contest !== null && {
          keys: ["f"],
          label: "friends",
          help: "your friends' results",
          run: () => setPage("friends"),
        },
        isOver && { keys: ["e"], label: "share", run: () => setPage("share") },
        isOver && key("y", "rematch", "next"),
        {
          keys: ["n"],
          label: "new table",
          help: "change the players or the rules, without ending this match",
          isOutOfFooter: true,
          run: () => go({ screen: "table" }),
        },
        { ...leave, keys: ["q"], help: "leave without ending the match" },
      ]}
    >
      <Box flexDirection="column" alignItems="center" height="100%">
        <Box flexDirection="column" alignItems="center" height={12} flexShrink={0}>
          {drawing}
          {turnEnd !== null && (
            <Clickable onClick={goOn}>
              <Text bold inverse color={COLOURS.ember}>{` Enter: ${turnEnd.button} `}</Text>
            </Clickable>
          )}
          {isOver && tally !== null && <Text>{tally}</Text>}
        </Box>
        <Scoreboard rows={scene.rows} rounds={scene.rounds} />
      </Box>
    </Screen>
  );
}
