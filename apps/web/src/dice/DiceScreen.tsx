import type { DiceMatch } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { ContestCard } from "../share/ContestCard.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Log } from "../ui/Log.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { type Shortcut, Shortcuts, undoShortcuts } from "../ui/shortcuts.tsx";
import { boxShortcuts, DiceBox } from "./DiceBox.tsx";
import { DiceCoach } from "./DiceCoach.tsx";
import { DiceReviewDialog } from "./DiceReviewDialog.tsx";
import { NewDiceDialog } from "./NewDiceDialog.tsx";
import { useDice } from "./use-dice.ts";

export function DiceScreen({ match, opensReview }: { match: DiceMatch; opensReview: boolean }): ReactNode {
  const { scene, notice, question, dispatch } = useDice(match);
  const [dialog, setDialog] = useState<"new" | "review" | "share" | null>(opensReview ? "review" : null);
  const { box, can, hint, ending, review, reviewWait, lowest } = scene;

  function openReview(): void {
    dispatch({ kind: "review" });
    setDialog("review");
  }

  const shortcuts: Shortcut[] = [
    ...boxShortcuts(box, dispatch),
    { keys: ["h"], label: "Ask for a hint", run: () => dispatch({ kind: "hint", isSure: true }) },
    ...undoShortcuts(dispatch),
    {
      keys: ["n"],
      label: ending ? "Play again" : "Start a new game",
      run: () => (ending ? dispatch({ kind: "next" }) : setDialog("new")),
    },
  ];

  const stage = (
    <DiceBox box={box} dispatch={can.play ? dispatch : undefined}>
      {ending && <Outcome className="felt-note">{ending.text}</Outcome>}
    </DiceBox>
  );

  return (
    <GameLayout className="dice-game" title={scene.title} subtitle={scene.goal} stage={stage}>
      <div className="card">
        <p className="label">{ending ? "Score" : "On the board"}</p>
        <p className="figure">{scene.score}</p>
        <p className="muted small">
          {[...(lowest?.lines ?? []), ...scene.tags].join(" · ") || "A low score is good."}
        </p>
      </div>
      <p className={`small note ${notice ? "bad" : "muted"}`}>{notice?.text ?? review?.verdict}</p>
      {ending ? (
        <>
          <Button onClick={openReview}>Review</Button>
          <Button look="primary" onClick={() => dispatch({ kind: "next" })}>
            Play again
          </Button>
        </>
      ) : (
        <div className="buttons even">
          <Button onClick={() => dispatch({ kind: "hint" })}>Hint</Button>
          <Button disabled={!can.undo} onClick={() => dispatch({ kind: "undo" })}>
            Undo
          </Button>
          <Button disabled={!can.redo} onClick={() => dispatch({ kind: "redo" })}>
            Redo
          </Button>
        </div>
      )}

      <div className="buttons centred">
        <Button look="quiet" onClick={() => setDialog("new")}>
          New game
        </Button>
        <Button look="quiet" disabled={!can.share} onClick={() => setDialog("share")}>
          Share
        </Button>
        {can.play && (
          <Button look="quiet" onClick={() => dispatch({ kind: "quit" })}>
            Quit
          </Button>
        )}
        <Shortcuts shortcuts={shortcuts} />
      </div>
      {hint && <DiceCoach hint={hint} dispatch={dispatch} />}
      <ContestCard contest={scene.contest} />
      <Log title="Rolls" length={scene.turns.length}>
        {scene.turns.map((turn) => (
          <li key={turn}>{turn}</li>
        ))}
      </Log>
      {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}
      {dialog === "share" && <ShareDialog sharing={match.share()} onClose={() => setDialog(null)} />}
      {dialog === "new" && <NewDiceDialog onClose={() => setDialog(null)} />}
      <QuestionDialog question={question} onAnswer={dispatch} />
      {dialog === "review" && ending && (
        <DiceReviewDialog
          review={review}
          reviewWait={reviewWait}
          onRetry={openReview}
          onClose={() => setDialog(null)}
        />
      )}
    </GameLayout>
  );
}
