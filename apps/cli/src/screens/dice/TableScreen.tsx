import type { Notice, TableMatch, TableScene } from "@tinderbox/engine/play";
import { TableController } from "@tinderbox/engine/play";
import { Box } from "ink";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { tableReviewLines } from "../../plain/dice-coach.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useController } from "../../ui/use-controller.ts";
import { PageScreen } from "../PageScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { FriendsScreen } from "./FriendsScreen.tsx";
import { ReviewWaitScreen } from "./ReviewWaitScreen.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { useBox } from "./use-box.tsx";

function messageOf({ isOver, headline, hint, box, news, outlook, contest }: TableScene): Notice {
  if (isOver) return { text: [headline, contest?.text].filter(Boolean).join("\n"), tone: "good" };
  // Before the first throw there is no news, and no room for both the result to beat and the outlook.
  if (contest !== null && news === null && hint === null) return { text: contest.text };
  return { text: hint?.text ?? [box.task ?? news, outlook].filter(Boolean).join(" ") };
}

export function TableScreen({ match, opensReview }: { match: TableMatch; opensReview: boolean }): ReactNode {
  const { open, coach, go, leave } = useScreenContext();
  const [page, setPage] = useState<"review" | "share" | "friends" | null>(opensReview ? "review" : null);
  const { scene, notice, dispatch } = useController(
    () => new TableController(match, coach, { opensReview }),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { isOver, movesMade, box, can, contest, review, reviewWait, isMachineUp, pause } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const step = useEffectEvent(() => dispatch({ kind: "step" }));
  useEffect(() => {
    if (pause === null) return;
    const timer = setInterval(step, pause);
    return () => clearInterval(timer);
  }, [pause, movesMade]);
  const key = (
    name: string,
    label: string,
    kind: "hint" | "undo" | "redo" | "skip" | "next",
    help?: string,
  ): Binding => ({
    keys: [name],
    label,
    help,
    run: () => dispatch(kind === "hint" ? { kind, isSure: true } : { kind }),
  });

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
      title={isOver ? "The match is over" : scene.headline}
      subtitle={[scene.target, scene.round, scene.title].filter(Boolean).join(" · ")}
      message={notice ?? messageOf(scene)}
      helpNotes={`${scene.howToPlay} On the scoreboard, * marks a round that was won. ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        isMachineUp && key("k", "skip", "skip", "skip to the next person's turn"),
        can.play && key("i", "hint", "hint", "the best move; the match then counts as played with help"),
        can.undo && key("u", "undo", "undo", "take back your move, until the next throw"),
        can.redo && key("r", "redo", "redo"),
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
          help: "change the players or the rules; this match is kept",
          isOutOfFooter: true,
          run: () => go({ screen: "table-setup" }),
        },
        { ...leave, keys: ["q"], help: "leave; an unfinished match is kept" },
      ]}
    >
      <Box flexDirection="column" alignItems="center" height="100%">
        <Box flexDirection="column" alignItems="center" height={12} flexShrink={0}>
          {drawing}
        </Box>
        <Scoreboard rows={scene.rows} rounds={scene.rounds} />
      </Box>
    </Screen>
  );
}
