import type { DiceMatch, DiceScene, Notice } from "@tinderbox/engine/play";
import { capitalised, DiceController, describeDiceLesson, judgeDiceGame } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { moveTable } from "../../plain/dice-coach.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { DiceReviewScreen } from "./DiceReviewScreen.tsx";
import { useBox } from "./use-box.tsx";

function messageOf({ ending, hint, box }: DiceScene): Notice {
  if (ending === null) return { text: hint?.text ?? box.task ?? "" };
  return {
    text: `${ending.text}\n${ending.review ? judgeDiceGame(ending.review) : (ending.reviewWait ?? "")}`,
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
  const [page, setPage] = useState<"review" | "share" | null>(opensReview ? "review" : null);
  const { scene, notice, question, dispatch } = useController(
    () => new DiceController(match, coach, { throwsDice: settings.getSnapshot().throwsDice }),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { box, can, hint, ending, contest } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const { rules, isOver } = scene.view;
  const [lowest, setLowest] = useState<string[]>([]);
  useEffect(() => run.tellLowestScores(rules, setLowest, setImmediate), [run, rules, isOver]);
  const review = ending?.review;
  const logRows = Math.min(13, rows - (box.offers.length > 0 ? 18 : 16));
  const key = (name: string, kind: "hint" | "undo" | "redo", help: string): Binding => ({
    keys: [name],
    label: kind,
    help,
    run: () => dispatch({ kind }),
  });

  function openReview(): void {
    dispatch({ kind: "review" });
    setPage("review");
  }

  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
  if (page === "review" && review) return <DiceReviewScreen review={review} onClose={() => setPage(null)} />;
  return (
    <Screen
      title={scene.title}
      subtitle={scene.goal}
      message={notice ?? (isLesson ? { text: describeDiceLesson(scene.view) } : messageOf(scene))}
      question={question}
      onAnswer={dispatch}
      helpNotes={`Click a tile or a button to play it. ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        can.play && key("i", "hint", "the odds of each move; the game then sets no record"),
        can.undo && key("u", "undo", "take back a move; the game then sets no record"),
        can.redo && key("r", "redo", "put it back"),
        !can.play && { keys: ["v"], label: "review", run: openReview },
        can.share && {
          keys: ["e"],
          label: "share",
          help: "share these dice or this game",
          run: () => setPage("share"),
        },
        !can.play && { keys: ["enter", "y"], label: "play again", run: () => dispatch({ kind: "next" }) },
        can.play && {
          keys: ["g"],
          label: "give up",
          help: "end the game and take the score",
          run: () => dispatch({ kind: "quit" }),
        },
        { ...leave, keys: ["q", "escape"], help: "leave; an unfinished game is kept" },
      ]}
    >
      <Box flexDirection="column" alignItems="center">
        {drawing}
        <Box gap={4} width={72} height={logRows}>
          <Box flexDirection="column" width={24}>
            <Text bold>On the board {scene.score}</Text>
            <Text>
              {[
                ...lowest,
                ...(contest ? [`Friend: ${contest.friend.text}`] : []),
                ...(contest?.own ? [contest.text] : []),
              ].join("\n")}
            </Text>
            <Text color={COLOURS.faint}>{isLesson ? "" : capitalised(scene.tags.join(", "))}</Text>
          </Box>
          <Text>
            {(hint?.moves.length
              ? moveTable(hint.moves).slice(0, logRows)
              : scene.turns.slice(-logRows)
            ).join("\n")}
          </Text>
        </Box>
      </Box>
    </Screen>
  );
}
