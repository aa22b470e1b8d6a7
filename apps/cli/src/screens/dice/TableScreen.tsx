import type { Notice, ScoreRow, TableMatch, TableScene } from "@tinderbox/engine/play";
import { HOW_TO_PLAY, range, TableController } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { tableReviewLines } from "../../plain/dice-coach.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { PageScreen } from "../PageScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { useBox } from "./use-box.tsx";

const NAME_WIDTH = 24;
const MOST_ROUNDS_SHOWN = 5;

/** The latest rounds that fit. A star marks a round that was won. */
function Scoreboard({ rows }: { rows: readonly ScoreRow[] }): ReactNode {
  const begun = Math.max(1, ...rows.map(({ scores }) => scores.length));
  const width = Math.max(6, ...rows.map(({ total }) => `${total}`.length + 2));
  const rounds = range(0, begun - 1).slice(width > 6 ? -2 : -MOST_ROUNDS_SHOWN);
  const line = (texts: readonly (string | number)[]): string =>
    texts.map((text) => `${text}`.padStart(width)).join("");
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text color={COLOURS.faint}>
        {"Round".padStart(NAME_WIDTH)}
        {line([...rounds.map((round) => `${round + 1} `), "Won", "Total"])}
      </Text>
      {rows.map(({ name, scores, roundsWon, total, isUp, isWinner }) => (
        <Box key={name}>
          <Box width={NAME_WIDTH} flexShrink={0}>
            <Text
              wrap="truncate"
              bold={isUp || isWinner}
              color={isUp || isWinner ? COLOURS.ember : undefined}
            >
              {isUp ? "►" : isWinner ? "★" : " "} {name}
            </Text>
          </Box>
          <Text>
            {line([
              ...rounds.map((round) => `${scores[round] ?? ""}${roundsWon.includes(round) ? "*" : " "}`),
              roundsWon.length,
              total,
            ])}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

function messageOf({ view, headline, hint, box, news, outlook }: TableScene): Notice {
  if (view.isOver) return { text: headline, tone: "good" };
  return { text: hint?.text ?? [box.task ?? news, outlook].filter(Boolean).join(" ") };
}

export function TableScreen({ match }: { match: TableMatch }): ReactNode {
  const { open, coach, go, leave } = useScreenContext();
  const [page, setPage] = useState<"review" | "share" | null>(null);
  const { scene, notice, dispatch } = useController(
    () => new TableController(match, coach),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { view, box, can, review, isMachineUp, pause } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const step = useEffectEvent(() => dispatch({ kind: "step" }));
  useEffect(() => {
    if (pause === null) return;
    const timer = setInterval(step, pause);
    return () => clearInterval(timer);
  }, [pause, view]);
  const key = (
    name: string,
    label: string,
    kind: "hint" | "undo" | "redo" | "skip" | "next",
    help?: string,
  ): Binding => ({ keys: [name], label, help, run: () => dispatch({ kind }) });

  function openReview(): void {
    dispatch({ kind: "review" });
    setPage("review");
  }

  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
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
      title={view.isOver ? "The match is over" : scene.headline}
      subtitle={[scene.target, scene.round, scene.title].filter(Boolean).join(" · ")}
      message={notice ?? messageOf(scene)}
      helpNotes={`${HOW_TO_PLAY.table} On the scoreboard, * marks a round that was won. ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        isMachineUp && key("k", "skip", "skip", "skip to the next person's turn"),
        can.play && key("i", "hint", "hint", "the best move; the match then counts as played with help"),
        can.undo && key("u", "undo", "undo", "take back your move, until the next throw"),
        can.redo && key("r", "redo", "redo"),
        can.review && { keys: ["v"], label: "review", run: openReview },
        view.isOver && { keys: ["e"], label: "share", run: () => setPage("share") },
        view.isOver && key("y", "rematch", "next"),
        {
          keys: ["n"],
          label: "new table",
          help: "change the players or the rules; this match is kept",
          run: () => go({ screen: "table-setup" }),
        },
        { ...leave, keys: ["q"], help: "leave; an unfinished match is kept" },
      ]}
    >
      <Box flexDirection="column" alignItems="center" height="100%">
        <Box flexDirection="column" alignItems="center" height={12} flexShrink={0}>
          {drawing}
        </Box>
        <Scoreboard rows={scene.rows} />
      </Box>
    </Screen>
  );
}
