import type { FireballAction, FireballMatch, Mark } from "@tinderbox/engine/play";
import { spokenPosition, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { LessonOffer } from "../home/LessonOffer.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import type { Shortcut } from "../ui/shortcuts.tsx";
import { Shortcuts, undoShortcuts } from "../ui/shortcuts.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { Ending } from "./Ending.tsx";
import { HintCard } from "./HintCard.tsx";
import { NewPuzzleDialog } from "./NewPuzzleDialog.tsx";
import { PlayedBoard } from "./PlayedBoard.tsx";
import { ShotLog } from "./ShotLog.tsx";
import { Status } from "./Status.tsx";
import { Tools } from "./Tools.tsx";
import { useFireball } from "./use-fireball.ts";
import "./fireball.css";

/** For a page that has stayed open past midnight. */
function NewDailyOffer({ match }: { match: FireballMatch }): ReactNode {
  const session = useSession();
  const today = useWatch(session.today);
  if (
    match.daily === null ||
    match.daily >= today ||
    session.run.saves.findDaily(match.game, today)?.view.isOver
  )
    return null;
  return (
    <div className="card offer-card">
      <p role="status" className="small">
        There is a new daily puzzle.
      </p>
      <Button look="quiet" onClick={() => session.go("#/daily")}>
        Play today's
      </Button>
    </div>
  );
}

export function FireballScreen({ match }: { match: FireballMatch }): ReactNode {
  const announce = useAnnounce();
  const game = useFireball(match);
  const { scene, notice, question, dispatch } = game;
  const [chosenTool, setTool] = useState<Mark>("post");
  const [dialog, setDialog] = useState<"new" | "share" | null>(null);
  const { view, can, hint, odds, ending } = scene;
  const tool = can.play ? chosenTool : "post";
  const key = (name: string, label: string, action: FireballAction): Shortcut => ({
    keys: [name],
    label,
    run: () => dispatch(action),
  });

  const board = <PlayedBoard game={game} tool={tool} />;

  return (
    <GameLayout title={scene.title} subtitle={scene.labels.join(" · ")} stage={board}>
      {ending ? (
        <Ending
          match={match}
          ending={ending}
          onShare={() => setDialog("share")}
          onNext={() => dispatch({ kind: "next" })}
        />
      ) : (
        <>
          <Status scene={scene} notice={notice} tip={tool === "post" ? null : TOOL_TIPS[tool]} />
          <Tools scene={scene} tool={tool} onTool={setTool} dispatch={dispatch} />
          <Button
            look={scene.isAnswerReady ? "primary" : undefined}
            onClick={() => dispatch({ kind: "check", isSure: scene.isAnswerReady })}
          >
            Check my final answer
          </Button>
        </>
      )}
      <div className="buttons centred">
        <Button look="quiet" onClick={() => setDialog("new")}>
          New puzzle
        </Button>
        {can.play && (
          <>
            <Button look="quiet" onClick={() => setDialog("share")}>
              Share
            </Button>
            <Button look="quiet" onClick={() => dispatch({ kind: "give-up" })}>
              Give up
            </Button>
          </>
        )}
        <Shortcuts
          shortcuts={[
            { keys: [], shown: "Arrows", label: "Move over the cannons and cells" },
            { keys: [], shown: "Enter", label: "Fire a cannon, or mark a post" },
            { keys: ["m"], label: "Mark a cell maybe, or try a cannon without firing it" },
            { keys: ["x"], label: "Mark a cell empty, or a cannon's whole lane" },
            {
              keys: ["b"],
              label: "Go to the board",
              run: () => document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus(),
            },
            key("p", "Draw your shots through your marks", { kind: "paths" }),
            key("h", "Ask for a hint, and read on", { kind: "hint" }),
            key("a", "Do what the hint says", { kind: "apply" }),
            key("o", "Show or hide the odds", { kind: "odds" }),
            ...undoShortcuts(dispatch),
            key("c", "Check your final answer", { kind: "check" }),
            { keys: ["n"], label: "Start a new puzzle", run: () => setDialog("new") },
            {
              keys: ["w"],
              label: "Have a screen reader say the position",
              run: () => announce(spokenPosition(view)),
            },
          ]}
        />
      </div>
      {/* Whatever comes and goes is below the buttons, so that it never moves them. */}
      {hint && <HintCard hint={hint} dispatch={dispatch} />}
      {!hint && odds && (
        <CoachCard {...odds} buttons={<Button onClick={() => dispatch({ kind: "odds" })}>Hide</Button>} />
      )}
      <NewDailyOffer match={match} />
      {can.play && view.shots.length === 0 && <LessonOffer />}
      <ShotLog shots={scene.shots} />
      {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}

      {dialog === "new" && <NewPuzzleDialog view={view} onClose={() => setDialog(null)} />}
      {dialog === "share" && <ShareDialog sharing={match.share()} onClose={() => setDialog(null)} />}
      <QuestionDialog question={question} onAnswer={dispatch} />
    </GameLayout>
  );
}
