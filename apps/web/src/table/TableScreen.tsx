import type { TableMatch } from "@tinderbox/engine/play";
import { TableController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { boxShortcuts, DiceBox } from "../dice/DiceBox.tsx";
import { DiceCoach } from "../dice/DiceCoach.tsx";
import { ReviewWait } from "../dice/ReviewWait.tsx";
import { ContestCard } from "../share/ContestCard.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { Shortcuts, undoShortcuts } from "../ui/shortcuts.tsx";
import { useSound } from "../ui/sound.ts";
import { useController } from "../ui/use-controller.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import "./table.css";

export default function TableScreen({
  match,
  opensReview,
}: {
  match: TableMatch;
  opensReview: boolean;
}): ReactNode {
  const session = useSession();
  const sound = useSound();
  const [dialog, setDialog] = useState<"review" | "share" | null>(opensReview ? "review" : null);
  const { scene, notice, dispatch } = useController(
    (coach) => new TableController(match, coach, { opensReview }),
    (event) => {
      if (event.kind === "moved") sound(event.hasRolled ? "dice" : "tile");
      if (event.kind === "ended") sound("win", 0.6);
      if (event.kind === "next") session.open({ after: match });
    },
  );
  const { isOver, movesMade, box, can, hint, isMachineUp, pause } = scene;
  // A computer waits while nobody is watching, so a tab left in the background never plays against this one.
  const step = useEffectEvent(() => document.hidden || dispatch({ kind: "step" }));
  useEffect(() => {
    if (pause === null) return;
    const timer = setInterval(step, pause);
    return () => clearInterval(timer);
  }, [pause, movesMade]);

  function openReview(): void {
    dispatch({ kind: "review" });
    setDialog("review");
  }

  const stage = (
    <>
      {isOver ? (
        <Outcome className="turn winner">{scene.headline}</Outcome>
      ) : (
        <div className="turn">
          <h2>{scene.headline}</h2>
          <p>{scene.target}</p>
        </div>
      )}
      <DiceBox box={box} dispatch={can.play ? dispatch : undefined}>
        {isMachineUp && (
          <div className="offers">
            <Button className="offer" onClick={() => dispatch({ kind: "skip" })}>
              Skip ahead
            </Button>
          </div>
        )}
      </DiceBox>
    </>
  );
  return (
    <GameLayout className="dice-game table-game" title={scene.title} subtitle={scene.round} stage={stage}>
      <p className={`small note long ${notice ? "bad" : ""}`}>
        {notice?.text ?? [scene.news, scene.outlook].join(" ")}
      </p>
      {isOver ? (
        <div className="buttons even">
          <Button look="primary" onClick={() => dispatch({ kind: "next" })}>
            Rematch
          </Button>
          {can.review && <Button onClick={openReview}>Review</Button>}
          <Button onClick={() => setDialog("share")}>Share</Button>
        </div>
      ) : null}
      <Scoreboard rows={scene.rows} rounds={scene.rounds} />
      <div className="buttons centred">
        {!isOver && (
          <>
            <Button disabled={!can.play} onClick={() => dispatch({ kind: "hint" })}>
              Hint
            </Button>
            <Button disabled={!can.undo} onClick={() => dispatch({ kind: "undo" })}>
              Undo
            </Button>
          </>
        )}
        <a className="button quiet" href="#/table">
          New table
        </a>
        <Shortcuts
          shortcuts={[
            ...boxShortcuts(box, dispatch),
            { keys: ["h"], label: "Ask for a hint", run: () => dispatch({ kind: "hint", isSure: true }) },
            { keys: ["k"], label: "Skip the computer's turn", run: () => dispatch({ kind: "skip" }) },
            ...undoShortcuts(dispatch),
          ]}
        />
      </div>
      {hint && <DiceCoach hint={hint} dispatch={dispatch} />}
      <ContestCard contest={scene.contest} />
      {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}
      {dialog === "share" && <ShareDialog sharing={match.share()} onClose={() => setDialog(null)} />}
      {dialog === "review" && can.review && (
        <Dialog title="Review" onClose={() => setDialog(null)}>
          {scene.review?.map(({ title, lines }) => (
            <section key={title}>
              <h3>{title}</h3>
              <p className="small">{lines.join(" ")}</p>
            </section>
          ))}
          <ReviewWait wait={scene.reviewWait} onRetry={openReview} />
        </Dialog>
      )}
    </GameLayout>
  );
}
