import type { DiceMatch } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { ContestCard, OtherResults } from "../share/ContestCard.tsx";
import { useShare } from "../share/use-share.tsx";
import { lateScreen } from "../shell/late-screen.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Log } from "../ui/Log.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { type Shortcut, undoShortcuts } from "../ui/shortcuts.tsx";
import { Tool } from "../ui/Tool.tsx";
import { UndoTool } from "../ui/UndoTool.tsx";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { boxShortcuts, DiceBox } from "./DiceBox.tsx";
import { DiceCoach } from "./DiceCoach.tsx";
import { useDice } from "./use-dice.ts";

const NewDiceDialog = lateScreen(() => import("./NewDiceDialog.tsx"));
const DiceReviewDialog = lateScreen(() => import("./DiceReviewDialog.tsx"));

export default function DiceScreen({
  match,
  opensReview,
}: {
  match: DiceMatch;
  opensReview: boolean;
}): ReactNode {
  const { scene, notice, question, dispatch } = useDice(match);
  const [dialog, setDialog] = useState<"new" | "review" | null>(opensReview ? "review" : null);
  const { box, can, hint, ending, review, lowest } = scene;
  const share = useShare(() => match.share());
  const close = (): void => setDialog(null);

  function openReview(): void {
    dispatch({ kind: "review" });
    setDialog("review");
  }

  const shortcuts: Shortcut[] = [
    ...boxShortcuts(box, dispatch),
    { keys: ["h"], label: siteKeysWords.hint(), run: () => dispatch({ kind: "hint" }) },
    ...undoShortcuts(dispatch),
    {
      keys: ["n"],
      label: ending ? sitePlayWords.playAgain() : siteKeysWords.newGame(),
      run: () => (ending ? dispatch({ kind: "next" }) : setDialog("new")),
    },
  ];

  const stage = (
    <DiceBox box={box} dispatch={can.play ? dispatch : undefined}>
      {ending && <Outcome className="felt-note">{ending.text}</Outcome>}
    </DiceBox>
  );

  const status = (
    <div className="dice-status">
      {!ending && (
        <p>
          <span className="figure">{scene.score}</span>{" "}
          <span className="label">{sitePlayWords.onTheBoard()}</span>
        </p>
      )}
      <p className={`note ${notice?.tone === "bad" ? "bad" : ""}`}>
        {notice?.text ?? review?.verdict ?? (!ending && scene.contest?.text)}
      </p>
      <p className="muted small">
        {[...(lowest?.lines ?? []), ...scene.tags].join(" · ") || sitePlayWords.lowIsGood()}
      </p>
      {ending && <ContestCard contest={scene.contest} isBrief />}
    </div>
  );
  const tools = (
    <>
      <UndoTool kind="undo" can={can} dispatch={dispatch} />
      <UndoTool kind="redo" can={can} dispatch={dispatch} />
      <Tool icon="hint" label={sitePlayWords.hint()} onClick={() => dispatch({ kind: "hint" })} />
    </>
  );
  const nextSteps = (
    <>
      <Button look="primary" className="whole-row" onClick={() => dispatch({ kind: "next" })}>
        {sitePlayWords.playAgain()}
      </Button>
      <Button onClick={openReview}>{sitePlayWords.review()}</Button>
      <Button onClick={share.send}>{sitePlayWords.share()}</Button>
    </>
  );

  return (
    <GameLayout
      className="dice-game"
      title={scene.title}
      subtitle={scene.goal}
      stage={stage}
      status={hint ? <DiceCoach hint={hint} dispatch={dispatch} /> : status}
      tools={!ending && tools}
      actions={ending && nextSteps}
      more={[
        { label: sitePlayWords.newGame(), onSelect: () => setDialog("new") },
        !ending && { label: sitePlayWords.share(), onSelect: share.send },
        share.codeItem,
        can.play && { label: sitePlayWords.quit(), onSelect: () => dispatch({ kind: "quit" }) },
      ]}
      moreExtra={
        <>
          <OtherResults contest={scene.contest} isOver={ending !== null} />
          <Log title={sitePlayWords.rolls()}>
            {scene.turns.map((turn) => (
              <li key={turn}>{turn}</li>
            ))}
          </Log>
          {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}
        </>
      }
      shortcuts={shortcuts}
    >
      {share.dialog}
      {dialog === "new" && <NewDiceDialog onClose={close} />}
      <QuestionDialog question={question} onAnswer={dispatch} />
      {dialog === "review" && ending && (
        <DiceReviewDialog scene={scene} onRetry={openReview} onClose={close} />
      )}
    </GameLayout>
  );
}
