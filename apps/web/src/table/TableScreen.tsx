import type { TableMatch } from "@tinderbox/engine/play";
import { TableController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { boxShortcuts, DiceBox } from "../dice/DiceBox.tsx";
import { DiceCoach } from "../dice/DiceCoach.tsx";
import { ReviewWait } from "../dice/ReviewWait.tsx";
import { ContestCard, OtherResults } from "../share/ContestCard.tsx";
import { useShare } from "../share/use-share.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { undoShortcuts } from "../ui/shortcuts.tsx";
import { useSound } from "../ui/sound.ts";
import { Tool } from "../ui/Tool.tsx";
import { UndoTool } from "../ui/UndoTool.tsx";
import { useController } from "../ui/use-controller.ts";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { tablePageWords } from "../words/table-page.ts";
import { Scoreboard, ScoresByRound } from "./Scoreboard.tsx";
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
  const { showsChances } = session.settings.getSnapshot();
  const [dialog, setDialog] = useState<"review" | "scores" | null>(opensReview ? "review" : null);
  const { scene, notice, question, dispatch } = useController(
    (coach) => new TableController(match, coach, { opensReview, showsChances }),
    (event) => {
      if (event.kind === "moved") sound(event.hasRolled ? "dice" : "tile");
      if (event.kind === "ended") sound(event.isWin ? "win" : "loss", 0.6);
      if (event.kind === "next") session.open({ after: match });
    },
  );
  const { isOver, box, can, hint, isMachineUp, turnEnd, stall } = scene;
  const share = useShare(() => match.share());
  const close = (): void => setDialog(null);

  const goOn = (): void => dispatch({ kind: "go-on" });

  function openReview(): void {
    dispatch({ kind: "review" });
    setDialog("review");
  }

  const stage = (
    <DiceBox box={turnEnd ? { ...box, task: null } : box} dispatch={can.play ? dispatch : undefined}>
      {turnEnd ? (
        <div className="turn-end">
          <p className="felt-note">{turnEnd.title}</p>
          <div className="offers">
            <Button className="offer" aria-keyshortcuts="n" onClick={goOn}>
              {turnEnd.button}
            </Button>
          </div>
        </div>
      ) : (
        isMachineUp && (
          <div className="offers">
            <Button className="offer" onClick={() => dispatch({ kind: stall ? "step" : "skip" })}>
              {stall?.button ?? tablePageWords.skipAhead()}
            </Button>
          </div>
        )
      )}
    </DiceBox>
  );
  const runningScores = (
    <dl className="running-scores">
      {scene.scores.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
  const coaching = hint && (
    <>
      {runningScores}
      <DiceCoach hint={hint} dispatch={dispatch} />
    </>
  );
  const status = (
    <>
      {isOver ? (
        <Outcome className={scene.rows.some(({ isWinner }) => isWinner) ? "turn winner" : "turn"}>
          {scene.headline}
        </Outcome>
      ) : (
        <div className={`turn ${turnEnd ? "over" : "up"}`}>
          <h2>{scene.headline}</h2>
          {turnEnd ? <p>{turnEnd.text}</p> : runningScores}
        </div>
      )}
      {scene.clearings && <p className="clearings">{scene.clearings}</p>}
      {(!turnEnd && !scene.clearings) || notice ? (
        <p className={`small note ${notice || stall ? "bad" : "muted"}`}>
          {notice?.text ??
            stall?.text ??
            [scene.news ?? (scene.isFirstBox ? scene.target : null), scene.outlook].join(" ")}
        </p>
      ) : null}
      {isOver && <ContestCard contest={scene.contest} isBrief />}
      <Scoreboard rows={scene.rows} rounds={scene.rounds} />
      {scene.tally && <p className="tally">{scene.tally}</p>}
      {!isOver && <ContestCard contest={scene.contest} />}
    </>
  );
  const tools = (
    <>
      <UndoTool kind="undo" can={can} dispatch={dispatch} />
      <Tool
        icon="hint"
        label={sitePlayWords.hint()}
        disabled={!can.play}
        onClick={() => dispatch({ kind: "hint" })}
      />
    </>
  );
  const nextSteps = (
    <>
      <Button look="primary" onClick={() => dispatch({ kind: "next" })}>
        {tablePageWords.rematch()}
      </Button>
      {can.review && <Button onClick={openReview}>{sitePlayWords.review()}</Button>}
      <Button onClick={share.send}>{sitePlayWords.share()}</Button>
    </>
  );

  return (
    <GameLayout
      className="dice-game table-game"
      title={scene.title}
      subtitle={scene.round}
      stage={stage}
      status={coaching ?? status}
      tools={!isOver && tools}
      actions={isOver && nextSteps}
      more={[
        scene.boxesPlayed > 0 && { label: tablePageWords.scores(), onSelect: () => setDialog("scores") },
        can.end && { label: tablePageWords.end(), onSelect: () => dispatch({ kind: "end" }) },
        { label: tablePageWords.newTable(), href: "#/table" },
        isOver && share.codeItem,
      ]}
      moreExtra={
        <>
          {isOver && <OtherResults contest={scene.contest} isOver />}
          {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}
        </>
      }
      shortcuts={[
        ...boxShortcuts(box, dispatch),
        { keys: ["h"], label: siteKeysWords.hint(), run: () => dispatch({ kind: "hint" }) },
        { keys: ["n"], label: tablePageWords.nextTurnKey(), run: goOn },
        { keys: ["k"], label: tablePageWords.skipKey(), run: () => dispatch({ kind: "skip" }) },
        ...undoShortcuts(dispatch),
      ]}
    >
      <QuestionDialog question={question} onAnswer={dispatch} />
      {share.dialog}
      {dialog === "scores" && (
        <Dialog title={tablePageWords.scores()} onClose={close}>
          <ScoresByRound rows={scene.rows} rounds={scene.rounds} />
        </Dialog>
      )}
      {dialog === "review" && can.review && (
        <Dialog title={sitePlayWords.review()} onClose={close}>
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
